/* A test goes on with its page after the audit, and the audit's sizes are painted there. */
import { listen } from '../../../dom/node/events.ts';
import { force } from '../../../review/audit/screen/host.ts';
import { keepFocus, rewindScrolling } from '../../../review/audit/screen/page-state.ts';

/** A resize hides what has focus, and moves things under the mouse. A menu that heard of either would close. */
const SIDE_EFFECTS = [
  ...['focus', 'blur', 'focusin', 'focusout'],
  ...['over', 'out', 'enter', 'leave', 'move'].flatMap((what) => [`pointer${what}`, `mouse${what}`]),
];

/** Keeps `:hover` off the scene, or what is found would depend on where the test last clicked. */
function coverPage(): () => void {
  const cover = document.createElement('span');
  force(cover, { all: 'initial', position: 'fixed', inset: '0', 'z-index': '2147483647' });
  document.documentElement.append(cover);
  return () => cover.remove();
}

/**
 * Keeps a page from hearing of the audit's side effects. Returns the way to put back its scrolling and focus, for when
 * it has its own size again. `painted` waits for a frame.
 */
export function keepPage(painted: () => Promise<void>): () => Promise<void> {
  const page = document.documentElement;
  const hadStyle = page.hasAttribute('style');
  const stopMuting = listen(window, SIDE_EFFECTS, (event) => event.stopImmediatePropagation(), true);
  const [uncover, restoreFocus, restoreScrolling] = [coverPage(), keepFocus(document.body), rewindScrolling(page)];
  return async () => {
    uncover();
    // A picture may have scrolled what the page had not.
    rewindScrolling(page);
    restoreScrolling();
    restoreFocus();
    if (!hadStyle && !page.getAttribute('style')) page.removeAttribute('style');
    await painted();
    stopMuting();
  };
}
