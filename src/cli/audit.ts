import { updateBaseline } from './audit/baseline/file.ts';
import { withBrowser } from './audit/browser.ts';
import { formatJson } from './audit/formats/json.ts';
import { formatMarkdown } from './audit/formats/markdown.ts';
import { formatText } from './audit/formats/text.ts';
import { hasNewFaults, isComplete, outcomeOf, type Outcome } from './audit/outcome.ts';
import { preflight } from './audit/preflight.ts';
import { writeReport } from './audit/report/write.ts';
import { readSettings, type Format } from './audit/settings.ts';
import { openSite } from './audit/site.ts';
import { visitAll } from './audit/visit-all.ts';
import { count, describeGaps, describeOtherSites, describeRemoved, plain } from './audit/words.ts';
import { EXIT, UserError, type ExitStatus } from './command.ts';

export const help = `Usage: rectnode audit <URL or folder> [flags]

Finds the window sizes at which layouts break: in every story of a Storybook,
running or built, or in one page.

What to audit (a flag overrides a story's parameters.rectnode)
  --widths 320-2560      Every whole width in this range, in px
  --heights 700,900      The heights to try those widths at (default: 700,
                         and each side of any height that a "when" names)
  --devices all          all, none, or names such as "Phone,Tablet"
  --stories GLOB         Only stories whose id, title or title/name matches

What to write
  --format text          text, json or markdown, on stdout
  --mend                 Also give the props that mend each fault, proved on the page.
                         It edits nothing
  --verbose              Also list what was passed over as meant
  --report DIR           Also write DIR/index.html, with a picture of each fault
  --public-url URL       Where the site is published, for each fault's link
  --baseline FILE        Let the faults in this file pass
  --update-baseline      Record this run's faults in that file, and list what is removed

How to run
  --timeout 30           Seconds for a story or page to load, play and fetch its data
  --jobs 1               How many stories to audit at once

It needs playwright-core, and Chrome or Chromium. CHROME_PATH chooses which.

Exit status: 0 for no new fault, 1 for new faults, 2 if anything could not be audited.`;

const FORMATTERS: Record<Format, (outcome: Outcome, isVerbose: boolean, publicUrl?: string) => string> = {
  text: formatText,
  json: formatJson,
  markdown: formatMarkdown,
};

async function record(outcome: Outcome, file: string): Promise<void> {
  const { faults, removed } = await updateBaseline(file, outcome);
  if (removed.length > 0) console.error(`Removed from ${file}:`);
  for (const fault of removed) console.error(`  ${plain(describeRemoved(fault))}`);
  console.error(`Wrote ${count(faults.length, 'fault')} to ${file}`);
}

export async function run(args: string[]): Promise<ExitStatus> {
  const settings = readSettings(args);
  const { baseline: file, updatesBaseline, report } = settings;
  const site = await openSite(settings);
  const audit = async (): Promise<Outcome> => {
    const baseline = await preflight(settings, site);
    const visits = await withBrowser((browser, signal) => visitAll(browser, site, settings, baseline, signal));
    return outcomeOf(site, visits, baseline);
  };
  const outcome = await audit().finally(site.close);

  console.log(FORMATTERS[settings.format](outcome, settings.isVerbose, settings.publicUrl));
  if (report !== undefined)
    console.error(`Wrote the report to ${await writeReport(report, outcome, settings.publicUrl)}`);

  if (!isComplete(outcome)) {
    const problem = describeGaps(outcome);
    throw new UserError(updatesBaseline ? `${problem} The baseline is left as it was.` : problem);
  }
  if (updatesBaseline) await record(outcome, file!);
  if (updatesBaseline || !hasNewFaults(outcome)) return EXIT.ok;
  if (outcome.otherSites.length > 0) console.error(plain(describeOtherSites(outcome)));
  return EXIT.faults;
}
