import { localPoint } from '../../../core/box.ts';
import { distance, perAxis, subtract, ZERO, type Vec2 } from '../../../core/geometry.ts';
import { canvasBox } from '../../measure/boxes.ts';
import { pans } from '../../node/gesture-props.ts';
import { PANNING } from '../../node/parts.ts';
import type { NodeRecord } from '../../node/record.ts';
import type { Pan, Session, Track } from '../session.ts';
import { captureDrag } from './capture.ts';
import { findPanner, panOf } from './drag-owner.ts';
import { emit } from './emit.ts';
import { endPress } from './press.ts';

/** With a threshold of 0 a pan begins at once, but this much wobble, in screen px, is still a click. */
const WOBBLE = 3;

/** The velocity is that of this many ms, so a pointer that rested before its release has none. */
const TRAIL_MS = 100;

/** From a client point to where the pointer is, in canvas units. */
function travelFrom(point: Vec2, { at }: Track, { node }: Pan): Vec2 {
  const canvas = canvasBox(node.element!);
  return subtract(localPoint(canvas, at), localPoint(canvas, point));
}

function emitPan(track: Track, pan: Pan, name: 'onPanStart' | 'onPan' | 'onPanEnd', extra?: object): void {
  const { node, reported } = pan;
  // The first onPan carries the distance up to the threshold, so that adding up its deltas loses nothing.
  const delta = name === 'onPanStart' ? ZERO : travelFrom(reported, track, pan);
  if (name === 'onPan') pan.reported = track.at;
  const movement = travelFrom(track.start, track, pan);
  emit(node, name, track, { delta, movement, ...extra }, pans(node.props) ? node.props : node.traits.mouseDrag);
}

function showPanning({ tracks }: Session, node: NodeRecord): void {
  node.element!.toggleAttribute(
    PANNING,
    [...tracks.values()].some((track) => track.pan?.node === node),
  );
}

/** Starts or continues the pan of a pointer that went down or moved. */
export function updatePan(track: Track): void {
  if (track.tap?.state === 'held') return;
  const [node, hasBegun] = findPanner(track) ?? [];
  if (node && hasBegun && node !== track.control) endPress(track, true);
  // The end of that press may have taken the node away.
  if (node && hasBegun && panOf(node, track)) {
    track.pan = { node, reported: track.start, trail: [] };
    track.contenders = [];
    track.history.add('pan');
    showPanning(track.session, node);
    emitPan(track, track.pan, 'onPanStart');
  }
  if (!track.pan) return;
  const { trail } = track.pan;
  trail.push([track.nativeEvent.timeStamp, track.at]);
  while (track.nativeEvent.timeStamp - trail[0]![0] > TRAIL_MS) trail.shift();

  if (track.press !== 'lifted' && !track.history.has('drag') && distance(track.at, track.start) > WOBBLE) {
    track.history.add('drag');
    clearTimeout(track.longPress);
    captureDrag(track);
  }
  if (distance(track.at, track.pan.reported)) emitPan(track, track.pan, 'onPan');
}

/** Ends the pan, if there is one, and rules out another. */
export function endPan(track: Track, cancelled: boolean): void {
  const { pan } = track;
  track.contenders = [];
  if (!pan) return;
  track.pan = undefined;
  showPanning(track.session, pan.node);
  const element = pan.node.element!;
  if (cancelled && element.hasPointerCapture?.(track.pointerId)) element.releasePointerCapture(track.pointerId);
  const [since, from] = pan.trail[0] ?? [0, track.at];
  const seconds = (track.nativeEvent.timeStamp - since) / 1000;
  const moved = travelFrom(from, track, pan);
  emitPan(track, pan, 'onPanEnd', { cancelled, velocity: perAxis((i) => moved[i] / (seconds || Infinity)) });
}
