/** A browser tab that holds one target in a frame. Script can resize a frame at once, and a window only by asking. */
import type { Browser, CDPSession, Page, Request } from 'playwright-core';
import { MEDIA_LISTS, trackMediaLists } from '../../review/audit/screen/media-lists.ts';
import type { Stage } from './drive.ts';

/** The size at which a target loads, and a story plays. It is what Storybook's own tests use. */
const FIRST_SIZE = { width: 1200, height: 900 };

const HOST_PATH = '/.rectnode-audit';

/** Everything but `allow-top-navigation`, so that a page which breaks out of frames stays in this one. */
const SANDBOX = 'allow-scripts allow-same-origin allow-forms allow-modals allow-popups allow-pointer-lock';

const HOST_PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;overflow:hidden">
<iframe sandbox="${SANDBOX}" allowfullscreen
  style="position:absolute;border:0;width:${FIRST_SIZE.width}px;height:${FIRST_SIZE.height}px"></iframe>`;

export interface Tab extends Stage {
  /** Requests that will end and have not. */
  pending: Set<Request>;
  /** The messages of the errors that nothing caught, in order. */
  uncaught: string[];
  /** The paths of the scripts that did not load. */
  lostScripts: string[];
}

/**
 * Whether a header may keep its page out of a frame of its own origin. `bypassCSP` does not lift `frame-ancestors`.
 * Other responses must be left alone: Chrome takes a rewritten one for a public site's, and blocks its local sockets.
 */
export function mayBanFrames({ name, value }: { name: string; value: string }): boolean {
  if (/^x-frame-options$/i.test(name)) return !/^sameorigin$/i.test(value.trim());
  const isBan = (directive: string): boolean => /^\s*frame-ancestors\b/i.test(directive) && !/'self'/i.test(directive);
  return /^content-security-policy$/i.test(name) && value.split(/[;,]/).some(isBan);
}

/**
 * Answers for the host page, which must share the target's origin, and lifts the target's ban on being framed.
 * Playwright's own routing would stop every request on its way, where this stops only documents.
 */
async function allowFraming(session: CDPSession, hostUrl: string): Promise<void> {
  session.on('Fetch.requestPaused', async ({ requestId, request, responseStatusCode, responseHeaders = [] }) => {
    const fulfil = (responseCode: number, headers: typeof responseHeaders, body: string): Promise<unknown> =>
      session.send('Fetch.fulfillRequest', { requestId, responseCode, responseHeaders: headers, body });
    try {
      if (request.url === hostUrl) {
        await fulfil(200, [{ name: 'content-type', value: 'text/html' }], btoa(HOST_PAGE));
      } else if (responseStatusCode && responseHeaders.some(mayBanFrames)) {
        const isRedirect = responseStatusCode >= 300 && responseStatusCode < 400;
        const { body } = isRedirect ? { body: '' } : await session.send('Fetch.getResponseBody', { requestId });
        await fulfil(
          responseStatusCode,
          responseHeaders.filter((header) => !mayBanFrames(header)),
          body,
        );
      } else {
        await session.send('Fetch.continueRequest', { requestId });
      }
    } catch {
      // The tab has closed, or the page has given up the request.
    }
  });
  await session.send('Fetch.enable', {
    patterns: [{ urlPattern: hostUrl }, { resourceType: 'Document', requestStage: 'Response' }],
  });
}

function watch(page: Page): Pick<Tab, 'pending' | 'uncaught' | 'lostScripts'> {
  const [pending, uncaught, lostScripts] = [new Set<Request>(), [] as string[], [] as string[]];
  const noteLost = (request: Request): unknown =>
    request.resourceType() === 'script' && lostScripts.push(new URL(request.url()).pathname);
  page.on('request', (request) => /^(eventsource|media)$/.test(request.resourceType()) || pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request) && noteLost(request));
  page.on('response', (response) => response.status() >= 400 && noteLost(response.request()));
  page.on('pageerror', ({ message }) => uncaught.push(message));
  return { pending, uncaught, lostScripts };
}

/** Lends `work` a tab whose empty frame is ready for a URL. No storage, worker or endless loop outlives it. */
export async function withTab<Result>(
  browser: Browser,
  url: string,
  work: (tab: Tab) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({ viewport: FIRST_SIZE, bypassCSP: true });
  try {
    context.setDefaultTimeout(0);
    await context.addInitScript(trackMediaLists, MEDIA_LISTS);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const hostUrl = new URL(HOST_PATH, url).href;
    await allowFraming(session, hostUrl);
    await page.goto(hostUrl);
    const capture: Stage['capture'] = async (shot, scale) => {
      const clip = { ...shot, scale };
      const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80, clip });
      return `data:image/webp;base64,${data}`;
    };
    return await work({ page, frame: page.mainFrame().childFrames()[0]!, capture, ...watch(page) });
  } finally {
    await context.close();
  }
}
