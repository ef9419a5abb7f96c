import { relativeTo, type Box } from '../../../core/box.ts';
import { measureTogether } from '../../../dom/measure/boxes.ts';
import { commonDepth, depth, overhang } from '../../scene/boxes.ts';
import type { Space } from '../../scene/measure-part.ts';
import type { Lead } from './breakpoints.ts';
import { viewOf, type Slot, type View } from './gauges.ts';
import type { Item, Model, Unreached } from './model.ts';
import { keepModels, type Modelled } from './models.ts';
import type { Run } from '../options.ts';
import type { Screen } from '../screen/screen.ts';
import type { FindingKind } from '../types.ts';

/** What holds for an item over a whole span of widths. */
export interface State {
  /** It is laid out and not hidden, though a clip may leave nothing of it. */
  isPresent: boolean;
  /** It is withdrawn, and waits off its canvas. */
  isParked: boolean;
  /** Some of it can be seen, or scrolled into view. */
  visible: boolean;
  collapsed: boolean;
  /** It covers its whole canvas, or the safe area of that, as a background or a backdrop does. */
  fills: boolean;
  /** Its canvas lies in a strip that scrolls sideways, and so may be past the side of the screen. */
  isInStrip: boolean;
}

/** A scene as measured at one width. */
export interface Frame {
  width: number;
  model: Model;
  boxes: Box[];
  /** For each item. */
  states: State[];
  unreachable: Unreached[];
  leads: Lead[];
  /** Equal for two frames that differ only in where their boxes are. */
  signature: string;
  /** How far the browser's rounding can move an edge, in px. */
  grain: number;
  /** The page goes on below the screen. Known only for a device with insets. */
  runsOn: boolean;
}

/** Browsers lay out in 64ths of a unit, and an edge is the sum of a few lengths. */
const GRAIN = 0.05;

/** In px. Text is put at about -9999 to hide it. */
const FAR_OFF = 4000;

function stateOf(item: Item, boxes: Box[], { screen }: Model): State {
  const box = boxes[item.box]!;
  const covers = (slot: Slot, covered: Slot): boolean => overhang(boxes[covered]!, boxes[slot]!) < 0.5;
  const area = (slot: Slot): number => boxes[slot]!.width * boxes[slot]!.height;
  const { part, bounds, safeArea, lack } = item;
  const isOff = (slot: Slot): boolean => depth(box, boxes[slot]!) < 0.5;
  // Plain HTML that is for screen readers alone is a px large, or far off to the left.
  const isUnsighted = !part.node && (Math.max(box.width, box.height) < 2 || box.e + box.width < -FAR_OFF);
  const isParked = part.seen && item.isWithdrawn && (isOff(bounds) || isOff(screen));
  const isPresent = part.seen && !isParked && !isUnsighted && box.width > 0 && box.height > 0;
  const fillsSafeArea = safeArea !== undefined && covers(item.box, safeArea) && 2 * area(safeArea) > area(bounds);
  return {
    isPresent,
    isParked,
    visible: isPresent && commonDepth([box, ...item.clips.map((clip) => boxes[clip]!)]) > 0,
    collapsed: lack !== undefined && boxes[lack]!.width + boxes[lack]!.height > 0,
    fills: !item.scroller && (covers(item.box, bounds) || fillsSafeArea),
    // A scroller that covers the screen is the page.
    isInStrip: item.outerScrollers.some((slot) => !covers(slot, screen)),
  };
}

const flagsOf = (state: State): number => Object.values(state).reduce((flags, flag) => 2 * flags + Number(flag), 0);

/** Resizes a screen and measures the scene on it. */
export interface Camera {
  /** Each size takes it a long time. */
  isSlow(): boolean;
  frameAt(run: Run, width: number): Promise<Frame>;
  /** Measures only the boxes that are asked for. There is no view if the scene is no longer like `model`. */
  viewAt(run: Run, width: number, model: Model): Promise<View | undefined>;
}

/** `settle` is awaited at each size, before it is measured. */
export function createCamera(screen: Screen, kinds: ReadonlySet<FindingKind>, settle?: () => Promise<void>): Camera {
  const { host } = screen;
  const modelAt = keepModels(screen, kinds);

  async function turnTo({ height, safeArea, pointer }: Run, width: number): Promise<Modelled & { space: Space }> {
    const size = { width, height, safeArea, pointer };
    await screen.rest();
    await screen.resize(size);
    if (settle) await settle();
    const frame = host.box();
    return { ...modelAt(size), space: (box) => relativeTo(frame, box) };
  }

  return {
    isSlow: () => !!settle || !!host.isSlow?.(),
    async frameAt(run, width) {
      const { model, leads, sides, space } = await turnTo(run, width);
      const view = viewOf(model.gauges, space, run);
      const boxes = measureTogether(() => model.gauges.map((_, slot) => view(slot)));
      const states = model.items.map((item) => stateOf(item, boxes, model));
      const unreachable = model.unreachable();
      const stage = model.items.find((item) => item.part.stage);
      const scale = stage ? boxes[stage.bounds]!.width / stage.part.stage!.element.offsetWidth : 1;
      return {
        width,
        model,
        boxes,
        states,
        unreachable,
        leads,
        signature: `${states.map(flagsOf).join()} ${unreachable.map(({ key }) => key)} ${sides} ${model.signature}`,
        grain: GRAIN * (scale > 1 && scale < Infinity ? scale : 1),
        runsOn: !!run.safeArea && host.scrollsDown() && host.page.scrollHeight > run.height,
      };
    },
    async viewAt(run, width, like) {
      const { model, space } = await turnTo(run, width);
      if (model.signature !== like.signature) return;
      return viewOf(model.gauges, space, run);
    },
  };
}
