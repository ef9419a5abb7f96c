/* The two places in which the auditor runs. */
import type { Host } from '../../../review/audit/screen/host.ts';
import { windowHost } from '../../../review/audit/screen/window-host.ts';
import { holdAnimationFrames, painted } from './animation-frames.ts';
import { removeDeviceFrame } from './device-frame.ts';
import { drivenWindow } from './driven-window.ts';
import { keepPage } from './keep-page.ts';
import type { Outside, WindowSize } from './line.ts';

export interface Venue {
  host: Host;
  /** Lets the page have a frame. */
  nextFrame(): Promise<void>;
  beforeAudit(): Promise<void>;
  /** Gives what is photographed a screen's size. */
  beforePicture(size: WindowSize): Promise<void>;
  /** Takes away what is not part of the scene. */
  clearView(): void;
  /** What the audit should own up to. */
  unseen(): string[];
  close(): Promise<void>;
}

/** A frame in the command's own tab, which is thrown away afterwards. */
export function framedVenue({ ask }: Outside): Venue {
  const { next: nextFrame } = holdAnimationFrames();
  const { style } = parent.document.body;
  return {
    // Nobody is using this page, and giving a large one back costs more than auditing many widths of it.
    host: { ...windowHost(document.body), sliceMs: 500, nextFrame },
    nextFrame,
    // Painting a frame between slices of the work would add a third to it.
    beforeAudit: async () => void (style.opacity = '0'),
    beforePicture(size) {
      style.opacity = '';
      return ask({ is: 'resize', size });
    },
    clearView: removeDeviceFrame,
    unseen: () => [],
    close: async () => {},
  };
}

/** What a test says of its page. */
export interface TestsPage {
  size: WindowSize;
  /** The queries that its scripts have given to `matchMedia`. */
  queries: string[];
}

/** The audit cuts its widths at each query of a stylesheet, so a script's queries are put in one. */
function declareQueries(queries: string[]): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(queries.map((query) => `@media ${query} {}`).join(''));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => void (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet));
}

/** A test's own page, which is left as it was found. */
export async function testsVenue({ size, queries }: TestsPage, outside: Outside): Promise<Venue> {
  const start = performance.now();
  await painted();
  // With the clock stopped no timer can change the layout, and one that the audit waited for would never come.
  const hasTime = performance.now() > start;
  const [frames, restore, undeclare] = [holdAnimationFrames(), keepPage(painted), declareQueries(queries)];
  const { host, resize, unseen } = drivenWindow(document.body, size, outside);
  return {
    // Giving the page back costs two resizes, and is only so that the test hears of progress.
    host: { ...host, sliceMs: 2000, nextFrame: hasTime ? frames.next : undefined },
    nextFrame: frames.next,
    beforeAudit: resize,
    beforePicture: resize,
    clearView() {},
    unseen,
    async close() {
      await resize();
      undeclare();
      frames.release();
      await restore();
    },
  };
}
