import type { Outcome } from '../outcome.ts';
import { describeLook, describeMends, hasSlack, plain, plainLines, tallyOf, TIGHTEN, verdictOf } from '../words.ts';
import { sectionsOf, type Entry } from './listing.ts';

const [RED, GREEN, DIM, BOLD] = [31, 32, 2, 1];

const STYLES: Record<Entry['status'], number> = {
  error: RED,
  new: RED,
  widened: RED,
  known: DIM,
  skipped: DIM,
  stale: DIM,
  unseen: DIM,
  meant: DIM,
  mended: GREEN,
  narrowed: GREEN,
};

const paint = (style: number, text: string): string =>
  process.stdout.hasColors?.() ? `\x1b[${style}m${text}\x1b[0m` : text;

function lineOf({ status, kind, text, detail, mend }: Entry): string {
  const below = [
    ...(detail ? [paint(DIM, plain(detail))] : []),
    ...(mend ? [plain(mend.text)] : []),
    ...(mend?.code ? plainLines(mend.code).map((line) => `  ${paint(GREEN, line)}`) : []),
  ];
  const first = `  ${paint(STYLES[status], status.padEnd(8))}  ${plain(kind ? `${kind}: ${text}` : text)}`;
  return [first, ...below].join(`\n${' '.repeat(12)}`);
}

export function formatText(outcome: Outcome, isVerbose = false): string {
  const sections = sectionsOf(outcome, isVerbose).map(({ heading, entries }) =>
    [paint(BOLD, plain(heading)), ...entries.map(lineOf)].join('\n'),
  );
  const summary = [
    describeLook(outcome, isVerbose),
    describeMends(outcome),
    `${paint(BOLD, verdictOf(outcome))} ${tallyOf(outcome).join(', ')}.`,
    hasSlack(outcome) && TIGHTEN,
  ];
  return [...sections, summary.filter(Boolean).join('\n')].join('\n\n');
}
