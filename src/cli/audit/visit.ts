/** The audit of one story or page, from an empty tab to its faults. */
import { stripVTControlCharacters } from 'node:util';
import type { Browser, JSHandle } from 'playwright-core';
import { checkOptions, DEFAULTS } from '../../review/audit/options.ts';
import type { AuditOptions, Coverage, Finding } from '../../review/audit/types.ts';
import { count } from '../../review/audit/wording.ts';
import { messageOf } from '../command.ts';
import type { KnownFault } from './baseline/format.ts';
import { compare, type Fault, type Mended } from './compare.ts';
import { injectAuditor } from './inject.ts';
import { checkHealth, load } from './load.ts';
import type { Auditor } from './page/auditor.ts';
import { takePicture } from './picture.ts';
import type { Screens, Settings } from './settings.ts';
import { FEW_NODES } from './settle.ts';
import type { Target } from './site.ts';
import { withTab, type Tab } from './tab.ts';
import { startClock, withWatchdog, type Clock } from './watchdog.ts';

export interface Visit {
  target: Target;
  /** What its nodes are called. */
  nodes: string[];
  findings: Finding[];
  faults: Fault[];
  mended: Mended[];
  /** What it was audited on. If it was not, `error` or `skipped` says why. */
  screens?: Screens;
  coverage?: Coverage;
  error?: string;
  skipped?: string;
}

interface Errand {
  target: Target;
  settings: Settings;
  /** What the baseline holds for the target, given what its nodes are called. */
  knownFaults(nodes: string[]): KnownFault[];
  onProgress(done: number): void;
}

const NOTHING = { nodes: [], findings: [], faults: [], mended: [] };

const LONGEST_ERROR = 300;

/** Whoever reads the message has called no function. */
const withoutCaller = (message: string): string => message.replace(/^rectnode: "auditLayout": /, '');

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
async function untilLate(mended: Mended[], auditor: JSHandle<Auditor>, clock: Clock): Promise<void> {
  for (;;) {
    const names = await auditor.evaluate((own) => own.glance());
    const haveCome = mended.every(({ nodes }) => nodes.every((name) => names.includes(name)));
    if ((haveCome && clock.elapsed() > GRACE) || !(await clock.wait(200))) return;
  }
}

const FIRST_SCREEN = 'To audit a screen behind a click or a login, give it a story or an address of its own.';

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
    const auditor = await injectAuditor(tab, (done) => (isAlive(), onProgress(done)));

    const audit = async (): Promise<Visit> => {
      // A scene that throws at some width is unmounted. That, and not what the audit made of it, is the news.
      const told = await auditor
        .evaluate((own, asked) => own.audit(asked), options)
        .finally(() => checkHealth(tab, target, earlierErrors));
      if (!told) return { target, ...NOTHING, skipped: 'no nodes outside a DeviceMatrix' };
      const { findings, nodes } = told;
      const unseen = [...loaded.unseen, ...told.coverage.unseen, ...reachOf(target, told.coverage)];
      const screens = { ...options, places: told.coverage.places };
      const coverage = { ...told.coverage, unseen };
      return { target, nodes, findings, coverage, screens, ...compare(findings, knownFaults(nodes), screens) };
    };

    let visit = await audit();
    if (visit.mended.length > 0) {
      await untilLate(visit.mended, auditor, clock);
      visit = await audit();
    }
    for (const fault of settings.report === undefined ? [] : visit.faults) {
      fault.picture = await takePicture(tab, auditor, fault, visit.findings, visit.screens!);
      isAlive();
    }
    return visit;
  });
}

const isReload = (error: unknown): boolean => /context was destroyed/.test(messageOf(error));

/** The first paragraph of an error, without Playwright's name for the call that passed it on. */
function describeError(error: unknown): string {
  if (isReload(error)) return 'It keeps reloading, or going to another page.';
  const [paragraph = ''] = stripVTControlCharacters(messageOf(error)).split(/\n\s*(?:\n|at |Call log:)/);
  const text = withoutCaller(paragraph.replace(/^\w+\.\w+: (\w*Error: )?/, ''));
  return text.length > LONGEST_ERROR ? `${text.slice(0, LONGEST_ERROR)}…` : text || 'It failed, with no message.';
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
