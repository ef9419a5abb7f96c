import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { parseBaseline, printBaseline, type KnownFault } from '../../../src/cli/audit/baseline/format.ts';
import { compare } from '../../../src/cli/audit/compare.ts';
import { writeAtomically } from '../../../src/cli/audit/files.ts';
import type { Range } from '../../../src/cli/audit/ranges.ts';
import { knownOverlap, overlap, SCREENS } from './support.ts';

const parse = (text: string, encoding?: BufferEncoding) => parseBaseline(Buffer.from(text, encoding), 'known.json');

const PHONE: Range = { device: 'Phone', height: 844, widths: [390, 390] };

const FILE = `{
  "version": 1,
  "faults": [
    {
      "target": "a",
      "kind": "overlap",
      "nodes": ["\\"score\\"", "timer"],
      "screens": [
        { "height": 700, "widths": [320, 511] },
        { "height": 700, "widths": [1000, 1100] },
        { "device": "Phone", "height": 844, "widths": [390, 390] }
      ]
    },
    {
      "target": "b",
      "kind": "overlap",
      "nodes": ["score", "timer"],
      "screens": [
        { "height": 700, "widths": [320, 400] }
      ]
    }
  ]
}
`;

describe('the file', () => {
  test('is sorted, with a line for each range', () => {
    const first = knownOverlap('a', 320, 511, ['"score"', 'timer']);
    first.screens.unshift(PHONE, { height: 700, widths: [1000, 1100] });
    expect(printBaseline({ faults: [knownOverlap('b', 320, 400), first] })).toBe(FILE);
    expect(parse(printBaseline({ faults: [] }))).toEqual({ faults: [] });
  });

  test('reads the same with a byte-order mark, CRLF, or no spaces', () => {
    for (const text of [`\uFEFF${FILE}`, FILE.replaceAll('\n', '\r\n'), JSON.stringify(JSON.parse(FILE))]) {
      expect(printBaseline(parse(text))).toBe(FILE);
    }
  });

  test.each([
    ['', /not valid JSON/],
    [FILE.slice(0, 90), /not valid JSON/],
    ['null', /no "version": 1/],
    ['[]', /no "version": 1/],
    ['{"version":1,"targets":[]}', /no list of "faults"/],
    ['{"version":7,"anything":1}', /has version 7, and this rectnode reads version 1\. Upgrade/],
    ['{"version":1,"faults":[null]}', /faults\[0\]\.target must be a string/],
    [FILE.replace('[320, 400]', '[400, 320]'), /faults\[1\]\.screens must be/],
    [FILE.replace('[320, 400]', '["320", "400"]'), /faults\[1\]\.screens must be/],
    [FILE.replace('["score", "timer"]', '"score"'), /faults\[1\]\.nodes must be/],
    [FILE.replace('"target": "b"', '"site": 2, "target": "b"'), /faults\[1\]\.site must be/],
    [FILE.replace('"Phone"', 'null'), /faults\[0\]\.screens must be/],
    [FILE.replace('    {', '<<<<<<< HEAD\n'), /merge conflict/],
  ])('corrupt file %# is refused by name', (text, message) => {
    expect(() => parse(text)).toThrow(new RegExp(`^The baseline known\\.json .*${message.source}`));
  });

  test('UTF-16 is refused as such', () => {
    expect(() => parse(`\uFEFF${FILE}`, 'utf16le')).toThrow('Save it as UTF-8');
  });

  test('is replaced whole, through a symbolic link, with its permissions and no draft left', async () => {
    const folder = temporaryFolder();
    const [file, link] = [join(folder, 'file'), join(folder, 'link')];
    writeFileSync(file, 'old', { mode: 0o600 });
    symlinkSync(file, link);
    const { ino } = statSync(file);
    await writeAtomically(link, FILE);
    expect(readFileSync(file, 'utf8')).toBe(FILE);
    expect(statSync(file).ino).not.toBe(ino);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect([lstatSync(link).isSymbolicLink(), readdirSync(folder)]).toEqual([true, ['file', 'link']]);
    await expect(writeAtomically(join(file, 'under'), FILE)).rejects.toThrow('Could not write');
  });

  test('is written where a link leads, though nothing is there yet', async () => {
    const folder = temporaryFolder();
    symlinkSync('ci/file', join(folder, 'link'));
    await writeAtomically(join(folder, 'link'), FILE);
    expect(readFileSync(join(folder, 'ci/file'), 'utf8')).toBe(FILE);
  });
});

