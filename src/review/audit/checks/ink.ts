/* The boxes of what is drawn, and how two of them cross. */
import { boxBounds, partOf, type Box } from '../../../core/box.ts';
import { commonDepth } from '../../scene/boxes.ts';
import type { Ink, Label, Plate } from '../survey/content.ts';
import type { View } from '../survey/gauges.ts';
import type { Item } from '../survey/model.ts';
import { RULER_EMS } from '../survey/text.ts';
import { HALF_PX, type Cause, type Measure } from './check.ts';
import { quarterOf, roundedDepth, sharedRect } from './geometry.ts';

/** In screen px. */
export const emOf = (view: View, { font }: Label): number => view(font).width / RULER_EMS;

/** The text that is read, and stays where it is. */
export const wordsOf = ({ labels }: Item): Label[] => labels.filter(({ isSymbol, scrolls }) => !isSymbol && !scrolls);

/** As short as "x12" or "99+". */
export const isCount = ({ words }: Label): boolean => words.length <= 3 || /^\W*x?[\d.,]{1,4}\S?$/.test(words);

/** The ems above and below a line that most letters leave empty. */
const SHOULDER = 0.12;

function inkBox(view: View, ink: Ink): Box {
  const box = view(ink.box);
  if (!('font' in ink)) return box;
  const spare = Math.min(SHOULDER * emOf(view, ink as Label), box.height / 4);
  return partOf(box, { x: 0, y: spare, width: box.width, height: box.height - 2 * spare });
}

const isRound = (ink: Ink): boolean => !!(ink as Partial<Plate>).isRound;

/** How two things that are drawn cross. */
export interface Crossing extends Required<Measure> {
  /** What both cover. */
  shared(view: View): ReturnType<typeof sharedRect>;
}

/** Its excess is how deep they are in each other, less `grain`. `names` are those of the lower and the upper. */
export function crossing(
  lower: Ink,
  upper: Ink,
  grain: number,
  names: [Element, Element],
  of: Extract<Cause, { is: 'crossing' }>['of'] = 'font' in upper ? 'text' : 'paint',
): Crossing {
  const clips = lower.clips.length || upper.clips.length ? [...new Set([...lower.clips, ...upper.clips])] : [];
  const shared: Crossing['shared'] = (view) =>
    sharedRect([inkBox(view, lower), inkBox(view, upper), ...clips.map(view)]);
  return {
    slots: [lower.box, upper.box, ...clips],
    shared,
    excess(view) {
      const [one, other] = [inkBox(view, lower), inkBox(view, upper)];
      const deep = roundedDepth(one, isRound(lower), other, isRound(upper));
      return (clips.length ? Math.min(deep, commonDepth([one, other, ...clips.map(view)])) : deep) - grain;
    },
    severity(view) {
      const { width, height } = shared(view);
      return Math.sqrt(Math.max(0, width * height));
    },
    cause(view) {
      const { x, y, width, height } = shared(view);
      const [one, other] = [boxBounds(inkBox(view, lower)), boxBounds(inkBox(view, upper))];
      // Two things in a row share all their height, and it is the width that tells.
      const isSideways = width / Math.min(one.width, other.width) <= height / Math.min(one.height, other.height) + 1e-3;
      const at = quarterOf([x + width / 2, y + height / 2], one);
      return { is: 'crossing', px: isSideways ? width : height, of, lower: names[0], upper: names[1], at };
    },
  };
}

/** The same measure, failing by no more than `limit` does. */
export const limited = (measure: Measure, limit: (view: View) => number, slots: Measure['slots'] = []): Measure => ({
  ...measure,
  slots: [...measure.slots, ...slots],
  excess(view) {
    const excess = measure.excess(view);
    return excess > 0 ? Math.min(excess, limit(view)) : excess;
  },
});

/** An opaque plate hides more than a letter of some text. */
export function hiding(label: Label, plate: Plate, names: [Element, Element]): Measure {
  const crossed = crossing(label, plate, HALF_PX, names);
  return limited(crossed, (view) => {
    const [{ width, height }, em] = [crossed.shared(view), emOf(view, label)];
    return Math.min(width - Math.min(em, 0.75 * view(label.box).width), height - em / 2);
  });
}
