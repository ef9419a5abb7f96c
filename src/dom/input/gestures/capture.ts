import type { Track } from '../session.ts';

/* An element that is removed loses its pointers, even if it is put straight back, as when a list is sorted. */

const wasRemoved = (element: Element, changes: MutationRecord[]): boolean =>
  changes.some(({ removedNodes }) => [...removedNodes].some((removed) => removed.contains(element)));

/**
 * Chromium sends nothing more for a finger whose element is removed, unless one captures it at once.
 * It is so as the finger lands, and in an iframe at any time.
 */
function replaceOrigin(track: Track): void {
  const { origin, target } = track;
  track.history.add('no-tap');
  track.origin = [origin, target].find((at) => at.isConnected) ?? target.ownerDocument.documentElement;
  track.origin.setPointerCapture(track.pointerId);
}

/** Keeps a mouse that drags from selecting text, hovering what it crosses, or being lost to an iframe. */
export function captureDrag({ pan, tap, nativeEvent, pointerType, pointerId }: Track): void {
  const element = pan?.node.element;
  if (!element?.isConnected || pointerType === 'touch' || !(nativeEvent.isTrusted || tap)) return;
  element.ownerDocument.getSelection()?.removeAllRanges();
  element.setPointerCapture(pointerId);
}

/** Once the browser has cancelled a pointer, there is nothing left to capture. */
const isLive = ({ nativeEvent }: Track): boolean => ['pointerdown', 'pointermove'].includes(nativeEvent.type);

function onRemovals(track: Track, changes: MutationRecord[]): void {
  const { origin, pan, history } = track;
  if (!isLive(track)) return;
  if (track.pointerType === 'touch' && (!origin.isConnected || wasRemoved(origin, changes))) replaceOrigin(track);
  if (pan && history.has('drag') && wasRemoved(pan.node.element!, changes)) captureDrag(track);
}

/** Keeps a real pointer's events coming, whatever becomes of the element that it went down on. */
export function keepCapture(track: Track): void {
  queueMicrotask(() => isLive(track) && !track.origin.isConnected && replaceOrigin(track));
  if (!track.session.tracks.has(track.pointerId)) return;
  const removals = new MutationObserver((changes) => onRemovals(track, changes));
  removals.observe(track.target.getRootNode(), { childList: true, subtree: true });
  track.followers.push(() => removals.disconnect());
}
