/* All that the audit says of a fault. */
import type { Cause, Excuse, Quarter, Side } from './checks/check.ts';
import type { Run } from './options.ts';
import { labelOf, ownerLabelOf, quote } from './survey/labels.ts';
import type { Coverage, FindingKind, PassedOver, Place } from './types.ts';

type Limits = Pick<Run, 'minTargetSize' | 'minTextSize'>;

export function phraseOf(kind: FindingKind, other: string | undefined, cause?: Cause, limits?: Limits): string {
  const under = (px: number | undefined): string => (px === undefined ? 'that is too small' : `under ${px} px`);
  const phrases: Record<FindingKind, string> = {
    'off-screen': cause?.is === 'outside' && cause.of === 'screen' ? 'leaves the screen' : 'leaves its canvas',
    overlap: `overlaps ${other}`,
    collapsed: 'has no room left',
    'small-target': `has a touch target ${under(limits?.minTargetSize)}`,
    'unsafe-area': 'lies outside the safe area',
    'content-overflow': `is too small for ${other ?? 'its content'}`,
    'small-text': `has text ${under(limits?.minTextSize)}`,
    'clipped-text': 'has text that is cut off',
    unreachable: 'cannot be reached with the arrow keys',
    'hidden-control': 'cannot be seen',
  };
  return phrases[kind];
}

export const withPointer = ({ pointer }: Pick<Place, 'pointer'>): string => (pointer ? ' with a mouse' : '');

/** Such as "(heights 700 and 400) with a mouse", for places that differ only in height. */
export function heightsOf(places: Place[]): string {
  const heights = listOf(places.map(({ height }) => `${height}`));
  return `(${places.length > 1 ? 'heights' : 'height'} ${heights})${withPointer(places[0]!)}`;
}

export const widthsOf = ({ widths: [from, to] }: Place): string =>
  from === to ? `width ${from}` : `widths ${from} to ${to}`;

/** The end of a finding's message. */
export function placeOf(place: Place): string {
  const { widths, height, device } = place;
  return device === undefined
    ? `at ${widthsOf(place)} ${heightsOf([place])}`
    : `on ${device} (${widths[0]} by ${height})`;
}

export const messageOf = (kind: FindingKind, nodes: string[], cause: Cause, limits: Limits, place: Place): string =>
  `${nodes[0]} ${phraseOf(kind, nodes[1], cause, limits)} ${placeOf(place)}`;

/** Whole px, but for so few that the fraction matters. */
export const px = (length: number): number => (length < 9.95 ? Math.round(length * 10) / 10 : Math.round(length));

export const extentOf = (side: Side): string => (side === 'left' || side === 'right' ? 'wide' : 'tall');

export function quarterName([down, across]: Quarter): string {
  if (down && across) return `${down === 'top' ? 'upper' : 'lower'} ${across}`;
  return down ?? across ?? 'middle';
}

