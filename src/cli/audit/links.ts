/** The addresses that open what was audited, for the report and for Markdown. */
import { relative, sep } from 'node:path';
import { faultQuery } from '../../storybook/fault-link.ts';
import type { Fault } from './compare.ts';
import type { Visit } from './examine.ts';
import type { Site } from './site.ts';
import { worstSizeOf } from './words.ts';

/** The address that opens a target, at one of its faults if it is a story. There is not always one. */
export type Linker = (visit: Visit, fault?: Fault) => string | undefined;

/** What follows a Storybook's address. */
export const queryOf = ({ target, screens }: Visit, fault?: Fault): string =>
  fault ? faultQuery(target.id, fault.worst, screens) : `?path=/story/${encodeURIComponent(target.id)}`;

/** The words of a fault's link. */
export const openingOf = ({ target: { noun } }: Visit, { worst }: Fault): string =>
  noun === 'story' ? `Open the story at ${worstSizeOf(worst)}` : `Open the ${noun}`;

const pathBetween = (from: string, to: string): string =>
  `${['.', ...relative(from, to).split(sep).filter(Boolean).map(encodeURIComponent)].join('/')}/`;

/** A folder's server is gone by the time that anyone reads the result, so a report links by way of the folder. */
export function createLinker(
  { folder }: Site,
  reportFolder: string | undefined,
  publicUrl: string | undefined,
): Linker {
  const published = publicUrl?.replace(/\/?((index|iframe)\.html)?([?#].*)?$/, '/');
  const local = folder && reportFolder && pathBetween(reportFolder, folder);
  return (visit, fault) => {
    const { id, url, noun } = visit.target;
    // No address leads to where a test had got to.
    if (noun === 'screen' || (folder && !local && !published)) return undefined;
    if (noun === 'page') {
      if (published) return published + id.slice(1);
      return local ? local + (id.slice(1) || 'index.html') : url;
    }
    return (published ?? (local ? `${local}index.html` : new URL('.', url).href)) + queryOf(visit, fault);
  };
}
