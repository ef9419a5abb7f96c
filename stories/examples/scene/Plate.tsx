import type { ReactElement } from 'react';
import { RectMarker, RectNode, type RectMarkerProps } from 'rectnode';
import { MENU_SIZE, RadialMenu } from './RadialMenu.tsx';
import type { Order, Unit } from './world.ts';

interface PlateProps {
  unit: Unit;
  at: RectMarkerProps['at'];
  isSelected: boolean;
  onPress: () => void;
  onOrder: (order: Order) => void;
}

const PLATE = { width: 72, height: 34 };

/** The hub of the menu is on the unit, and the plate stands above the ring. */
const WITH_MENU = {
  width: MENU_SIZE,
  height: MENU_SIZE + PLATE.height + 4,
  offset: [0, MENU_SIZE / 2],
  edge: 'clamp',
  priority: 2,
} as const;

/** A name over a health bar. Its menu is in the same marker, so that the two move as one and crowd out what is beneath. */
export function Plate({ unit: { name, side, health }, at, isSelected, onPress, onOrder }: PlateProps): ReactElement {
  return (
    <RectMarker at={at} pivot="bottom" {...(isSelected ? WITH_MENU : { ...PLATE, priority: 1 })}>
      <RectNode
        as="button"
        name={name}
        anchor="top"
        {...PLATE}
        // It takes taps, and leaves a drag, a wheel or a pinch that begins on it to the camera.
        touch="tap"
        className={`isles-glass isles-${side}`}
        aria-label={`${name}, ${side}, health ${health}`}
        aria-expanded={isSelected}
        onPress={onPress}
      >
        <RectNode as="span" anchor="top" inset={4}>
          {name}
        </RectNode>
        <RectNode as="span" anchor="stretch-bottom" inset={{ x: 7, bottom: 6 }} height={5} className="isles-bar">
          <RectNode as="span" anchor="stretch-left" width={`${health}%`} className="isles-health" />
        </RectNode>
      </RectNode>
      {isSelected && <RadialMenu label={`Orders for ${name}`} onOrder={onOrder} />}
    </RectMarker>
  );
}
