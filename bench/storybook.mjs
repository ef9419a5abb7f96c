/** Times the audit of a built Storybook against only loading its stories. It needs `npm run build` first. */
import { cpus } from 'node:os';

const TARGET = 8;
const SLOWEST = 5;

/** @param {string} name */
const built = (name) => import(new URL(`../dist/cli/audit/${name}.js`, import.meta.url).href);

const { launchBrowser } = /** @type {typeof import('../src/cli/audit/browser.ts')} */ (await built('browser'));
const { load } = /** @type {typeof import('../src/cli/audit/load.ts')} */ (await built('load'));
const { readSettings } = /** @type {typeof import('../src/cli/audit/settings.ts')} */ (await built('settings'));
const { openSite } = /** @type {typeof import('../src/cli/audit/site.ts')} */ (await built('site'));
const { withTab } = /** @type {typeof import('../src/cli/audit/tab.ts')} */ (await built('tab'));
const { startClock } = /** @type {typeof import('../src/cli/audit/watchdog.ts')} */ (await built('watchdog'));
const { visit } = /** @type {typeof import('../src/cli/audit/visit.ts')} */ (await built('visit'));

/** @param {() => Promise<unknown>} work */
async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const settings = readSettings(process.argv.slice(2));
const [site, browser] = [await openSite(settings), await launchBrowser()];
const rows = [];
// The two take turns, so that whatever else the machine is doing slows both alike.
for (const target of site.targets) {
  const loading = await secondsFor(() =>
    withTab(browser, target.url, (tab) =>
      load(
        tab,
        target,
        startClock(settings.timeoutSeconds, () => {}),
      ),
    ),
  );
  const auditing = await secondsFor(async () => {
    const { error } = await visit(browser, { target, settings, knownFaults: () => [], onProgress() {} });
    if (error) throw new Error(`${target.id}: ${error}`);
  });
  rows.push({ name: target.id, loading, auditing });
}
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
await browser.close();
site.close();

const total = {
  name: `all ${rows.length} stories`,
  loading: rows.reduce((sum, row) => sum + row.loading, 0),
  auditing: rows.reduce((sum, row) => sum + row.auditing, 0),
};
console.log('| story | load and play | the same, and audit | ratio |\n| --- | --- | --- | --- |');
for (const { name, loading, auditing } of [total, ...rows.sort((a, b) => b.auditing - a.auditing).slice(0, SLOWEST)]) {
  console.log(`| ${name} | ${loading.toFixed(1)} s | ${auditing.toFixed(1)} s | ${(auditing / loading).toFixed(1)} |`);
}
console.log(`\nUnder ${TARGET} times: ${total.auditing < TARGET * total.loading ? 'met' : 'MISSED'}`);
