import { DIRECTIONS, type Direction } from '../core/focus/rule.ts';

export type PadInput = Direction | 'a' | 'b';

/** In the standard layout, the D-pad's buttons start here, in the order of `DIRECTIONS`. */
const D_PAD = 12;
/** How far the stick must lean to count, and how much less to go on counting, so that a trembling one counts once. */
const ENGAGE = 0.5;
const HYSTERESIS = 0.15;

export function connectedPads(view: Window): Gamepad[] {
  try {
    return [...view.navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad?.connected);
  } catch {
    // A permissions policy forbids it, or the page is not secure and has no such function.
    return [];
  }
}

function directionsOn({ buttons, axes: [x = 0, y = 0] }: Gamepad, before: Direction[] = []): Direction[] {
  const leans = [-y, y, -x, x].map((lean, index) => lean + (before.includes(DIRECTIONS[index]!) ? HYSTERESIS : 0));
  const stick = leans.indexOf(Math.max(ENGAGE, ...leans));
  return DIRECTIONS.filter((_, index) => index === stick || buttons[D_PAD + index]?.pressed);
}

/** Returns the way to read what is held on any of the pads. */
export function createPadReader(): (pads: Gamepad[]) => PadInput[] {
  /** The directions of the last reading, by each pad's index. */
  let last = new Map<number, Direction[]>();
  return (pads) => {
    const before = last;
    last = new Map(pads.map((pad) => [pad.index, directionsOn(pad, before.get(pad.index))]));
    return pads.flatMap(({ index, mapping, buttons }) => [
      // With no mapping, a direction may be a pedal or a switch at rest. Only the moment that it changes counts.
      ...last.get(index)!.filter((direction) => mapping !== '' || before.get(index)?.includes(direction) === false),
      ...(['a', 'b'] as const).filter((_, at) => buttons[at]?.pressed),
    ]);
  };
}
