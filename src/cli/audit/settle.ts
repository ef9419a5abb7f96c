/** Waits for a page that has loaded to finish loading. */
import { setTimeout as sleep } from 'node:timers/promises';
import { NODE } from '../../dom/node/parts.ts';
import { glimpse } from './page/loading.ts';
import type { Target } from './site.ts';
import type { Tab } from './tab.ts';
import type { Clock } from './watchdog.ts';

/** No more nodes than this may be only a loading screen, or a title. */
export const FEW_NODES = 5;

/** In ms. Requests that keep coming for longer than the first are polling, unless one then takes the second. */
const [POLLING, SLOW] = [3000, 1000];

/** Whether the requests ended in time. */
async function untilQuiet({ frame, pending }: Tab, clock: Clock): Promise<boolean> {
  for (let end = Date.now() + POLLING; ;) {
    while (pending.size > 0 && Date.now() < end) await sleep(20);
    const [open, since] = [[...pending], Date.now()];
    while (open.some((request) => pending.has(request))) if (!(await clock.wait(20))) return false;
    if (Date.now() > since + SLOW) end = Date.now() + POLLING;
    // What has arrived is rendered by now, and may have asked for more.
    await frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    if (pending.size === 0 || Date.now() >= end) return true;
  }
}

/** Throws if it still looks like a loading screen when the time is up. Returns what the audit should own up to. */
export async function untilSettled(tab: Tab, { noun }: Target, clock: Clock): Promise<string[]> {
  for (;;) {
    const isQuiet = await untilQuiet(tab, clock);
    const { nodes, sign } = await tab.frame.evaluate(glimpse, NODE);
    const isThin = nodes <= FEW_NODES;
    if (!isQuiet) {
      const [request] = tab.pending;
      const open = `its request for ${request ? new URL(request.url()).pathname : 'data'} did not end`;
      if (isThin || sign) throw clock.overdue(open);
      return [`It was audited as it stood: ${open}.`];
    }
    if (!isThin || !sign) return [];
    if (await clock.wait(100)) continue;
    // A story may be of the loading screen itself.
    if (noun === 'page') throw clock.overdue(`it did not stop showing ${sign}`);
    return [`It never stopped showing ${sign}, so that is what was audited.`];
  }
}
