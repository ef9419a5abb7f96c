/** The audit of one story or page, from an empty tab to its faults. */
import { stripVTControlCharacters } from 'node:util';
import type { Browser } from 'playwright-core';
import { WINDOW_HEIGHT } from '../../review/audit/audit-window.ts';
import { checkOptions } from '../../review/audit/options.ts';
import { ALL_KINDS, type AuditOptions, type Finding } from '../../review/audit/types.ts';
import { AUDITED_DEVICES } from '../../storybook/protocol.ts';
import { messageOf } from '../command.ts';
import type { KnownFault } from './baseline/format.ts';
import { compare, type Fault, type Mended } from './compare.ts';
import { injectAuditor } from './inject.ts';
import { checkHealth, load } from './load.ts';
import { takePicture } from './picture.ts';
import type { Screens, Settings } from './settings.ts';
import type { Target } from './site.ts';
import { withTab, type Tab } from './tab.ts';
import { withWatchdog } from './watchdog.ts';

export interface Visit {
  target: Target;
  /** What its nodes are called. */
  nodes: string[];
  findings: Finding[];
  faults: Fault[];
  mended: Mended[];
  /** What it was audited on. If it was not, one of the next two says why. */
  screens?: Screens;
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

const DEFAULT_SCREENS: Screens = {
  widths: [320, 2560],
  heights: [WINDOW_HEIGHT],
  devices: AUDITED_DEVICES,
  kinds: ALL_KINDS,
};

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

async function auditIn(tab: Tab, { target, settings, knownFaults, onProgress }: Errand): Promise<Visit> {
  const { timeoutSeconds } = settings;
  const task = target.noun === 'story' ? 'load and finish playing' : 'load';
  const loaded = await withWatchdog(timeoutSeconds, `it did not ${task}`, () => load(tab, target));
  if ('skipped' in loaded) return { target, ...NOTHING, ...loaded };

  return withWatchdog(timeoutSeconds, 'the page hung during the audit, with no progress', async (isAlive) => {
    const { disable: _, ...parameters } = loaded.parameters;
    const stated = Object.entries(parameters).filter(([, value]) => value !== undefined);
    const options = { ...DEFAULT_SCREENS, ...Object.fromEntries(stated), ...settings.screens };
    checkParameters(options);
    const earlierErrors = tab.uncaught.length;
    const auditor = await injectAuditor(tab, (done) => (isAlive(), onProgress(done)));
    // A scene that throws at some width is unmounted. That, and not what the audit made of it, is the news.
    const findings = await auditor
      .evaluate((own, asked) => own.audit(asked), options)
      .finally(() => checkHealth(tab, target, earlierErrors));
    if (!findings) return { target, ...NOTHING, skipped: 'no nodes outside a DeviceMatrix' };

    const nodes = await auditor.evaluate((own) => own.nodeNames());
    const { faults, mended } = compare(findings, knownFaults(nodes), options);
    for (const fault of settings.report === undefined ? [] : faults) {
      fault.picture = await takePicture(tab, auditor, fault, findings, options);
      isAlive();
    }
    return { target, nodes, findings, faults, mended, screens: options };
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
