import type { Identifier } from '@mdn/browser-compat-data';
import { bcd, type Feature } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = bcd.css as Record<string, Identifier>;

/** MDN files some functions under the type that they give, and some units together. */
const FUNCTIONS = [types!, types!.color, types!.gradient, types!.image, types!['transform-function']] as Identifier[];
const UNITS: [RegExp, string][] = [
  [/\dcq([whib]|min|max)\b/, 'container_query_length_units'],
  [/\d[sld]v([whib]|min|max)\b/, 'viewport_percentage_units_small'],
  [/\dr?lh\b/, 'lh'],
];

/** What has a prefix is meant for some browsers only. */
const entry = (group: Identifier | undefined, key: string): Identifier | undefined =>
  group && !key.startsWith('-webkit-') && Object.hasOwn(group, key) ? (group[key] as Identifier) : undefined;

/** A property, and the keywords of its value. */
export function* declarationFeatures(property: string, value: string): Generator<Feature> {
  const data = entry(properties, property);
  if (!data) return;
  yield [property, data];
  for (const word of value.match(/[a-z][a-z-]+/g) ?? []) yield [`${property}: ${word}`, entry(data, word)];
}

/** What a piece of CSS uses. It need not parse, since the source builds its rules from parts. */
export function* cssFeatures(text: string): Generator<Feature> {
  for (const [, name] of text.matchAll(/@([a-z-]+)/g)) yield [`@${name}`, entry(atRules, name!)];
  for (const [, name] of text.matchAll(/:([a-z-]+)/g)) yield [`:${name}`, entry(selectors, name!)];
  for (const [, name] of text.matchAll(/(?<![:\w-])([a-z][a-z\d-]*)\(/g)) {
    yield [`${name}()`, FUNCTIONS.map((group) => entry(group, name!)).find(Boolean)];
  }
  for (const [, property, value] of text.matchAll(/[{;]\s*([a-z-]+)\s*:([^;{}]*)/g)) {
    yield* declarationFeatures(property!, value!);
  }
  for (const [unit, key] of UNITS) if (unit.test(text)) yield [key.replaceAll('_', ' '), entry(types!.length, key)];
  if (/(^|[{};,]\s*)&[\s.:[>][^{};]*\{/.test(text)) yield ['nesting', selectors!.nesting];
  if (/\brevert-layer\b/.test(text)) yield ['revert-layer', entry(types!.global_keywords, 'revert-layer')];
}