describe('a run against it', () => {
  const known = [knownOverlap('a', 320, 511)];
  const statusesOf = (...args: Parameters<typeof compare>): string[] => {
    const { faults, mended } = compare(...args);
    return [...faults, ...mended].map(({ status }) => status);
  };

  test.each([
    ['the same range', [overlap(320, 511)], ['known']],
    ['the nodes in the other order', [overlap(320, 511, ['timer', 'score'])], ['known']],
    ['one px more', [overlap(320, 512)], ['widened']],
    ['one px less', [overlap(320, 510)], ['known', 'narrowed']],
    ['a range that has moved', [overlap(330, 521)], ['widened', 'narrowed']],
    ['another height too', [overlap(320, 511), { ...overlap(320, 511), height: 900 }], ['widened']],
    ['a device too', [overlap(320, 511), { ...overlap(390, 390), device: 'Watch' }], ['widened']],
    ['other nodes', [overlap(320, 511, ['score', 'map'])], ['new', 'mended']],
    ['nothing', [], ['mended']],
  ])('%s', (_, findings, statuses) => {
    expect(statusesOf(findings, known, SCREENS)).toEqual(statuses);
  });

  test('rows that share a name make one range', () => {
    const { faults } = compare(
      [overlap(400, 600), overlap(320, 399), overlap(450, 500), overlap(602, 700)],
      [],
      SCREENS,
    );
    expect(faults.map(({ ranges }) => ranges.map(({ widths }) => widths.join('-')))).toEqual([['320-600', '602-700']]);
  });

  test('a fault that is known with a finger is known with a mouse, but not the other way round', () => {
    const withMouse = { ...overlap(320, 511), pointer: 'mouse' } as const;
    const knownWithMouse: KnownFault[] = [
      { ...known[0]!, screens: [{ pointer: 'mouse', height: 700, widths: [320, 511] }] },
    ];
    expect(statusesOf([withMouse], known, SCREENS)).toEqual(['known', 'narrowed']);
    expect(statusesOf([withMouse], knownWithMouse, SCREENS)).toEqual(['known']);
    expect(statusesOf([overlap(320, 511)], knownWithMouse, SCREENS)).toEqual(['widened']);
    expect(statusesOf([], knownWithMouse, SCREENS)).toEqual(['mended']);
  });

  test('what the run did not look at is not mended', () => {
    const onPhone: KnownFault[] = [{ ...known[0]!, screens: [...known[0]!.screens, PHONE] }];
    expect(statusesOf([], onPhone, { ...SCREENS, places: [{ height: 700, widths: [600, 900] }] })).toEqual([]);
    expect(statusesOf([], onPhone, { ...SCREENS, places: [{ height: 900, widths: [320, 2560] }] })).toEqual([]);
    expect(statusesOf([], onPhone, { ...SCREENS, kinds: ['off-screen'] })).toEqual([]);
    expect(
      statusesOf([overlap(320, 400)], onPhone, { ...SCREENS, places: [{ height: 700, widths: [320, 400] }] }),
    ).toEqual(['known']);
  });

  test('new and mended widths are those that counting one by one gives', () => {
    const ranges = fc.uniqueArray(fc.integer({ min: 320, max: 350 }), { maxLength: 8 }).map((ends) => {
      const sorted = ends.sort();
      return sorted.flatMap((from, index) => (index % 2 ? [] : overlap(from, (sorted[index + 1] ?? from + 1) - 1)));
    });
    const widthsIn = (list: Range[]): number[] =>
      list.flatMap(({ widths: [from, to] }) => Array.from({ length: to - from + 1 }, (_, step) => from + step));
    const missing = (from: Range[], of: Range[]): number[] =>
      widthsIn(of).filter((width) => !widthsIn(from).includes(width));
    fc.assert(
      fc.property(ranges, ranges, (before, now) => {
        const { faults, mended } = compare(now, [{ ...known[0]!, screens: before }], SCREENS);
        expect(widthsIn(faults[0]?.fresh ?? [])).toEqual(missing(before, now));
        expect(widthsIn(mended[0]?.ranges ?? [])).toEqual(missing(now, before));
      }),
      { seed: 14 },
    );
  });
});
