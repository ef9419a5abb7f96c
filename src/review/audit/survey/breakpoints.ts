import { paddingRect, sidesOf, styleOf } from '../../../dom/measure/boxes.ts';
import type { Size } from '../screen/host.ts';
import { rulesIn } from './style-rules.ts';

/*
 * A query can change any style at one width, with nothing to show for it on either side. So each frame notes how far
 * past every breakpoint the screen and each container are, and a span is cut wherever one of them crosses.
 * The conditions of `when` are queries too, in the library's own sheet.
 */

/** A number that a query compares a size or a shape with. */
export interface Breakpoint {
  /** Whose size it is. */
  of: 'window' | 'container';
  /** `ratio` is width over height. `unknown` could be anything, as for `calc()`, so no two widths are alike. */
  measure: 'width' | 'height' | 'ratio' | 'unknown';
  value: number;
  unit: string;
  /** A size that is exactly on it counts as larger (1), as smaller (-1), or as neither. */
  tie: number;
}

const FEATURE = /\(([^()]*(?:width|height|-size|aspect-ratio|orientation)(?:[^()]|\([^()]*\))*)\)/g;
const NUMBER = /(\d*\.?\d+)(?:\s*\/\s*(\d*\.?\d+))?([a-z]*)/g;

/** `before` and `after` are a feature's text on each side of a number. */
function tieOf(before: string, after: string): number {
  if (/^min-|(<|>=)\s*$/.test(before) || /^\s*(<=|>(?!=))/.test(after)) return 1;
  return /^max-|(>|<=)\s*$/.test(before) || /^\s*[<>]/.test(after) ? -1 : 0;
}

function parseCondition(condition: string, of: Breakpoint['of']): Breakpoint[] {
  return [...condition.matchAll(FEATURE)].flatMap(([, feature = '']): Breakpoint[] => {
    if (/device-|--/.test(feature)) return [];
    if (feature.includes('orientation')) return [{ of, measure: 'ratio', value: 1, unit: '', tie: -1 }];
    const measure = feature.includes('ratio') ? 'ratio' : /height|block-size/.test(feature) ? 'height' : 'width';
    return [...feature.matchAll(NUMBER)].map(({ 0: text, 1: number, 2: divisor = 1, 3: unit = '', index }) => ({
      of,
      measure: /^(px|r?em|)$/.test(unit) && !/\(.*[-+*,]/.test(feature) ? measure : 'unknown',
      value: Number(number) / Number(divisor),
      unit,
      tie: tieOf(feature.slice(0, index), feature.slice(index + text.length)),
    }));
  });
}

export const breakpointsOfMedia = ({ mediaText }: MediaList): Breakpoint[] => parseCondition(mediaText, 'window');

/** Every size at which the styles of a scene can change. */
export function breakpointsIn(sheets: readonly CSSStyleSheet[]): Breakpoint[] {
  const all = [
    ...sheets.flatMap(({ media }) => breakpointsOfMedia(media)),
    ...sheets.flatMap(rulesIn).flatMap((rule) => {
      if ('media' in rule) return breakpointsOfMedia((rule as CSSMediaRule).media);
      const isContainerRule = rule.constructor.name === 'CSSContainerRule';
      return isContainerRule ? parseCondition((rule as CSSContainerRule).conditionText, 'container') : [];
    }),
  ];
  return [...new Map(all.map((breakpoint) => [JSON.stringify(breakpoint), breakpoint])).values()];
}

/** What `em` and `rem` are in a media query. */
const INITIAL_FONT_SIZE = 16;

/** By how many px a size is past a breakpoint. Where that cannot be known, it is the size itself, as text. */
export type Lead = number | string;

/** Equal for two lists of leads under which the same queries hold. */
export const sidesOfLeads = (leads: readonly Lead[]): string =>
  leads.map((lead) => (typeof lead === 'number' ? Math.sign(lead) : lead)).join();

/** Less than any two sizes differ by, in px. */
const HAIR = 1e-3;

function leadsFor(breakpoints: Breakpoint[], width: number, height: number, pxPer: (unit: string) => number): Lead[] {
  return breakpoints.map(({ measure, value, unit, tie }) => {
    if (measure === 'unknown') return `${width}x${height}`;
    const px = value * (unit.endsWith('em') ? pxPer(unit) : 1);
    return (measure === 'ratio' ? (width / height - value) * height : { width, height }[measure] - px) || tie * HAIR;
  });
}

/** How a size of the window stands to each media query. */
export function windowLeads(breakpoints: Breakpoint[], { width, height }: Size): Lead[] {
  const own = breakpoints.filter(({ of }) => of === 'window');
  return leadsFor(own, width, height, () => INITIAL_FONT_SIZE);
}

/** How an element stands to each container query. */
export function containerLeads(breakpoints: Breakpoint[], container: Element): Lead[] {
  const own = breakpoints.filter(({ of }) => of === 'container');
  if (!own.length) return [];
  const { width, height } = paddingRect(container);
  const { top, right, bottom, left } = sidesOf(container, 'padding-%');
  const fontSize = (unit: string): number =>
    parseFloat(styleOf(unit === 'rem' ? container.ownerDocument.documentElement : container).fontSize);
  return leadsFor(own, width - left - right, height - top - bottom, fontSize);
}
