import { uprightBox, type Box } from '../../../core/box.ts';
import type { Part } from '../../../dom/measure/survey.ts';
import { pxBox } from '../../scene/boxes.ts';
import { clipBox, drawBox, type Space } from '../../scene/measure-part.ts';
import type { Run } from '../options.ts';
import { fontRuler, rulerOf, scalerOf, textGauge } from './text.ts';

/** The index of one measured box. */
export type Slot = number;

/** The boxes of a scene at one width. */
export type View = (slot: Slot) => Box;

/** Measures one box. It may build on others, from `view`. */
export type Gauge = (space: Space, run: Run, view: View) => Box;

/** Gives out slots. Each box of a part has one, however many checks need it. */
export interface Gauges {
  all: Gauge[];
  add(gauge: Gauge): Slot;
  box(part: Part): Slot;
  /** What it clips its children to, however it is scrolled. */
  clip(part: Part): Slot;
  /** See `rulerOf`. */
  ruler(part: Part): Slot;
  /** Around its own text. */
  text(part: Part): Slot;
  /** See `fontRuler`. */
  font(part: Part): Slot;
}

export function createGauges(range: Range): Gauges {
  const all: Gauge[] = [];
  const add = (gauge: Gauge): Slot => all.push(gauge) - 1;
  function shared(gaugeOf: (part: Part) => Gauge): (part: Part) => Slot {
    const slots = new Map<Part, Slot>();
    return (part) => slots.get(part) ?? slots.set(part, add(gaugeOf(part))).get(part)!;
  }
  const ruler = shared((part) => (space) => rulerOf(part, space));
  return {
    all,
    add,
    ruler,
    box: shared((part) => (space) => drawBox(part, space)),
    clip: shared((part) => (space) => clipBox(part, space, true)),
    text: shared((part) => {
      const measure = textGauge(part, range);
      return (space) => pxBox(space(uprightBox(measure())));
    }),
    font: shared((part) => {
      const scale = ruler(scalerOf(part));
      return (_space, _run, view) => fontRuler(part, view(scale));
    }),
  };
}

/** Measures each box when it is first asked for. */
export function viewOf(gauges: Gauge[], space: Space, run: Run): View {
  const boxes: Box[] = [];
  const view: View = (slot) => (boxes[slot] ??= gauges[slot]!(space, run, view));
  return view;
}
