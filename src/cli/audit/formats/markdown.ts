import type { Outcome } from '../outcome.ts';
import { describeLook, hasSlack, plain, tallyOf, TIGHTEN, verdictOf } from '../words.ts';
import { sectionsOf, type Entry } from './listing.ts';

/** Markdown's own marks, and what GitHub makes into a mention, an emoji, a formula or a link. */
const MARKS = /[\\`*_[\]<>|~&#!@$]|:(?! )|(?<=www)\./gi;

const asText = (text: string): string => plain(text).replace(MARKS, '\\$&');

const lineOf = ({ status, kind, text, detail }: Entry): string =>
  `- **${status}** ${asText(kind ? `${kind}: ${text}` : text)}` + (detail ? `\n  - ${asText(detail)}` : '');

export function formatMarkdown(outcome: Outcome, isVerbose = false): string {
  return [
    `## Layout audit: ${asText(outcome.site.name)}`,
    `**${verdictOf(outcome)}** ${tallyOf(outcome).join(', ')}. ${describeLook(outcome, isVerbose)}`,
    ...(hasSlack(outcome) ? [TIGHTEN] : []),
    ...sectionsOf(outcome, isVerbose).flatMap(({ heading, entries }) => [
      `### ${asText(heading)}`,
      entries.map(lineOf).join('\n'),
    ]),
  ].join('\n\n');
}
