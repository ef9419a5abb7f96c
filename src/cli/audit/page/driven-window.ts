/*
 * A top-level window cannot resize itself. It asks its driver, which takes a frame or two: too long to do at every
 * width. So it is resized for each size that is measured, and scripts are only told of the widths between. Where one of
 * those changes the page, the window is resized to it too. Nothing that is measured is ever pretended.
 */
import { uprightBox } from '../../../core/box.ts';
import { CANVAS } from '../../../dom/node/parts.ts';
import { refuse } from '../../../review/audit/options.ts';
import { force, type Host } from '../../../review/audit/screen/host.ts';
import { holdInsetsAndPointer, windowHost } from '../../../review/audit/screen/window-host.ts';
import { painted } from './animation-frames.ts';
import type { Outside, WindowSize } from './line.ts';

/** How many frames a window may take to have the size that it was given. */
const MOST_FRAMES = 30;

/** A script that changes the page this many times in a row, each within so many px, is taken to follow the width. */
const RESTLESS = { times: 8, px: 24 };

const RESTLESS_SCRIPT =
  'A script changes the page at nearly every width, so a fault that it makes at only a few widths may have been missed.';

const isSame = (one: WindowSize, other: WindowSize): boolean =>
  one.width === other.width && one.height === other.height;

/** A phone's `innerWidth` grows to hold what overflows. Its media queries do not. */
const hasWidth = ({ width }: WindowSize): boolean =>
  matchMedia(`(min-width: ${width - 0.5}px) and (max-width: ${width + 0.5}px)`).matches;

const hasHeight = ({ height }: WindowSize): boolean =>
  matchMedia(`(min-height: ${height - 0.5}px) and (max-height: ${height + 0.5}px)`).matches;

function override(owner: object, name: string, get: () => number): () => void {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { get, configurable: true });
  return () => void (own ? Object.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name));
}

/** Has a script that asks for the window's width, or measures what fills it, get another. */
function pretend(actual: WindowSize): { to(size: WindowSize): void; end(): void } {
  const page = document.documentElement;
  const before = ['width', 'height', 'will-change'].map(
    (name) => [name, page.style.getPropertyValue(name), page.style.getPropertyPriority(name)] as const,
  );
  // A canvas may fill the window by `vw`, which cannot be pretended. An animation sizes it with no change to the DOM.
  const animations = [...document.querySelectorAll<HTMLElement>(CANVAS)]
    .filter((canvas) => canvas.offsetWidth === actual.width && !canvas.parentElement!.closest(CANVAS))
    .map((canvas) => canvas.animate(null, { fill: 'both' }));
  let width = 0;
  const restores = [override(window, 'innerWidth', () => width), override(page, 'clientWidth', () => width)];
  return {
    to(size) {
      ({ width } = size);
      // `will-change` makes it the screen for `position: fixed` too.
      force(page, { width: `${width}px`, height: `${size.height}px`, 'will-change': 'transform' });
      for (const { effect } of animations) (effect as KeyframeEffect).setKeyframes({ width: `${width}px` });
    },
    end() {
      for (const restore of restores) restore();
      for (const animation of animations) animation.cancel();
      for (const property of before) page.style.setProperty(...property);
    },
  };
}

export interface DrivenWindow {
  host: Host;
  /** Gives the window a size, or its own. */
  resize(size?: WindowSize): Promise<void>;
  /** What the audit should own up to. */
  unseen(): string[];
}

/** `own` is the size that the window has now. */
export function drivenWindow(root: HTMLElement, own: WindowSize, { ask }: Outside): DrivenWindow {
  const base = windowHost(root);
  let [wanted, actual] = [own, own];
  let pretence: ReturnType<typeof pretend> | undefined;
  let [widthsPassed, shortPasses, hasChanged] = [0, 0, false];
  const observer = new MutationObserver(() => (hasChanged = true));

  const isRestless = (): boolean => shortPasses >= RESTLESS.times;

  function stopPretending(): void {
    if (!pretence) return;
    pretence.end();
    if (!isRestless()) shortPasses = hasChanged && widthsPassed <= RESTLESS.px ? shortPasses + 1 : 0;
    observer.disconnect();
    [pretence, widthsPassed, hasChanged] = [undefined, 0, false];
  }

  async function resize(size = own): Promise<void> {
    stopPretending();
    if (isSame(size, actual)) return;
    await ask({ is: 'resize', size: (actual = size) });
    for (let frame = 0; frame < MOST_FRAMES; frame++) {
      const hasArrived = hasWidth(size) && hasHeight(size);
      // Observers and media lists are told in a frame.
      await painted();
      if (hasArrived) return;
    }
    if (size === own) return;
    refuse(
      `A window ${size.width} px wide lays it out ${document.documentElement.clientWidth} px wide. ` +
        'For a phone, a page needs <meta name="viewport" content="width=device-width, initial-scale=1">',
    );
  }

  const host: Host = {
    ...base,
    hold() {
      const { setSize, release } = holdInsetsAndPointer(document);
      return {
        setSize(size) {
          wanted = { width: Math.round(size.width), height: Math.round(size.height) };
          setSize(size);
        },
        release() {
          stopPretending();
          wanted = own;
          release();
        },
      };
    },
    arrive: () => resize(wanted),
    box: () => uprightBox({ x: 0, y: 0, ...actual }),
    hasReaders: () => !isRestless(),
    isSlow: isRestless,
    tellReaders(size) {
      if (size?.isPassing) {
        if (!pretence)
          observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
        (pretence ??= pretend(actual)).to(wanted);
        widthsPassed++;
      }
      base.tellReaders(size);
    },
  };
  return { host, resize, unseen: () => (isRestless() ? [RESTLESS_SCRIPT] : []) };
}
