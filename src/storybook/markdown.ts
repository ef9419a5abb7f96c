import { groupFindings, type FindingGroup } from '../review/audit/group-findings.ts';
import { describeCoverage } from '../review/audit/wording.ts';
import type { Report } from './protocol.ts';
import { caveatsOf, countOf, scopeOf } from './wording.ts';

interface LinkedStory {
  title: string;
  link: string;
  linkTo(fault: FindingGroup): string;
}

const escape = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&#!@:$]/g, '\\$&');

/** An audit's report, to paste into an issue or a review. */
export function toMarkdown(story: LinkedStory, report: Report, isOutdated: boolean): string {
  const faults = groupFindings(report.findings);
  const itemOf = (fault: FindingGroup): string =>
    `- **${fault.kind}**: ${escape(fault.message)} ([show it](<${story.linkTo(fault)}>))\n` +
    `  - ${escape(fault.findings[0]!.detail)}`;
  const paragraphs = [
    `### Layout audit: [${escape(story.title)}](<${story.link}>)`,
    `${countOf(faults)}. ${describeCoverage(report.coverage)}`,
    ...caveatsOf(report, isOutdated).map((caveat) => `> ${escape(caveat)}`),
    faults.map(itemOf).join('\n'),
    escape([scopeOf(report), ...report.coverage.unseen].join(' ')),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
