/** The audit of a test's page, which is left as it was. */
import type { Page } from 'playwright-core';
import { drive, type Stage } from '../cli/audit/drive.ts';
import { elaborate, examine, type Brief, type Visit } from '../cli/audit/examine.ts';
import { ONLY_HTML, PATIENCE_FOR_NODES, untilMounted } from '../cli/audit/load.ts';
import { mediaQueriesOf, QUERIES_UNSEEN } from './media-queries.ts';

const stageOf = (page: Page): Stage => ({
  page,
  frame: page.mainFrame(),
  async capture(clip) {
    // Hiding the caret would write to the page's styles.
    const image = await page.screenshot({ clip, type: 'jpeg', quality: 90, caret: 'initial' });
    return `data:image/jpeg;base64,${image.toString('base64')}`;
  },
});

async function checkScene(stage: Stage): Promise<void> {
  const nodes = await untilMounted(stage, PATIENCE_FOR_NODES.screen);
  if (nodes === 'unmounted') throw new Error(ONLY_HTML);
  if (nodes === 'mounted') return;
  const framed = stage.page.frames().length > 1 ? ' A frame is not looked into: go to its own address.' : '';
  throw new Error(`It has no RectCanvas and no RectNode to audit. Wait for the screen to show first.${framed}`);
}

/** Rejects if the page could not be audited. */
export async function visitPage(page: Page, asked: Brief): Promise<Visit> {
  const { signal, onProgress, ...options } = asked.options;
  const brief = { ...asked, options };
  const stage = stageOf(page);
  await checkScene(stage);
  const size = page.viewportSize() ?? (await page.evaluate(() => ({ width: innerWidth, height: innerHeight })));
  const queries = await mediaQueriesOf(page);
  const driver = await drive(stage, { signal, onProgress });
  const uncaught: Error[] = [];
  const noteError = (error: Error): unknown => uncaught.push(error);

  function checkHealth(): void {
    if (uncaught[0]) throw new Error(`It threw while it was resized: ${uncaught[0].message}`);
  }

  page.on('pageerror', noteError);
  try {
    await driver.call('open', { size, queries: queries ?? [] });
    // A scene that throws at some width is unmounted. That, and not what the audit made of it, is the news.
    const visit = await examine(driver, brief).finally(checkHealth);
    if (visit.skipped) throw new Error(`It has ${visit.skipped}.`);
    if (!queries) visit.coverage!.unseen.push(QUERIES_UNSEEN);
    await elaborate(driver, visit, brief);
    return visit;
  } finally {
    page.off('pageerror', noteError);
    // A page that has gone elsewhere has nothing left to put back but its size, and one that has closed, not even that.
    await driver.call('close').catch(() => page.setViewportSize(size).catch(() => {}));
    await driver.dispose();
  }
}
