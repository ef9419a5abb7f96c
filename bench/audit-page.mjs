/** Times `auditPage` on a HUD of 200 nodes against loading that HUD. It needs `npm run build` first. */
import { cpus } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../scripts/lib/browsers.mjs';
import { bundle } from '../scripts/lib/bundle.mjs';
import { projectRoot } from '../scripts/lib/project.mjs';
import { htmlPage, serve } from '../scripts/lib/serve.mjs';

const TARGET = { ratio: 10, seconds: 10 };
const ROUNDS = Number(process.argv[2] ?? 3);
const HUDS = { '200 nodes': '/', 'the same, with three conditions on each panel': '/?adapts' };

const { auditPage } = /** @type {typeof import('../src/playwright/index.ts')} */ (
  await import(new URL('../dist/playwright/index.js', import.meta.url).href)
);

/** @param {() => Promise<unknown>} work */
async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const { code } = await bundle(join(projectRoot, 'bench/page/hud.tsx'));
const html = htmlPage('<script type="module" src="/hud.js"></script>');
const origin = await serve({ '/': html, '/?adapts': html, '/hud.js': code });
const browser = await launchChromium();

/** @param {string} path */
async function round(path) {
  const page = await browser.newPage();
  const loading = await secondsFor(async () => {
    await page.goto(origin + path);
    await page.locator('[data-rect-node="item 19.8"]').waitFor();
  });
  let resizes = 0;
  const resize = page.setViewportSize.bind(page);
  page.setViewportSize = (size) => (resizes++, resize(size));
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const auditing = await secondsFor(async () => {
    if ((await auditPage(page)).length === 0) throw new Error('The audit missed the panels that collide.');
  });
  const { metrics } = await session.send('Performance.getMetrics');
  const spent = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  await page.close();
  const layout = Number(spent.LayoutDuration) + Number(spent.RecalcStyleDuration);
  return { loading, auditing, resizes, working: Number(spent.TaskDuration), layout };
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}. The median of ${ROUNDS}.\n`);
console.log(
  '| HUD | load | auditPage | resizes | CPU in the page | of that, layout | target |\n| --- | --- | --- | --- | --- | --- | --- |',
);
for (const [name, path] of Object.entries(HUDS)) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(path));
  const median = rounds.sort((one, other) => one.auditing - other.auditing)[ROUNDS >> 1];
  if (!median) throw new Error('Usage: node bench/audit-page.mjs [ROUNDS]');
  const { loading, auditing, resizes, working, layout } = median;
  const verdict = auditing <= Math.max(TARGET.ratio * loading, TARGET.seconds) ? 'met' : 'MISSED';
  const seconds = (/** @type {number} */ time) => `${time.toFixed(2)} s`;
  const cells = [name, seconds(loading), seconds(auditing), resizes, seconds(working), seconds(layout)];
  console.log(`| ${cells.join(' | ')} | ${verdict} |`);
}
await browser.close();
