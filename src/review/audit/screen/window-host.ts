import { uprightBox } from '../../../core/box.ts';
import { toSides } from '../../../core/geometry.ts';
import { styleOf } from '../../../dom/measure/boxes.ts';
import { probeIn } from '../../../dom/measure/safe-area.ts';
import { probeInsets } from '../../../dom/observe/safe-area.ts';
import { PASSING_SIZE } from '../../../dom/observe/watch.ts';
import { cssSides } from '../../../dom/style/lengths.ts';
import { force, holdPointer, SHORT_SLICE_MS, UNBOUND, type Hold, type Host } from './host.ts';
import { tellMediaLists } from './media-lists.ts';
import { refuse } from '../options.ts';
import { keepSize, keepStyle } from './page-state.ts';

/*
 * The page may have its own copy of the library, whose watchers this one cannot see. So it is told of a size as a
 * browser tells it, by a `resize` event, and of insets through the probe that all copies share.
 */

/** As on a phone, and so that results do not depend on the system's. The page's other styles are its own to change. */
function hideScrollbars({ documentElement: page }: Document): () => void {
  const name = 'scrollbar-width';
  const before = [page.style.getPropertyValue(name), page.style.getPropertyPriority(name)] as const;
  force(page, { [name]: 'none' });
  return () => page.style.setProperty(name, ...before);
}

/** Gives a window any insets and pointer, and leaves its size to the caller. */
export function holdInsetsAndPointer(document: Document): Hold {
  const stopProbing = probeInsets(document);
  const probe = probeIn(document).element!;
  const pointer = holdPointer(document.documentElement);
  const restores = [pointer.release, keepStyle(probe), hideScrollbars(document), stopProbing];
  return {
    setSize(size) {
      force(probe, { padding: cssSides(toSides(size.safeArea)) });
      pointer.set(size.pointer);
    },
    release: () => restores.forEach((restore) => restore()),
  };
}

/** Gives the window of a frame any size, insets and pointer. */
function holdFrame(view: Window): Hold {
  const frame = view.frameElement as HTMLElement | null;
  if (!frame) return refuse('this window cannot be resized. Load the page in a frame of the same origin');
  const [rest, restoreSize] = [holdInsetsAndPointer(view.document), keepSize(frame)];
  force(frame, { ...UNBOUND, 'box-sizing': 'content-box' });
  return {
    setSize(size) {
      force(frame, { width: `${size.width}px`, height: `${size.height}px` });
      rest.setSize(size);
    },
    release() {
      restoreSize();
      rest.release();
    },
  };
}

/** The window that an element is in as the screen. Its `hold` needs a frame in a page of the same origin. */
export function windowHost(root: HTMLElement): Host {
  const document = root.ownerDocument;
  const view = document.defaultView!;
  const page = document.documentElement;
  return {
    root,
    page,
    isWindow: true,
    sliceMs: SHORT_SLICE_MS,
    hold: () => holdFrame(view),
    box: () => uprightBox({ x: 0, y: 0, width: view.innerWidth, height: view.innerHeight }),
    // Who listens cannot be known. If nobody does, telling them costs no layout.
    hasReaders: () => true,
    tellReaders(size) {
      view.dispatchEvent(new CustomEvent('resize', { detail: size?.isPassing ? PASSING_SIZE : undefined }));
      tellMediaLists(view);
    },
    scrollsDown() {
      const own = styleOf(page).overflowY;
      return !/hidden|clip/.test(own === 'visible' ? styleOf(document.body).overflowY : own);
    },
  };
}
