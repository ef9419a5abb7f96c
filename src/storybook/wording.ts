import { ALL_KINDS } from '../review/audit/types.ts';
import { listOf, someOf } from '../review/audit/wording.ts';
import type { Report } from './protocol.ts';

export const countOf = ({ length }: readonly unknown[]): string =>
  length ? `${length} fault${length > 1 ? 's' : ''}` : 'No faults';

/** What was audited, since an all-clear says nothing of the rest. */
export function scopeOf({ request, coverage }: Report): string {
  const { widths = [], devices = [], kinds = ALL_KINDS, minTargetSize, minTextSize } = request;
  const swept = coverage.places.filter(({ device }) => device === undefined);
  const heights = [...new Set(swept.map(({ height }) => height))];
  const pointers = swept.some(({ pointer }) => pointer) ? ', by touch and with a mouse' : '';
  const screens = [...new Set(devices.map(({ name }) => name))].map((name) => {
    const sizes = devices.filter((device) => device.name === name).map(({ width, height }) => `${width} by ${height}`);
    return `${name} (${listOf(sizes)})`;
  });
  const skipped = ALL_KINDS.filter((kind) => !kinds.includes(kind));
  const sentences = [
    `Audited at widths ${widths.join(' to ')}, at height${heights.length > 1 ? 's' : ''} ${listOf(heights.map(String))}${pointers}.`,
    screens.length ? `Also on ${listOf(screens)}.` : 'Not audited on any device.',
    skipped.length > 0 && `Not checked for ${listOf(skipped)}.`,
    minTargetSize !== undefined && `Targets must be ${minTargetSize} px.`,
    minTextSize !== undefined && `Text must be ${minTextSize} px.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export const describeTrials = (tried: string[]): string => `trial changes to ${someOf(tried)} in place`;

/** Why a report may not be the whole truth about the story. */
export function caveatsOf({ isWindowless, tried }: Report, isOutdated: boolean): string[] {
  const caveats = [
    isOutdated && 'The story has changed since this audit.',
    tried.length > 0 && `Audited with ${describeTrials(tried)}. The story as it is written may have other faults.`,
    isWindowless && 'Media queries and vw were not audited: this story comes from another site, whose window is fixed.',
  ];
  return caveats.filter((caveat) => caveat !== false);
}

/** A finding's detail, as a sentence of its own. */
export const asSentence = (detail: string): string => `${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`;
