/** The audit of one story or page, from an empty tab to its faults. */
import type { Browser } from 'playwright-core';
import { checkOptions, DEFAULTS } from '../../review/audit/options.ts';
import type { AuditOptions, Coverage } from '../../review/audit/types.ts';
import { count } from '../../review/audit/wording.ts';
import { messageOf } from '../command.ts';
import type { KnownFault } from './baseline/format.ts';
import type { Mended } from './compare.ts';
import { drive, type Driver } from './drive.ts';
import { describeError, isReload, withoutCaller } from './errors.ts';
import { elaborate, examine, NOTHING, type Visit } from './examine.ts';
import { checkHealth, load } from './load.ts';
import type { Settings } from './settings.ts';
import { FEW_NODES } from './settle.ts';
import type { Target } from './site.ts';
import { withTab, type Tab } from './tab.ts';
import { startClock, withWatchdog, type Clock } from './watchdog.ts';

interface Errand {
  target: Target;
  settings: Settings;
  /** What the baseline holds for the target, given what its nodes are called. */
  knownFaults(nodes: string[]): KnownFault[];
  onProgress(done: number): void;
}

export function checkParameters(options: AuditOptions): void {
  try {
    checkOptions(options);
  } catch (error) {
    const problem = withoutCaller(messageOf(error)).replace('signal, onProgress', 'disable');
    throw new Error(`In parameters.rectnode, ${problem}`, { cause: error });
  }
}

/** For how long after it began to load a page may still be changing by a timer, in ms. */
const GRACE = 10_000;

/**
 * A page that loads late looks like one that has been mended. So before any known fault is called that, the page is
 * given longer: all the time that there is, if the fault's nodes have not come.
 */
async function untilLate(mended: Mended[], { call }: Driver, clock: Clock): Promise<void> {
  for (;;) {
    const names = await call('glance');
    const haveCome = mended.every(({ nodes }) => nodes.every((name) => names.includes(name)));
    if ((haveCome && clock.elapsed() > GRACE) || !(await clock.wait(200))) return;
  }
}

const FIRST_SCREEN = 'To audit a screen behind a click or a login, call auditPage from rectnode/playwright in a test.';

/** The command does not click, so of an app it sees only how it opens. */
function reachOf({ noun }: Target, { nodes }: Coverage): string[] {
  if (noun === 'story') return [];
  const seen = nodes <= FEW_NODES ? `, which has only ${count(nodes, 'node')}` : '';
  return [`Only its first screen was audited${seen}. ${FIRST_SCREEN}`];
}

async function auditIn(tab: Tab, { target, settings, knownFaults, onProgress }: Errand): Promise<Visit> {
  const { timeoutSeconds } = settings;
  const task = target.noun === 'story' ? 'load and finish playing' : 'load';
  let isAlive = (): void => {};
  const clock = startClock(timeoutSeconds, () => isAlive());
  const watched = <Result>(complaint: string, work: () => Promise<Result>): Promise<Result> =>
    withWatchdog(timeoutSeconds, complaint, (alive) => ((isAlive = alive), work()));

  const loaded = await watched(`it did not ${task}`, () => load(tab, target, clock));
  if ('skipped' in loaded) return { target, ...NOTHING, ...loaded };

  return watched('the page hung during the audit, with no progress', async () => {
    const { disable: _, ...parameters } = loaded.parameters;
    const stated = Object.entries(parameters).filter(([, value]) => value !== undefined);
    const { widths, devices, kinds } = DEFAULTS;
    const options = { widths, devices, kinds, ...Object.fromEntries(stated), ...settings.screens };
    checkParameters(options);
    const earlierErrors = tab.uncaught.length;
    const driver = await drive(tab, { onProgress: (done) => (isAlive(), onProgress(done)) });
    await driver.call('open');
    const { proposesMends, report } = settings;
    const brief = { target, options, knownFaults, proposesMends, takesPictures: report !== undefined };
    // A scene that throws at some width is unmounted. That, and not what the audit made of it, is the news.
    const audit = (): Promise<Visit> => examine(driver, brief).finally(() => checkHealth(tab, target, earlierErrors));

    let visit = await audit();
    if (visit.mended.length > 0) {
      await untilLate(visit.mended, driver, clock);
      visit = await audit();
    }
    const { coverage } = visit;
    if (coverage) coverage.unseen = [...loaded.unseen, ...coverage.unseen, ...reachOf(target, coverage)];
    await elaborate(driver, visit, brief, isAlive);
    return visit;
  });
}

/** It never rejects: one target's trouble must not stop the others. */
export function visit(browser: Browser, errand: Errand): Promise<Visit> {
  const { target } = errand;
  const attempt = (): Promise<Visit> => withTab(browser, target.url, (tab) => auditIn(tab, errand));
  return (
    attempt()
      // A development server reloads the page once, when it first meets a dependency.
      .catch((error) => (isReload(error) ? attempt() : Promise.reject(error)))
      .catch((error) => ({ target, ...NOTHING, error: describeError(error) }))
  );
}
