/** What went wrong in a page, in words for someone who did not see the call that failed. */
import { stripVTControlCharacters } from 'node:util';
import { messageOf } from '../command.ts';

const LONGEST_ERROR = 300;

/** Whoever reads the message has not called `auditLayout`. */
export const withoutCaller = (message: string): string => message.replace(/^rectnode: "auditLayout": /, '');

export const isReload = (error: unknown): boolean => /context was destroyed/.test(messageOf(error));

/** The first paragraph of an error, without Playwright's name for the call that passed it on. */
export function describeError(error: unknown): string {
  if (isReload(error)) return 'It keeps reloading, or going to another page.';
  const [paragraph = ''] = stripVTControlCharacters(messageOf(error)).split(/\n\s*(?:\n|at |Call log:)/);
  const text = withoutCaller(paragraph.replace(/^\w+\.\w+: (\w*Error: )?/, ''));
  return text.length > LONGEST_ERROR ? `${text.slice(0, LONGEST_ERROR)}…` : text || 'It failed, with no message.';
}
