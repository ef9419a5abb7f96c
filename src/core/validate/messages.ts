import type { Report, Rule } from './rules.ts';

/** Like JSON, but NaN stays NaN. It stops at two levels, so a cyclic value is safe. */
export function show(value: unknown, depth = 2): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value !== 'object' || !value || !depth) return String(value);
  const isArray = Array.isArray(value);
  const items = Object.entries(value).map(([key, item]) => (isArray ? '' : `${key}: `) + show(item, depth - 1));
  return isArray ? `[${items.join(', ')}]` : `{${items.join(', ')}}`;
}

/** For each prop, those that say the same thing in another spelling. */
export const RIVALS: Record<string, string[] | undefined> = {
  anchorMin: ['anchor'],
  anchorMax: ['anchor'],
  sizeDelta: ['width', 'height'],
  offsetMin: ['width', 'height', 'sizeDelta', 'anchoredPosition'],
  offsetMax: ['width', 'height', 'sizeDelta', 'anchoredPosition'],
  rows: ['columns'],
};

function describeClash(props: Record<string, unknown>, key: string): string {
  if (key === 'scaleMode') return 'which needs a size to scale from. Add referenceSize';
  if (key === 'maxScale') return `but minScale is ${show(props.minScale)}, and wins. Swap them`;
  if (key === 'fit') return 'but it needs aspectRatio';
  if (key === 'width' || key === 'height') return 'but the anchors stretch it. Use inset';
  const rival = RIVALS[key]?.find((other) => props[other] != null);
  return rival ? `but ${rival} says that too. Remove one` : `but anchorMax is ${show(props.anchorMax)}. Swap them`;
}

/** What a `Report` heard, in words: the prop, its value and the cure. */
export function describeFault(props: object, key: string, broken?: Rule): string {
  const values = props as Record<string, unknown>;
  const why = broken ? `. Use ${broken.expected}` : `, ${describeClash(values, key)}`;
  return `${key} is ${show(values[key])}${why}`;
}

export function fail(name: unknown, problem: string): never {
  throw new RangeError(`rectnode: ${name ? `${show(name)}: ` : ''}${problem}.`);
}

/** The report of a function, which throws. A component's warns, and the prop is left out. */
export const throwFault: Report = (props: { name?: unknown }, key, broken) =>
  fail(props.name, describeFault(props, key, broken));
