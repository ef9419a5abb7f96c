/* Whether a node keeps to its canvas, to the screen and to the safe area, and has any room. */
import { boxBounds, uprightBox, type Box } from '../../../core/box.ts';
import { toSides, type Rect } from '../../../core/geometry.ts';
import { commonDepth, difference, overhang } from '../../scene/boxes.ts';
import type { Run } from '../options.ts';
import type { Frame } from '../survey/frame.ts';
import type { Slot, View } from '../survey/gauges.ts';
import { anyOf, HALF_PX, lengthOf, type Check, type Measure, type Side } from './check.ts';
import { sharedRect, sideOut } from './geometry.ts';
import { shows, type Suspect } from './suspects.ts';

/** Nothing in it is there to be read or pressed. */
const isScenery = ({ labels, isControl }: Suspect): boolean => !labels.length && !isControl;

export function offScreen(suspect: Suspect, screen: Slot): Check | undefined {
  const { part, bounds, visible, isClipped, fills } = suspect;
  if (!visible || isClipped || suspect.isOffHost) return;
  const bleeds = part.node?.props.fit === 'cover' || (fills && isScenery(suspect) && shows(suspect));
  // A page scrolls down, but is not meant to scroll sideways.
  const dimension = suspect.isPinned ? undefined : 0;
  // What only holds other nodes shows nothing of its canvas's being too large.
  const isHolder = (fills || part.node?.kind === 'safe-area') && isScenery(suspect);
  const isSpared = part.stage && (suspect.isInStrip || isHolder);

  function leaving(box: Slot): Measure {
    const pastCanvas = (view: View): number => (part.stage ? overhang(view(box), view(bounds)) : -Infinity);
    const pastScreen = (view: View): number => (isSpared ? -Infinity : overhang(view(box), view(screen), dimension));
    return {
      slots: [box, bounds, screen],
      excess: (view) => Math.max(pastCanvas(view), pastScreen(view)) - HALF_PX,
      cause(view) {
        const isOffScreen = pastScreen(view) > HALF_PX;
        const frame = view(isOffScreen ? screen : bounds);
        const along = isOffScreen ? dimension : undefined;
        const side = sideOut(view(box), frame, along);
        const of = isOffScreen || difference(view(bounds), view(screen)) < HALF_PX ? 'screen' : 'canvas';
        const [length, room] = [lengthOf(boxBounds(view(box)), side), lengthOf(frame, side)];
        return { is: 'outside', px: overhang(view(box), frame, along), side, of, length, room };
      },
    };
  }

  // A block of plain text is as wide as its parent, wherever its words are.
  const inks = [...suspect.plates, ...suspect.labels].filter(({ clips }) => !clips.length);
  const boxes = part.node || suspect.standing === 'control' ? [suspect.box] : inks.map(({ box }) => box);
  if (!boxes.length) return;
  return {
    kind: 'off-screen',
    items: [suspect],
    ...anyOf(boxes.map(leaving)),
    convex: true,
    ...(bleeds && { excuse: 'background', about: suspect }),
  };
}

export function collapsed(suspect: Suspect): Check | undefined {
  const { lack, part } = suspect;
  if (lack === undefined || !suspect.collapsed || !part.seen) return;
  const excess = (view: View): number => Math.max(view(lack).width, view(lack).height);
  return {
    kind: 'collapsed',
    items: [suspect],
    slots: [lack],
    excess,
    cause: (view) => ({ is: 'no-room', px: excess(view), dimension: view(lack).width < view(lack).height ? 1 : 0 }),
  };
}

export function unsafeArea(suspect: Suspect, { safeArea, from: width, height }: Run, frame: Frame): Check | undefined {
  if (!safeArea || !suspect.visible || suspect.isOffHost) return;
  const { part, labels, scrollsAlong, fills } = suspect;
  const insets = toSides(safeArea);
  // What can be scrolled out from under an inset is not stuck there.
  const isFullScreen =
    !!part.stage && difference(frame.boxes[frame.model.screen]!, frame.boxes[suspect.whole]!) < HALF_PX;
  const scrollsWithPage = frame.runsOn && !suspect.isPinned && !isFullScreen;
  const strips: [Side, Rect, scrolls: boolean][] = [
    ['left', { x: 0, y: 0, width: insets.left, height }, scrollsAlong[0]],
    ['right', { x: width - insets.right, y: 0, width: insets.right, height }, scrollsAlong[0]],
    ['top', { x: 0, y: 0, width, height: insets.top }, scrollsAlong[1]],
    ['bottom', { x: 0, y: height - insets.bottom, width, height: insets.bottom }, scrollsAlong[1] || scrollsWithPage],
  ];
  const exposed = suspect.isControl && !fills ? [suspect] : labels.filter(({ scrolls }) => !scrolls);

  function under(side: Side, strip: Box, slots: Slot[]): Measure {
    const isInSafeArea = suspect.safeArea !== undefined;
    return {
      slots,
      excess: (view) => commonDepth([strip, ...slots.map(view)]) - HALF_PX,
      cause(view) {
        const px = lengthOf(sharedRect([strip, ...slots.map(view)]), side);
        return { is: 'under-inset', px, side, inset: insets[side], isInSafeArea };
      },
    };
  }

  const measures = strips
    .filter(([side, , scrolls]) => insets[side] && !scrolls)
    .flatMap(([side, strip]) => exposed.map(({ box, clips }) => under(side, uprightBox(strip), [box, ...clips])));
  if (measures.length) return { kind: 'unsafe-area', items: [suspect], ...anyOf(measures) };
}
