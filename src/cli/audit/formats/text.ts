import type { Outcome } from '../outcome.ts';
import { describeLook, hasSlack, plain, tallyOf, TIGHTEN, verdictOf } from '../words.ts';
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

const lineOf = ({ status, kind, text, detail }: Entry): string =>
  `  ${paint(STYLES[status], status.padEnd(8))}  ${plain(kind ? `${kind}: ${text}` : text)}` +
  (detail ? `\n${' '.repeat(12)}${paint(DIM, plain(detail))}` : '');

export function formatText(outcome: Outcome, isVerbose = false): string {
  const sections = sectionsOf(outcome, isVerbose).map(({ heading, entries }) =>
    [paint(BOLD, plain(heading)), ...entries.map(lineOf)].join('\n'),
  );
  const summary = `${describeLook(outcome, isVerbose)}\n${paint(BOLD, verdictOf(outcome))} ${tallyOf(outcome).join(', ')}.`;
  return [...sections, hasSlack(outcome) ? `${summary}\n${TIGHTEN}` : summary].join('\n\n');
}
