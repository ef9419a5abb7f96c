import type { Page } from 'playwright-core';

export const QUERIES_UNSEEN =
  'Only Chromium tells which queries a script has given to matchMedia, so one that holds for only a short range of widths may have been missed.';

/** The queries of the lists that a page has made with `matchMedia`, or undefined if its browser does not tell. */
export async function mediaQueriesOf(page: Page): Promise<string[] | undefined> {
  if (!(await page.evaluate(() => /Google/.test(navigator.vendor)))) return undefined;
  const session = await page.context().newCDPSession(page);
  const prototype = await session.send('Runtime.evaluate', { expression: 'MediaQueryList.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: prototype.result.objectId! });
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId!,
    functionDeclaration: 'function () { return [...new Set(this.map((list) => list.media))] }',
    returnByValue: true,
  });
  await session.detach();
  return result.value ?? [];
}
