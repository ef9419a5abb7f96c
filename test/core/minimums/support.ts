import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';

/** Vite would take seconds to turn the 15 MB of JSON into a module. */
export const bcd: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Something that the source uses, and MDN's entry for it if there is one. */
export type Feature = [name: string, data: Identifier | undefined];

function firstVersion(data: Identifier, browser: BrowserName): number {
  const { support } = data.__compat ?? {};
  // Only Safari's phones and tablets have touch events.
  const statements = [
    support?.[browser] ?? { version_added: '1' },
    (browser === 'safari' && support?.safari_ios) || [],
  ].flat();
  const versions = statements
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .map(({ version_added }) => parseFloat(`${version_added}`.replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** Which of these browsers do not have a feature. */
export const lacking = (data: Identifier, minimums: Record<string, number>): string[] =>
  Object.entries(minimums)
    .filter(([browser, version]) => firstVersion(data, browser as BrowserName) > version)
    .map(([browser, version]) => `${browser} ${version}`);
