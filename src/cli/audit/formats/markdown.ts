import { createLinker, openingOf, queryOf, type Linker } from '../links.ts';
import type { Outcome } from '../outcome.ts';
import { describeLook, describeMends, hasSlack, plain, plainLines, tallyOf, TIGHTEN, verdictOf } from '../words.ts';
import { sectionsOf, type Entry } from './listing.ts';

/** Markdown's own marks, and what GitHub makes into a mention, an emoji, a formula or a link. */
const MARKS = /[\\`*_[\]<>|~&#!@$]|:(?! |$)|(?<=www)\./gi;

const asText = (text: string): string => plain(text).replace(MARKS, '\\$&');

const escapeInUrl = (sign: string): string => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`;

/** No text in it can end it. */
function fenced(code: string): string[] {
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return [`${fence}jsx`, ...plainLines(code), fence];
}

/** A folder that is published nowhere has no address, so the reader is given the part that follows one. */
function linkOf({ visit, fault }: NonNullable<Entry['source']>, linkTo: Linker): string[] {
  const link = linkTo(visit, fault);
  if (link) return [`[${openingOf(visit, fault)}](${link.replace(/[\s()<>\\]/g, escapeInUrl)})`];
  return visit.target.noun === 'story'
    ? [`To see it, put \`${queryOf(visit, fault)}\` after your Storybook's address.`]
    : [];
}

function lineOf({ status, kind, text, detail, mend, source }: Entry, linkTo: Linker): string {
  const points = [
    ...(detail ? [asText(detail)] : []),
    ...(source ? linkOf(source, linkTo) : []),
    ...(mend ? [[asText(mend.text), ...(mend.code ? fenced(mend.code) : [])].join('\n    ')] : []),
  ];
  return [`- **${status}** ${asText(kind ? `${kind}: ${text}` : text)}`, ...points].join('\n  - ');
}

export function formatMarkdown(outcome: Outcome, isVerbose = false, publicUrl?: string): string {
  const linkTo = createLinker(outcome.site, undefined, publicUrl);
  return [
    `## Layout audit: ${asText(outcome.site.name)}`,
    `**${verdictOf(outcome)}** ${tallyOf(outcome).join(', ')}. ${describeLook(outcome, isVerbose)}`,
    ...[describeMends(outcome) ?? []].flat(),
    ...(hasSlack(outcome) ? [TIGHTEN] : []),
    ...sectionsOf(outcome, isVerbose).flatMap(({ heading, entries }) => [
      `### ${asText(heading)}`,
      entries.map((entry) => lineOf(entry, linkTo)).join('\n'),
    ]),
  ].join('\n\n');
}
