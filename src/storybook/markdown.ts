import { groupFindings, type FindingGroup } from '../review/audit/group-findings.ts';
import { describeCoverage } from '../review/audit/wording.ts';
import type { Offer, Report } from './protocol.ts';
import { caveatsOf, countOf, scopeOf } from './wording.ts';

interface LinkedStory {
  title: string;
  link: string;
  linkTo(fault: FindingGroup): string;
}

const escape = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&#!@:$]/g, '\\$&');

function mendLines({ jsx, reason }: Offer): string[] {
  if (!jsx) return [`  - ${escape(reason ?? '')}`];
  // A fence must be longer than any run of its sign inside it.
  const fence = '`'.repeat(Math.max(2, ...(jsx.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return ['  - Mend:', ...[`${fence}jsx`, ...jsx.split('\n'), fence].map((line) => `    ${line}`)];
}

/** An audit's report, to paste into an issue or a review. */
export function toMarkdown(
  story: LinkedStory,
  report: Report,
  isOutdated: boolean,
  offerFor: (fault: FindingGroup) => Offer | undefined,
): string {
  const faults = groupFindings(report.findings);
  function itemOf(fault: FindingGroup): string {
    const offer = offerFor(fault);
    return [
      `- **${fault.kind}**: ${escape(fault.message)} ([show it](<${story.linkTo(fault)}>))`,
      `  - ${escape(fault.findings[0]!.detail)}`,
      ...(offer ? mendLines(offer) : []),
    ].join('\n');
  }
  const paragraphs = [
    `### Layout audit: [${escape(story.title)}](<${story.link}>)`,
    `${countOf(faults)}. ${describeCoverage(report.coverage)}`,
    ...caveatsOf(report, isOutdated).map((caveat) => `> ${escape(caveat)}`),
    faults.map(itemOf).join('\n'),
    escape([scopeOf(report), ...report.coverage.unseen].join(' ')),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
