import { closest, isWithin, type Part } from '../../../dom/measure/survey.ts';
import { overhang } from '../../scene/boxes.ts';
import type { Plate } from '../survey/content.ts';
import type { Slot, View } from '../survey/gauges.ts';
import { anyOf, HALF_PX, type Check, type Measure } from './check.ts';
import { pointIn, roundedDepth, sideOut } from './geometry.ts';
import { meet, shareLayer, type Suspect } from './suspects.ts';

/** In px. */
const RIM = 1;

const pans = ({ node }: Part): unknown => node?.props.onPan ?? node?.props.onPanStart;

/** A map or a carousel that is dragged is a scroller in all but name. */
function isDragged({ part }: Suspect, clip: Part): boolean {
  const node = closest(clip, (at) => at.node) ?? clip;
  return !!pans(closest(part.parent, (at) => at === node || pans(at)) ?? node);
}

function clippedAway({ box }: Suspect, clip: Part, frame: Slot): Measure {
  const past = (view: View): number => overhang(pointIn(view(box)), view(frame));
  return {
    slots: [box, frame],
    excess: (view) => past(view) - HALF_PX,
    cause: (view) => ({
      is: 'clipped-away',
      px: past(view),
      side: sideOut(pointIn(view(box)), view(frame)),
      clip: clip.element,
    }),
  };
}

function paintedOver({ box }: Suspect, cover: Suspect, plate: Plate): Measure {
  function under(view: View): number {
    const middle = pointIn(view(box));
    const unclipped = plate.clips.map((clip) => -overhang(middle, view(clip)));
    return Math.min(roundedDepth(middle, false, view(plate.box), plate.isRound), ...unclipped);
  }
  return {
    slots: [box, plate.box, ...plate.clips],
    // What lies well inside a control, and leaves a rim of it showing, is its icon.
    excess: (view) => Math.min(under(view) - HALF_PX, overhang(view(plate.box), view(box)) + RIM),
    cause: (view) => ({ is: 'painted-over', px: under(view), cover: cover.part.element }),
  };
}

/** A cover that takes input leaves the control none, which is a `small-target`. */
const letsInputThrough = ({ takes, receiver }: Part, control: Part): boolean =>
  !takes && (!receiver || isWithin(control, receiver));

/** `index` is its place in `all`, which is in paint order. */
export function hiddenControl(suspect: Suspect, all: Suspect[], index: number): Check | undefined {
  const { part, isControl, isPresent, isDisabled, clips, clippers, fills } = suspect;
  if (!isControl || !isPresent || isDisabled || fills) return;
  const covers = all.filter(
    (other, at) =>
      at > index &&
      other.plates.length > 0 &&
      other.visible &&
      meet(suspect, other) &&
      shareLayer(suspect, other) &&
      other.scroller === suspect.scroller &&
      other.face === suspect.face &&
      !isWithin(other.part, part) &&
      !isWithin(part, other.part),
  );
  const measures = [
    ...clippers.flatMap((clip, at) => (isDragged(suspect, clip) ? [] : clippedAway(suspect, clip, clips[at]!))),
    ...covers.flatMap((cover) =>
      cover.plates
        .filter((plate) => plate.isOpaque && letsInputThrough(plate.part, part))
        .map((plate) => paintedOver(suspect, cover, plate)),
    ),
  ];
  if (!measures.length) return;
  return {
    kind: 'hidden-control',
    items: [suspect],
    ...anyOf(measures),
    ...(suspect.isWithdrawn && { excuse: 'parked', about: suspect }),
  };
}
