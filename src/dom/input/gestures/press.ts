import { distanceToBox } from '../../../core/box.ts';
import { distance } from '../../../core/geometry.ts';
import { inputArea, kindOf } from '../../../core/hit/touch.ts';
import { screenBox } from '../../measure/boxes.ts';
import { liveNode } from '../../measure/screen.ts';
import { isUsable } from '../../measure/usable.ts';
import { hasGestures } from '../../node/gesture-props.ts';
import { PRESSED } from '../../node/parts.ts';
import type { NodeRecord } from '../../node/record.ts';
import type { Press, Session, Track } from '../session.ts';
import { mayPress, RELEASE_SLOP } from './click.ts';
import { emit } from './emit.ts';

const LONG_PRESS_MS = 500;

const isPressing = ({ press }: Press): boolean => press !== 'none' && press !== 'ended';

function showPressed({ tracks, hold }: Session, node: NodeRecord): void {
  const isPressed = [...tracks.values(), hold].some(
    (track) => track?.control === node && isPressing(track) && track.press !== 'away',
  );
  node.element!.toggleAttribute(PRESSED, isPressed);
}

export function startPress(track: Press, control: NodeRecord): void {
  track.control = control;
  track.startedWith = control.props;
  track.isGuarded = hasGestures(control.props) || !!track.tap;
  track.press = 'held';
  track.longPress = setTimeout(() => {
    if (track.press !== 'held' || (!mayPress(track) && !track.pan) || !control.props.onLongPress) return;
    if (!isUsable(control.element!)) return;
    track.press = 'lifted';
    track.history.add('long-press');
    emit(control, 'onLongPress', track);
  }, LONG_PRESS_MS);
  showPressed(track.session, control);
  emit(control, 'onPressStart', track);
}

function isAway({ start, at, pointerType }: Track, control: NodeRecord): boolean {
  if (distance(at, start) <= RELEASE_SLOP) return false;
  const box = screenBox(control.element!);
  return distanceToBox(box, at, inputArea(box, control.role, liveNode(control), kindOf(pointerType))) > RELEASE_SLOP;
}

/** Follows a pointer that has moved. */
export function updatePress(track: Track): void {
  if (!isPressing(track)) return;
  // A node that is panning is held wherever the pointer goes.
  if (!track.pan && isAway(track, track.control!)) track.press = 'away';
  else if (track.press === 'away') track.press = 'held';
  showPressed(track.session, track.control!);
}

/** Ends the press, if it has not ended already. */
export function endPress(track: Press, cancelled: boolean): void {
  clearTimeout(track.longPress);
  if (!isPressing(track)) return;
  track.press = 'ended';
  showPressed(track.session, track.control!);
  const hasMissedStart = track.control!.props.onPressStart && !track.startedWith!.onPressStart;
  if (!hasMissedStart) emit(track.control!, 'onPressEnd', track, { cancelled });
}

/** Ends a press that has turned out to be something else. The pointer may still pan. */
export function giveUp(track: Press): void {
  track.history.add('given-up');
  endPress(track, true);
}
