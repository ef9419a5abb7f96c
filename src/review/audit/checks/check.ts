import type { Box } from '../../../core/box.ts';
import type { Sides } from '../../../core/geometry.ts';
import type { Slot, View } from '../survey/gauges.ts';
import type { Culprit } from '../survey/model.ts';
import type { FindingKind } from '../types.ts';

export type Side = keyof Sides;

/** A side or a corner of a box, or with neither, its middle. */
export type Quarter = [down: 'top' | 'bottom' | undefined, across: 'left' | 'right' | undefined];

/** What takes part of a control's touch rect. */
export interface Loss {
  to: Element;
  isClip: boolean;
  at: Quarter;
}

/** The measure of a fault on one screen, and what is behind it. Lengths are screen px. */
export type Cause =
  | { is: 'outside'; px: number; side: Side; of: 'screen' | 'canvas'; length: number; room: number }
  | { is: 'crossing'; px: number; of: 'paint' | 'text' | 'controls'; upper: Element; lower: Element; at: Quarter }
  | { is: 'no-room'; px: number; dimension: 0 | 1 }
  | {
      is: 'small-area';
      width: number;
      height: number;
      loss: Loss | undefined;
    }
  | { is: 'under-inset'; px: number; side: Side; inset: number; isInSafeArea: boolean }
  | { is: 'spill'; px: number; side: Side; length: number; room: number }
  | { is: 'small-font'; px: number; least: number; scale: number; words: string }
  | { is: 'cut'; px: number; side: Side; clip: Element; isOwn: boolean; words: string }
  | { is: 'no-path'; start: Element }
  | { is: 'clipped-away'; px: number; side: Side; clip: Element }
  | { is: 'painted-over'; px: number; cover: Element };

/** Why something that looks like a fault is taken to be meant. */
export type Excuse = 'ignored' | 'background' | 'popup' | 'fill' | 'always' | 'parked' | 'behind-modal' | 'marker';

/** How a scene stands on one screen. It reads only the view, never the page. */
export interface Measure {
  /** The boxes that the answer depends on. */
  slots: Slot[];
  /** By how many px it fails: positive for a fault, and otherwise negative by about the room to spare. */
  excess(view: View): number;
  /** Asked only where it fails. */
  cause(view: View): Cause;
  /** How bad it looks, where that is not its excess. */
  severity?(view: View): number;
}

/** One way in which one or two nodes could be at fault over a span of widths. */
export interface Check extends Measure {
  kind: FindingKind;
  items: Culprit[];
  /** Whether `excess` is positive, where that is much cheaper to know than the excess. */
  fails?(view: View): boolean;
  /** If it passes at two widths, it passes between them. */
  convex?: boolean;
  /** It is too dear to ask at every width, so it is asked at some, and at all between two that disagree. */
  isCostly?: boolean;
  /** It is a fault only if it passes on some other screen. What never changes is part of the design. */
  isProvisional?: boolean;
  excuse?: Excuse | undefined;
  /** Set if the excuse is about one of them alone, whatever the other is. */
  about?: Culprit | undefined;
}

/** Half a px, and enough more that rounding does not make exactly half a px a fault. */
export const HALF_PX = 0.5 + 1 / 128;

/** As the document has them. */
export const inOrder = (one: Culprit, other: Culprit): Culprit[] =>
  one.index < other.index ? [one, other] : [other, one];

/** The one with the highest score. */
export const highest = <Each>(all: readonly Each[], score: (each: Each) => number): Each =>
  all.reduce((best, each) => (score(each) > score(best) ? each : best));

/** Fails wherever any of them does, and by as much as the worst. There must be at least one. */
export function anyOf(measures: Measure[]): Measure {
  if (measures.length === 1) return measures[0]!;
  const worstIn = (view: View): Measure => highest(measures, ({ excess }) => excess(view));
  return {
    slots: measures.flatMap(({ slots }) => slots),
    excess: (view) => measures.reduce((most, { excess }) => Math.max(most, excess(view)), -Infinity),
    cause: (view) => worstIn(view).cause(view),
    severity(view) {
      const { severity, excess } = worstIn(view);
      return (severity ?? excess)(view);
    },
  };
}

export const lengthOf = ({ width, height }: Pick<Box, 'width' | 'height'>, side: Side): number =>
  side === 'left' || side === 'right' ? width : height;
