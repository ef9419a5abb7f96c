import { groupFindings } from '../review/audit/group-findings.ts';
import type { Report } from './protocol.ts';
import { countOf, scopeOf } from './wording.ts';

const escape = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&#!@:$]/g, '\\$&');

/** An audit's report, to paste into an issue or a review. */
export function toMarkdown(story: { title: string; link: string }, report: Report, isOutdated: boolean): string {
  const faults = groupFindings(report.findings);
  const paragraphs = [
    `### Layout audit: [${escape(story.title)}](<${story.link}>)`,
    escape(scopeOf(report)),
    isOutdated && 'The story has changed since this audit.',
    `${countOf(faults)}.`,
    faults
      .map(({ kind, message, findings }) => `- **${kind}**: ${escape(message)}\n  - ${escape(findings[0]!.detail)}`)
      .join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
