import { useRef, useState, type ReactElement } from 'react';
import { getChildAtPoint, RectCanvas, RectNode, RectSafeArea, RectStack, type Vec2 } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { Bag } from './Bag.tsx';
import { Details } from './Details.tsx';
import { Equipment } from './Equipment.tsx';
import { ItemArt } from './ItemArt.tsx';
import { ITEMS, type Item, type Outfit } from './items.ts';
import { NARROW } from './screens.ts';
import { Stats } from './Stats.tsx';
import { useDrag, type ItemHandlers } from './use-drag.ts';
import '../shared/example.css';
import './inventory.css';

export function Inventory(): ReactElement {
  return (
    // A screen full of text should reflow on a phone, so it never shrinks. It does grow, for a television.
    <RectCanvas name="inventory" referenceSize={[1280, 720]} minScale={1} maxScale={2} className="example inventory">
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
        <RectStack name="screen" anchor="stretch" inset={12} maxWidth={1240} maxHeight={720} align="stretch" gap={10}>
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
            gap={10}
          >
            <RectStack
              ref={gear}
              name="gear"
              direction="row"
              grow={1}
              when={{ [NARROW]: { height: 240 } }}
              align="stretch"
              gap={10}
            >
              <Equipment
                outfit={outfit}

                lifted={drag?.item}
                drop={drop}
                handlersFor={handlersFor}
              />
              <Bag
                items={ITEMS.filter((item) => !isWorn(item))}
                selected={selected}
                lifted={drag?.item}
                drop={drag && isWorn(drag.item) ? drop : undefined}
                handlersFor={handlersFor}
              />
            </RectStack>
            {/* The key starts each item's text from its top. */}
            <Details
              key={selected.name}
              item={selected}
              isWorn={isWorn(selected)}

              onToggle={() => toggle(selected)}
            />
          </RectStack>
        </RectStack>
      </RectSafeArea>

      {/* A child of the canvas, so the bag cannot clip it and a canvas point is its offset. */}
      {drag && (
        <RectNode
          name="dragged"
          anchor="top-left"
          pivot="center"
          offset={drag.at}
          width={88}
          height={88}
          rotation={-8}
          touch="none"
          className="inventory-dragged"
        >
          <ItemArt item={drag.item} />
        </RectNode>
      )}
    </>
  );
}
