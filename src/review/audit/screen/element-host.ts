import { anchoringBox, sidesOf, styleOf } from '../../../dom/measure/boxes.ts';
import { simulatedScreens } from '../../../dom/measure/safe-area.ts';
import { isInside } from '../../../dom/node/ancestry.ts';
import { WINDOW } from '../../../dom/node/parts.ts';
import { recheckWatchers, watchers, type Watcher } from '../../../dom/observe/watch.ts';
import { answerAs, windowQuestionsIn } from '../../scene/stand-in.ts';
import { force, holdPointer, SHORT_SLICE_MS, UNBOUND, type Hold, type Host } from './host.ts';
import { keepAttribute, keepSize } from './page-state.ts';

/** Gives an element's padding box any size, whatever its styles and surroundings say. */
function holdElement(root: HTMLElement): Hold {
  const pointer = holdPointer(root);
  const restores = [pointer.release, keepAttribute(root, WINDOW), keepSize(root)];
  const questions = windowQuestionsIn(root);
  if (questions.length) root.toggleAttribute(WINDOW, true);
  const insets = simulatedScreens.get(root);
  const { position, display } = styleOf(root);
  const { top, right, bottom, left } = sidesOf(root, 'border-%-width');
  // `will-change` makes it the screen for `position: fixed` too.
  force(root, { ...UNBOUND, 'box-sizing': 'border-box', 'scrollbar-width': 'none', 'will-change': 'transform' });
  if (position === 'static') force(root, { position: 'relative', inset: 'auto' });
  if (display === 'contents' || display === 'inline') force(root, { display: 'block' });
  return {
    setSize(size) {
      const { width, height, safeArea } = size;
      force(root, { width: `${width + left + right}px`, height: `${height + top + bottom}px` });
      simulatedScreens.set(root, safeArea);
      pointer.set(size.pointer);
      answerAs(size, root, questions);
    },
    release() {
      for (const restore of restores) restore();
      if (insets === undefined) simulatedScreens.delete(root);
      else simulatedScreens.set(root, insets);
    },
  };
}

/** An element as the screen. */
export function elementHost(root: HTMLElement): Host {
  function isInScene(watcher: Watcher): boolean {
    const subject = watcher.subject();
    return !!subject && isInside(subject, root);
  }
  return {
    root,
    page: root,
    isWindow: false,
    sliceMs: SHORT_SLICE_MS,
    hold: () => holdElement(root),
    box: () => anchoringBox(root),
    // A safe area is a watcher too, but it renders nothing, and follows the size without surprises.
    hasReaders: () => [...watchers.keys()].some((watcher) => watcher.flush && isInScene(watcher)),
    tellReaders: () => recheckWatchers(isInScene),
    scrollsDown: () => true,
  };
}