/** The measure of a fault, and its cause. */
function explain(cause: Cause): [measure: string, reason: string] {
  switch (cause.is) {
    case 'outside': {
      const { side, of, length, room } = cause;
      const size = `it is ${px(length)} px ${extentOf(side)}`;
      const reason = length > room ? `${size}, and the ${of} only ${px(room)}` : `${size}, so it would fit further in`;
      return [`by ${px(cause.px)} px at the ${side}`, reason];
    }
    case 'crossing': {
      const [upper, lower] = [labelOf(cause.upper), labelOf(cause.lower)];
      const over = { paint: 'covers', text: 'has text over', controls: 'is a control over' }[cause.of];
      return [`by ${px(cause.px)} px`, `${upper} ${over} the ${quarterName(cause.at)} of ${lower}`];
    }
    case 'no-room': {
      const [sides, length] = cause.dimension ? ['top and bottom', 'height'] : ['left and right', 'width'];
      return [`short by ${px(cause.px)} px`, `its ${sides} insets take all of its parent's ${length}`];
    }
    case 'small-area': {
      const { width, height, loss } = cause;
      const measure = width ? `wins ${Math.floor(width + 0.05)} × ${Math.floor(height + 0.05)} px` : 'wins no area';
      if (!loss) return [measure, 'its own touch area is no larger'];
      return [measure, `${ownerLabelOf(loss.to)} ${loss.isClip ? 'clips' : 'takes'} its ${quarterName(loss.at)}`];
    }
    case 'under-inset': {
      const reason = cause.isInSafeArea ? 'it reaches out of its RectSafeArea' : 'it is in no RectSafeArea';
      return [`by ${px(cause.px)} px of the ${cause.inset} px inset at the ${cause.side}`, reason];
    }
    case 'spill': {
      const { side, length, room } = cause;
      return [
        `by ${px(cause.px)} px at the ${side}`,
        `it is ${px(room)} px ${extentOf(side)}, and what it holds is ${px(length)}`,
      ];
    }
    case 'small-font': {
      const needed = `, and needs ${Math.ceil(cause.least / cause.scale - 0.01)} at a scale of ${cause.scale.toFixed(2)}`;
      const scaled = Math.abs(cause.scale - 1) > 0.005 ? needed : '';
      return [
        `${Math.floor(cause.px * 10 + 0.01) / 10} px`,
        `${quote(cause.words)} has a font size of ${px(cause.px / cause.scale)}${scaled}`,
      ];
    }
    case 'cut':
      return [
        `by ${px(cause.px)} px at the ${cause.side}`,
        `${cause.isOwn ? 'its own box' : ownerLabelOf(cause.clip)} clips ${quote(cause.words)}`,
      ];
    case 'no-path':
      return ['by any number of presses', `the arrows start from ${labelOf(cause.start)}`];
    case 'clipped-away':
      return [
        `its middle is ${px(cause.px)} px past the ${cause.side} edge`,
        `${ownerLabelOf(cause.clip)} clips it, and does not scroll`,
      ];
    case 'painted-over':
      return [
        `its middle is covered by ${px(cause.px)} px`,
        `${labelOf(cause.cover)} is painted over it, and lets input through`,
      ];
  }
}

/** Such as "by 96 px at width 320; timer covers the right of score". */
export function detailOf(cause: Cause, width: number): string {
  const [measure, reason] = explain(cause);
  // The size that a control wins is read together with who takes the rest.
  return cause.is === 'small-area'
    ? `${measure}; ${reason}, at width ${width}`
    : `${measure} at width ${width}; ${reason}`;
}

const EXCUSES: Record<Excuse, string> = {
  ignored: 'auditIgnore allows it',
  background: 'is a background',
  popup: 'one of them is in a dialog, a menu or a tooltip, or lies over a backdrop',
  fill: 'they are the fill and the label of a bar',
  always: 'it is so on every screen, as with a badge',
  parked: 'is put away, and is inert or aria-hidden',
  'behind-modal': 'is behind an open modal',
  marker: 'is a marker, which the world places',
};

/** With no `kind`, it is about one node, whatever its faults. */
export function excuseOf(excuse: Excuse, nodes: string[], kind?: FindingKind): PassedOver {
  const fault = kind ? `${phraseOf(kind, nodes[1])}, but ` : '';
  return { nodes, message: `${nodes[0]} ${fault}${EXCUSES[excuse]}` };
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${number === 1 ? noun : `${noun.replace(/y$/, 'ie')}s`}`;

/** Such as "a, b and c". */
export const listOf = (names: string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join('');

/** `listOf`, for a list that may be long. */
export const someOf = (names: string[]): string =>
  listOf(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);

/** Such as "Looked at 12 nodes on 2,251 screens, and passed over 3 things as meant." */
export function describeCoverage({
  nodes,
  screens,
  passedOver,
}: Pick<Coverage, 'nodes' | 'screens' | 'passedOver'>): string {
  const passed = passedOver.length ? `${count(passedOver.length, 'thing')} as meant` : 'nothing';
  return `Looked at ${count(nodes, 'node')} on ${count(screens, 'screen')}, and passed over ${passed}.`;
}
