/** Draws a set of scenes on five screens, to label them by: `node test/slow/verdict/sheets.mjs NAME FOLDER`. It audits nothing. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../../scripts/lib/browsers.mjs';
import { bundle } from '../../../scripts/lib/bundle.mjs';
import { htmlPage, serve } from '../../../scripts/lib/serve.mjs';

const [set, folder] = process.argv.slice(2);
if (!set || !folder) throw new Error('Give the NAME of a NAME.scenes.tsx, and a folder for its sheets.');

const { code } = await bundle(fileURLToPath(new URL('sheet-page.tsx', import.meta.url)));
const origin = await serve({ '/': htmlPage(''), '/page.js': code });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1850, height: 1930 } });
await page.goto(origin);
for (
  let sheet = 0;
  await page.evaluate(`import('/page.js').then((own) => own.showSheet(${JSON.stringify(set)}, ${sheet}))`);
  sheet++
) {
  const path = join(folder, `${set}-${sheet + 1}.png`);
  await page.screenshot({ path });
  console.log(path);
}
await browser.close();
