import type { Finding } from '../review/audit/types.ts';

const escape = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&#!@:$]/g, '\\$&');

export const countOf = ({ length }: readonly Finding[]): string =>
  length ? `${length} finding${length > 1 ? 's' : ''}` : 'No findings';

/** An audit's report, to paste into an issue or a review. */
export function toMarkdown(story: string, findings: readonly Finding[]): string {
  const lines = findings.map(({ kind, message }) => `- **${kind}**: ${escape(message)}\n`);
  return `### Layout audit: ${escape(story)}\n\n${countOf(findings)}.\n${lines.length ? '\n' : ''}${lines.join('')}`;
}
