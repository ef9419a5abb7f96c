/** The file of known faults. Its format is public: see docs/audit-ci.md. */
import { messageOf, UserError } from '../../command.ts';
import { identityOf } from '../compare.ts';
import { compareRanges, compareText, type Range } from '../ranges.ts';

const VERSION = 1;

export interface KnownFault {
  /** A `Site`'s id. A fault may have none. */
  site?: string;
  target: string;
  /** Any string, since a later release may know more kinds. */
  kind: string;
  nodes: string[];
  screens: Range[];
}

/** It may have other fields, as may its faults: a later release's, or someone's notes. They are written back. */
export interface Baseline {
  faults: KnownFault[];
}

const isText = (value: unknown): boolean => typeof value === 'string';

const isOptionalText = (value: unknown): boolean => value === undefined || isText(value);

const isListOf = (value: unknown, isItem: (item: never) => boolean): boolean =>
  Array.isArray(value) && value.length > 0 && (value as never[]).every(isItem);

const isRange = (range: Range | null): boolean =>
  Number.isFinite(range?.height) &&
  isListOf(range!.widths, Number.isInteger) &&
  range!.widths.length === 2 &&
  range!.widths[0] <= range!.widths[1] &&
  isOptionalText(range!.device);

const FIELDS: [name: keyof KnownFault, isValid: (value: unknown) => boolean, expected: string][] = [
  ['site', isOptionalText, 'a string'],
  ['target', isText, 'a string'],
  ['kind', isText, 'a string'],
  ['nodes', (value) => isListOf(value, isText), 'a list of names'],
  ['screens', (value) => isListOf(value, isRange), 'a list such as [{ "height": 700, "widths": [320, 511] }]'],
];

export function parseBaseline(bytes: Uint8Array, file: string): Baseline {
  const refuse = (problem: string, cure = 'Mend it, or give --baseline another file'): never => {
    throw new UserError(`The baseline ${file} ${problem}. ${cure}.`);
  };
  const attempt = <Result>(read: () => Result, problem: (reason: string) => string, cure?: string): Result => {
    try {
      return read();
    } catch (error) {
      return refuse(problem(messageOf(error)), cure);
    }
  };
  const decode = (): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  const text = attempt(decode, () => 'is not UTF-8 text', 'Save it as UTF-8');
  if (/^<{7} /m.test(text))
    refuse('has an unresolved merge conflict', 'Take either side, and run with --update-baseline');
  const json = attempt(
    () => JSON.parse(text),
    (reason) => `is not valid JSON (${reason})`,
  );

  const { version, faults, ...rest } = json ?? {};
  if (Number.isInteger(version) && version > VERSION) {
    refuse(`has version ${version}, and this rectnode reads version ${VERSION}`, 'Upgrade rectnode');
  }
  if (version !== VERSION) refuse(`is not valid: it has no "version": ${VERSION}`);
  if (!Array.isArray(faults)) refuse('is not valid: it has no list of "faults"');
  for (const [index, fault] of faults.entries()) {
    for (const [name, isValid, expected] of FIELDS) {
      if (!isValid(fault?.[name])) refuse(`is not valid: faults[${index}].${name} must be ${expected}`);
    }
  }
  return { ...rest, faults };
}

const quote = JSON.stringify;

const printFields = (fields: object): string[] =>
  Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : `${quote(name)}: ${quote(value)}`));

/** An item to a line, for a list or an object that starts at this indent. */
const printLines = (items: string[], indent: string): string =>
  items.length > 0 ? `\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}` : '';

const printRange = ({ device, pointer, height, widths, ...rest }: Range): string =>
  `{ ${[...printFields({ device, pointer, height }), `"widths": [${widths.join(', ')}]`, ...printFields(rest)].join(', ')} }`;

function printFault({ site, target, kind, nodes, screens, ...rest }: KnownFault): string {
  const fields = [
    ...printFields({ site, target, kind }),
    `"nodes": [${nodes.map((name) => quote(name)).join(', ')}]`,
    ...printFields(rest),
    `"screens": [${printLines(screens.toSorted(compareRanges).map(printRange), '      ')}]`,
  ];
  return `{${printLines(fields, '    ')}}`;
}

const compareFaults = (one: KnownFault, other: KnownFault): number =>
  compareText(one.site ?? '', other.site ?? '') ||
  compareText(one.target, other.target) ||
  compareText(identityOf(one), identityOf(other));

/** Sorted, with a line for each range, so that a change of one range is a diff of one line. */
export function printBaseline({ faults, ...rest }: Baseline): string {
  const list = `"faults": [${printLines(faults.toSorted(compareFaults).map(printFault), '  ')}]`;
  return `{${printLines([...printFields({ version: VERSION, ...rest }), list], '')}}\n`;
}
