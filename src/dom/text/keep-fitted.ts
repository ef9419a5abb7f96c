import { hasLayout } from '../measure/boxes.ts';
import { listen } from '../node/events.ts';
import { NODE } from '../node/parts.ts';
import { onResize, pauseResizes } from '../observe/resize.ts';
import { fitTexts, isSameSize, measureText, type FittedText, type FontRange } from './fit.ts';
import { setTextHandle } from './handle.ts';
import { spareTightLines } from './tight-lines.ts';

/** `stale` must be fitted again. `resized` need be only if its sizes are not those that its last fitting left. */
const pending = new Map<FittedText, 'stale' | 'resized'>();

function hasNewSizes(text: FittedText): boolean {
  const { room, text: own } = measureText(text);
  return !text.sizes || !isSameSize(room, text.sizes.room) || !isSameSize(own, text.sizes.text);
}

/** Fits whatever is due, and says whether anything was. */
function flush(): boolean {
  const due = [...pending].flatMap(([text, why]) => {
    if (hasLayout(text.box)) return why === 'stale' || hasNewSizes(text) ? text : [];
    // Showing it will resize it.
    delete text.sizes;
    return [];
  });
  pending.clear();
  fitTexts(due);
  spareTightLines(due.map(({ box }) => box));
  return due.length > 0;
}

/** A new font resizes what is being observed, which from inside an observer the browser would report as a loop. */
function flushInObserver(): void {
  if (flush()) pauseResizes();
}

/** At the end of this task or observer callback, and so before paint. */
function schedule(text: FittedText, why: 'stale' | 'resized', run: () => void): void {
  if (!pending.size) queueMicrotask(run);
  if (pending.get(text) !== 'stale') pending.set(text, why);
}

/** Keeps the font of the node around `box` fitted to its text, its rect and its web fonts. Returns the way to stop. */
export function keepFitted(box: HTMLElement, range: FontRange): () => void {
  const node = box.closest<HTMLElement>(NODE) ?? box.parentElement!;
  const text: FittedText = { node, box, range };
  const refit = (): void => schedule(text, 'stale', flush);
  const onOwnResize = (): void => schedule(text, 'resized', flushInObserver);
  const mutations = new MutationObserver(refit);
  mutations.observe(box, { subtree: true, childList: true, characterData: true });
  const { fonts } = box.ownerDocument;
  const stops = [
    onResize(node, onOwnResize),
    onResize(box, onOwnResize),
    onResize(node.parentElement ?? node, () => text.hugs && schedule(text, 'stale', flushInObserver)),
    // jsdom has no fonts.
    fonts && listen(fonts, ['loadingdone'], refit),
  ];
  setTextHandle(box, { node, range, check: () => schedule(text, text.hugs ? 'stale' : 'resized', flush) });
  refit();
  return () => {
    setTextHandle(box, undefined);
    mutations.disconnect();
    for (const stop of stops) stop?.();
    pending.delete(text);
  };
}
