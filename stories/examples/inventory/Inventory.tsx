import { useRef, useState, type ReactElement } from 'react';
import { getChildAtPoint, RectCanvas, RectImage, RectNode, RectSafeArea, RectStack, type Vec2 } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { artOf, tileOf } from './art.ts';
import { Bag } from './Bag.tsx';
import { Details } from './Details.tsx';
import { Equipment } from './Equipment.tsx';
import { ITEMS, type Item, type Outfit } from './items.ts';
import { LOW, NARROW } from './screens.ts';
import { Stats } from './Stats.tsx';
import { useDrag, type ItemHandlers } from './use-drag.ts';
import './inventory.css';

export function Inventory(): ReactElement {
  return (
    // A screen full of text should reflow on a phone, so it never shrinks. It does grow, for a television.
    <RectCanvas
      name="inventory"
      referenceSize={[1280, 720]}
      minScale={1}
      maxScale={2}
      className="example skin inventory"
    >
      <RectFocusScope gamepad>
        <Screen />
      </RectFocusScope>
    </RectCanvas>
  );
}

function Screen(): ReactElement {
  const gear = useRef<HTMLDivElement>(null);
  const [outfit, setOutfit] = useState<Outfit>({ Body: ITEMS[4], Shield: ITEMS[8] });
  const [selected, setSelected] = useState(ITEMS[0]!);

  const isWorn = (item: Item): boolean => outfit[item.slot] === item;
  const toggle = (item: Item): void => setOutfit({ ...outfit, [item.slot]: isWorn(item) ? undefined : item });

  // The rule that settles a tap settles a drop too, so a slot's margin catches a near miss.
  function fitsAt(item: Item, at: Vec2): boolean {
    const place = isWorn(item) ? 'bag' : item.slot;
    return !!getChildAtPoint(gear.current!, at)?.closest(`[data-rect-node="${place}"]`);
  }

  const { drag, handlersFor: dragHandlersFor } = useDrag(fitsAt, (item, fits) => {
    if (fits) toggle(item);
    setSelected(item);
  });
  const drop = drag?.fits ? 'over' : 'awaited';

  const handlersFor = (item: Item): ItemHandlers => ({
    ...dragHandlersFor(item),
    // The arrows choose as they go. A pointer chooses when it lets go, so that nothing shifts under a drag.
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && setSelected(item),
    // Enter and a pad's A cannot drag. They put the item on or take it off, and leave the focus on its slot.
    onPress({ pointerId }) {
      if (pointerId < 0) {
        gear.current!.querySelector<HTMLElement>(`[data-rect-node="${item.slot}"]`)!.focus();
        toggle(item);
      }
      setSelected(item);
    },
  });

  return (
    <>
      <RectSafeArea>
        <RectStack
          name="screen"
          anchor="stretch"
          inset={{ x: 8, y: 6 }}
          maxWidth={1240}
          maxHeight={700}
          align="stretch"
          gap={4}
          when={{ [LOW]: { inset: { x: 8, y: 1 }, gap: 0 } }}
        >
          <RectStack name="header" direction="row" align="center" justify="space-between" padding={{ x: 2 }}>
            <h1>Inventory</h1>
            <Stats items={Object.values(outfit)} role="status" />
          </RectStack>
          <RectStack
            name="panels"
            direction="row"
            when={{ [NARROW]: { direction: 'column' } }}
            grow={1}
            minHeight={0}
            align="stretch"
            gap={6}
          >
            <RectStack
              ref={gear}
              name="gear"
              direction="row"
              grow={1}
              when={{ [NARROW]: { height: 190 } }}
              align="stretch"
              gap={6}
            >
              <Equipment outfit={outfit} lifted={drag?.item} drop={drop} handlersFor={handlersFor} />
              <Bag
                items={ITEMS.filter((item) => !isWorn(item))}
                selected={selected}
                lifted={drag?.item}
                drop={drag && isWorn(drag.item) ? drop : undefined}
                handlersFor={handlersFor}
              />
            </RectStack>
            {/* The key starts each item's text from its top. */}
            <Details key={selected.name} item={selected} isWorn={isWorn(selected)} onToggle={() => toggle(selected)} />
          </RectStack>
          {/* A finger that sets off up or down scrolls the bag, so the player must be told to hold. */}
          <RectNode as="p" name="touch hint" when={{ mouse: { hidden: true } }} className="inventory-hint">
            Hold an item to pick it up, and drag it to its slot.
          </RectNode>
          <RectNode as="p" name="mouse hint" when={{ touch: { hidden: true } }} className="inventory-hint">
            Drag an item to its slot, or press Enter.
          </RectNode>
        </RectStack>
      </RectSafeArea>

      {/* A child of the canvas, so the bag cannot clip it and a canvas point is its offset. */}
      {drag && (
        <RectImage
          name="dragged"
          {...tileOf(drag.item)}
          anchor="top-left"
          pivot="center"
          offset={drag.at}
          width={88}
          height={88}
          rotation={-8}
          touch="none"
          className="inventory-dragged"
        >
          <RectImage {...artOf(drag.item)} anchor="stretch" />
        </RectImage>
      )}
    </>
  );
}
