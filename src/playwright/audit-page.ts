import type { Page } from 'playwright-core';
import { updateBaseline } from '../cli/audit/baseline/file.ts';
import { shareOf } from '../cli/audit/baseline/ownership.ts';
import { describeError, isReload } from '../cli/audit/errors.ts';
import { NOTHING, type Visit } from '../cli/audit/examine.ts';
import { outcomeOf } from '../cli/audit/outcome.ts';
import { preflight } from '../cli/audit/preflight.ts';
import type { Target } from '../cli/audit/site.ts';
import { messageOf, UserError } from '../cli/command.ts';
import { fail } from '../core/validate/messages.ts';
import { checkOptions } from '../review/audit/options.ts';
import type { AuditOptions } from '../review/audit/types.ts';
import { checkOwnOptions, OWN_OPTIONS, type AuditPageOptions } from './options.ts';
import { resultOf } from './result.ts';
import { addToReport, siteOf } from './shared-report.ts';
import type { AuditPageResult } from './types.ts';
import { visitPage } from './visit-page.ts';

/** The messages about files are the command's, and name its flags. */
const FLAGS_AS_OPTIONS: [flag: RegExp, option: string][] = [
  [/--update-baseline/g, 'updateBaseline: true'],
  [/give --baseline another file/, 'name another file'],
  [/^--report/gm, 'report'],
  [/such as --report/, 'such as'],
];

const refuse = (problem: string): never => fail('auditPage', problem.replace(/\.$/, ''));

function refuseFiles(error: unknown): never {
  if (!(error instanceof UserError)) throw error;
  return refuse(FLAGS_AS_OPTIONS.reduce((text, [flag, option]) => text.replace(flag, option), error.message));
}

function checkAuditOptions(options: AuditOptions): void {
  try {
    checkOptions(options);
  } catch (error) {
    const all = ['onProgress', ...OWN_OPTIONS].join(', ');
    const message = messageOf(error)
      .replace('auditLayout', 'auditPage')
      .replace('signal, onProgress', `signal, ${all}`);
    throw new Error(message, { cause: error });
  }
}

/** A query may hold a token, which no report should show. */
function targetOf(page: Page, name: string | undefined): Target {
  const { pathname, hash } = new URL(page.url());
  const id = name ?? pathname + (hash.startsWith('#/') ? hash.replace(/\?.*/, '') : '');
  return { id, title: id, url: '', noun: 'screen' };
}

async function audit(page: Page, all: AuditPageOptions): Promise<AuditPageResult> {
  const { name, baseline: file, updateBaseline: updatesBaseline = false, report, mend = false, ...options } = all;
  checkAuditOptions(options);
  options.signal?.throwIfAborted();
  const target = targetOf(page, name);
  const site = siteOf([target]);
  const baseline = await preflight({ baseline: file, updatesBaseline, report }, site).catch(refuseFiles);
  const known = shareOf(baseline ?? [], site, []).faults;
  const publish = async (visit: Visit): Promise<void> =>
    report ? addToReport(report, { visit, hasBaseline: !!baseline }).catch(refuseFiles) : undefined;

  const brief = { target, options, knownFaults: () => known, proposesMends: mend, takesPictures: !!report };
  const visit = await visitPage(page, brief).catch(async (cause) => {
    options.signal?.throwIfAborted();
    const error = isReload(cause) ? 'It reloaded, or went to another page, during the audit.' : describeError(cause);
    // Or the report would go on showing how an earlier run went.
    await publish({ target, ...NOTHING, error });
    throw new Error(`rectnode: "auditPage": ${target.id} could not be audited. ${error}`, { cause });
  });
  await publish(visit);
  if (updatesBaseline) await updateBaseline(file!, outcomeOf(site, [visit], baseline)).catch(refuseFiles);
  return resultOf(updatesBaseline ? { ...visit, faults: [] } : visit);
}

/** A window has one size at a time, so the audits of one page take turns. */
const turns = new WeakMap<Page, Promise<unknown>>();

/**
 * Finds the sizes at which a Playwright page breaks, as it stands: logged in, after clicks, in a production build.
 * The real window is resized, and its size, scrolling and focus are put back. It rejects if there is nothing to audit.
 *
 * @example expect(await auditPage(page)).toEqual([]);
 */
export async function auditPage(page: Page, options: AuditPageOptions = {}): Promise<AuditPageResult> {
  if (typeof page?.setViewportSize !== 'function') refuse('the first argument is not a page. Pass Playwright’s page');
  checkOwnOptions(options);
  const start = (): Promise<AuditPageResult> => audit(page, options);
  const result = turns.get(page)?.then(start, start) ?? start();
  turns.set(page, result);
  return result;
}
