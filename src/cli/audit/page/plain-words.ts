import type { Cause } from '../../../review/audit/checks/check.ts';
import { labelOf, ownerLabelOf, quote } from '../../../review/audit/survey/labels.ts';
import { extentOf, px, quarterName } from '../../../review/audit/wording.ts';

/** A name such as "zoom out" would read as part of the sentence. A description has its own quotes. */
const named = (label: string): string => (label.includes('"') ? label : `"${label}"`);

/** A finding's `detail`, for someone who does not code. It stands beside a picture, which gives the screen. */
export function sayPlainly(cause: Cause): string {
  switch (cause.is) {
    case 'outside': {
      const { side, length, room } = cause;
      const why = length > room ? ` It is ${px(length)} px ${extentOf(side)}, and there is room for ${px(room)}.` : '';
      return `It goes ${px(cause.px)} px past the ${side} edge.${why}`;
    }
    case 'crossing':
      return `They overlap by ${px(cause.px)} px: ${named(labelOf(cause.upper))} lies over the ${quarterName(cause.at)} of ${named(labelOf(cause.lower))}.`;
    case 'no-room':
      return `Its ${cause.dimension ? 'top and bottom' : 'left and right'} margins use up all the space, so it disappears.`;
    case 'small-area': {
      const { width, height, loss } = cause;
      const area = width ? `Only ${Math.floor(width + 0.05)} × ${Math.floor(height + 0.05)} px` : 'None of it';
      if (!loss) return `${area} responds.`;
      const taker = named(ownerLabelOf(loss.to));
      return `${area} responds. Its ${quarterName(loss.at)} ${loss.isClip ? 'is cut off by' : 'goes to'} ${taker}.`;
    }
    case 'under-inset':
      return `${px(cause.px)} px of it lies in the strip at the ${cause.side} that the device keeps for itself.`;
    case 'spill':
      return `What it holds sticks out by ${px(cause.px)} px at the ${cause.side}.`;
    case 'small-font':
      return `The text ${quote(cause.words)} comes out at only ${Math.floor(cause.px * 10 + 0.01) / 10} px.`;
    case 'cut':
      return `The text ${quote(cause.words)} loses ${px(cause.px)} px at the ${cause.side}.`;
    case 'no-path':
      return `Starting from ${named(labelOf(cause.start))}, no presses of the arrows lead to it.`;
    case 'clipped-away':
      return `It is cut off at the ${cause.side} edge of ${named(ownerLabelOf(cause.clip))}, which does not scroll.`;
    case 'painted-over':
      return `It still responds, but ${named(labelOf(cause.cover))} is drawn over it.`;
  }
}
