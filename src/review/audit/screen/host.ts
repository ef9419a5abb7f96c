import type { Box } from '../../../core/box.ts';
import type { Edges, Viewport } from '../../../core/geometry.ts';
import type { PointerKind } from '../../../core/hit/touch.ts';
import { outermost } from '../../../dom/node/ancestry.ts';
import { POINTER } from '../../../dom/node/parts.ts';
import { refit } from '../../../dom/observe/hitboxes.ts';
import { fitStagesIn } from '../../../dom/observe/stage.ts';
import { keepAttribute } from './page-state.ts';

/** A screen's size and insets, in px, and its primary pointer. */
export interface Size {
  width: number;
  height: number;
  safeArea: Edges;
  pointer: PointerKind;
}

/** Control of a host's size. Setting it lays nothing out. */
export interface Hold {
  setSize(size: Size): void;
  release(): void;
}

/** What stands in for the screen: an element, or a window. */
export interface Host {
  /** The element that holds the scene. */
  root: HTMLElement;
  /** The outermost element that a change of size reaches. */
  page: HTMLElement;
  /** Whether media queries follow it. */
  isWindow: boolean;
  /** How long the audit may keep the page to itself, in ms. */
  sliceMs: number;
  /** Set if nobody is watching, so that it may be left at another size. It lets the page have a frame. */
  nextFrame?: (() => Promise<void>) | undefined;
  /** Set if it takes time to change size. It resolves once it has the size last set, or its own when released. */
  arrive?: () => Promise<void>;
  /** Whether it takes too long over each size to follow a script to every px. */
  isSlow?: () => boolean;
  /** React's `flushSync`, where that is at hand. Without it, a trial is not rendered while an `act` is open. */
  flush?: (work: () => void) => void;
  hold(): Hold;
  /** The screen, in client px. */
  box(): Box;
  /** Whether a script may do something else at any one width. */
  hasReaders(): boolean;
  /** Lets the scripts that follow the screen's size know of a new one. A passing size will not be measured. */
  tellReaders(size?: { isPassing: boolean }): void;
  /** Whether what lies below the screen can be scrolled to. */
  scrollsDown(): boolean;
}

/** For a page that someone is using. A task under 50 ms does not feel like a delay. */
export const SHORT_SLICE_MS = 40;

export const atOnce = (work: () => void): void => work();

/**
 * Gives a host a screen's size, insets and pointer, and leaves it so. Readers hear of it `when`. A screen that names no
 * pointer is touched, as a sweep's are. Returns the way to undo it all.
 */
export function occupy(host: Host, { width, height, safeArea, pointer }: Viewport, when = atOnce): () => void {
  const { setSize, release } = host.hold();
  const announce = (): void =>
    when(() => {
      fitStagesIn(host.root);
      host.tellReaders();
      // A `hitSlop` may follow the pointer.
      refit(host.root);
    });
  setSize({ width, height, safeArea: safeArea ?? 0, pointer: pointer ?? 'touch' });
  announce();
  return () => {
    release();
    announce();
  };
}

/** Control of the primary pointer, as the conditions in an element see it. */
export function holdPointer(root: Element): { set(pointer: PointerKind): void; release(): void } {
  const holder = outermost(root, `[${POINTER}]`) ?? root;
  return {
    set(pointer) {
      if (holder.getAttribute(POINTER) !== pointer) holder.setAttribute(POINTER, pointer);
    },
    release: keepAttribute(holder, POINTER),
  };
}

/** Sets inline styles that no rule can beat. */
export function force(element: HTMLElement, styles: Record<string, string>): void {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, 'important');
}

/** Takes away all that could keep an element from the width and height that it is given. */
export const UNBOUND: Record<string, string> = {
  flex: 'none',
  transition: 'none',
  'min-width': '0',
  'min-height': '0',
  'max-width': 'none',
  'max-height': 'none',
};
