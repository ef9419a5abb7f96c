import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import type { Finding } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { readBaseline, updateBaseline } from '../../../src/cli/audit/baseline/file.ts';
import type { KnownFault } from '../../../src/cli/audit/baseline/format.ts';
import { shareOf } from '../../../src/cli/audit/baseline/ownership.ts';
import { updateFaults } from '../../../src/cli/audit/baseline/update.ts';
import { compare } from '../../../src/cli/audit/compare.ts';
import { outcomeOf, type Outcome } from '../../../src/cli/audit/outcome.ts';
import type { Range } from '../../../src/cli/audit/ranges.ts';
import type { Screens } from '../../../src/cli/audit/settings.ts';
import type { Site, Target } from '../../../src/cli/audit/site.ts';
import { knownOverlap, outcomeWith, overlap, SCREENS } from './support.ts';

interface Page {
  path?: string;
  nodes?: string[];
  screens?: Partial<Screens>;
  baseline?: KnownFault[];
}

/** The outcome of a run over one page of a site. */
function pageRun(id: string, findings: Finding[], page: Page = {}): Outcome {
  const { path = '/', nodes = ['score', 'timer'], baseline = [] } = page;
  const screens = { ...SCREENS, ...page.screens };
  const target: Target = { id: path, title: path, url: '', noun: 'page' };
  const site: Site = { name: id, id, noun: 'page', targets: [target], hasLost: () => false, close() {} };
  const compared = compare(findings, shareOf(baseline, site, nodes).faults, screens);
  return outcomeOf(site, [{ target, nodes, findings, screens, ...compared }], baseline);
}

const of = (site: string, ...args: Parameters<typeof knownOverlap>): KnownFault => ({ site, ...knownOverlap(...args) });

const [LOCAL, PREVIEW] = ['http://localhost:5173/', 'https://pr-7.hud.test/'];
const OTHER_NODES = ['map', 'timer'];

describe('an update changes only where the run looked', () => {
  test('of a Storybook: not in a story that is left out, skipped or broken', () => {
    const ids = ['wider', 'mended', 'skipped', 'broken', 'gone', 'left-out'];
    const before = ids.map((id) => of('built', id, 320, 400));
    const told = { wider: [overlap(320, 511)], mended: [], skipped: { skipped: 'no nodes' }, broken: { error: '500' } };
    expect(updateFaults(before, outcomeWith(told, before))).toEqual({
      faults: [of('built', 'wider', 320, 511), before[2], before[3], before[5]],
      removed: [before[1], before[4]],
    });
  });

  test('not at other widths or heights, on other devices, or for other kinds', () => {
    const elsewhere: Range[] = [
      { height: 900, widths: [320, 2560] },
      { device: 'Phone', height: 390, widths: [844, 844] },
      { device: 'Television', height: 700, widths: [1920, 1920] },
    ];
    const at = (from: number, to: number): Range => ({ height: 700, widths: [from, to] });
    const fault = { ...of('dist', '/', 0, 0), screens: [at(320, 2560), ...elsewhere] };
    const otherKinds = ['small-text', 'of-a-later-release'].map((kind) => ({ ...fault, kind }));
    const run = pageRun('dist', [], { screens: { places: [at(1920, 1920)], kinds: ['overlap'] } });
    expect(updateFaults([fault, ...otherKinds], run)).toEqual({
      faults: [{ ...fault, screens: [at(320, 1919), at(1921, 2560), ...elsewhere] }, ...otherKinds],
      removed: [{ ...fault, screens: [at(1920, 1920)] }],
    });
  });

  test('each width is as the last run to look at it found it', () => {
    const span = fc.tuple(fc.integer({ min: 320, max: 340 }), fc.nat(10)).map(([from, more]) => [from, from + more]);
    const widthsOf = ([from, to]: number[]): number[] => Array.from({ length: to! - from! + 1 }, (_, i) => from! + i);
    fc.assert(
      fc.property(fc.array(fc.tuple(span, span)), (runs) => {
        const failing = new Set<number>();
        let faults: KnownFault[] = [];
        for (const [looked, broken] of runs) {
          const found = widthsOf(looked).filter((width) => widthsOf(broken).includes(width));
          for (const width of widthsOf(looked)) failing[found.includes(width) ? 'add' : 'delete'](width);
          const findings = found.map((width) => overlap(width, width));
          ({ faults } = updateFaults(
            faults,
            pageRun('dist', findings, { screens: { places: [{ height: 700, widths: looked as never }] } }),
          ));
        }
        const recorded = faults.flatMap(({ screens }) => screens.flatMap(({ widths }) => widthsOf(widths)));
        expect(recorded.sort()).toEqual([...failing].sort());
      }),
      { seed: 18 },
    );
  });
});

describe('sites that share a baseline', () => {
  test('two folders keep their own faults, and neither excuses the other’s', () => {
    const baseline = [of('a', '/', 320, 511)];
    const run = pageRun('b', [overlap(320, 400)], { baseline });
    expect([run.counts.new, run.otherSites]).toEqual([1, ['a']]);
    expect(updateFaults(baseline, run)).toEqual({ faults: [...baseline, of('b', '/', 320, 400)], removed: [] });
  });

  test('a story is not gone because another Storybook lacks it', () => {
    const others = [of('other', 'gone', 320, 511), of('other', 'shared', 320, 511), knownOverlap('lost', 320, 511)];
    const run = outcomeWith({ shared: [] }, others);
    expect(run.stale).toEqual([]);
    expect(updateFaults(others, run)).toEqual({ faults: others, removed: [] });
  });

  test.each([
    ['dist', LOCAL, 'dist'],
    [LOCAL, 'dist', 'dist'],
    [LOCAL, PREVIEW, LOCAL],
    [undefined, 'dist', 'dist'],
    [undefined, LOCAL, LOCAL],
  ])('faults of %s are those of %s if it has their nodes, and only then', (site, id, recordedAs) => {
    const baseline = [{ site, ...knownOverlap('/', 320, 511) }];
    const same = pageRun(id, [overlap(320, 400)], { baseline });
    expect(same.counts).toMatchObject({ known: 1, narrowed: 1 });
    expect(updateFaults(baseline, same).faults).toEqual([of(recordedAs, '/', 320, 400)]);

    const other = pageRun(id, [overlap(320, 400, OTHER_NODES)], { baseline, nodes: OTHER_NODES });
    expect(other.counts).toMatchObject({ new: 1, mended: 0 });
    expect(updateFaults(baseline, other).faults).toEqual([...baseline, of(id, '/', 320, 400, OTHER_NODES)]);
  });

  test('a Storybook is the same site running and built', () => {
    const baseline = [of('built', 'a', 320, 511), of('built', 'gone', 320, 511)];
    const run = outcomeWith({ a: [overlap(320, 511)], b: [overlap(320, 400)] }, baseline, { id: LOCAL });
    expect(updateFaults(baseline, run).faults).toEqual([baseline[0], of('built', 'b', 320, 400)]);
  });

  test('a server that could be either of two folders is neither', () => {
    const baseline = [of('a', '/', 320, 511), of('b', '/', 320, 511)];
    expect(updateFaults(baseline, pageRun(LOCAL, [], { baseline }))).toEqual({ faults: baseline, removed: [] });
  });
});

describe('the file', () => {
  const faultsIn = async (file: string) => (await readBaseline(file, { toUpdate: false })).faults;

  test('takes many updates at once, and is left with nothing beside it', async () => {
    const folder = join(temporaryFolder(), 'ci');
    const file = join(folder, 'known.json');
    const paths = Array.from({ length: 12 }, (_, index) => `/${index}.html`).sort();
    await Promise.all(paths.map((path) => updateBaseline(file, pageRun('dist', [overlap(320, 511)], { path }))));
    expect(await faultsIn(file)).toEqual(paths.map((path) => of('dist', path, 320, 511)));
    expect(readdirSync(folder)).toEqual(['known.json']);
  });

  test('is not kept locked by a run that was killed', async () => {
    const file = join(temporaryFolder(), 'known.json');
    mkdirSync(`${file}.rectnode-lock`);
    utimesSync(`${file}.rectnode-lock`, 0, 0);
    await updateBaseline(file, pageRun('dist', [overlap(320, 511)]));
    expect(await faultsIn(file)).toHaveLength(1);
  });

  test('is left alone if it has become something else during the audit', async () => {
    const file = join(temporaryFolder(), 'known.json');
    writeFileSync(file, 'notes');
    await expect(updateBaseline(file, pageRun('dist', []))).rejects.toThrow('is not valid JSON');
    expect(readFileSync(file, 'utf8')).toBe('notes');
  });

  test('keeps the fields that someone has added', async () => {
    const file = join(temporaryFolder(), 'known.json');
    const noted = (to: number): object => ({
      version: 1,
      owners: ['ui'],
      faults: [{ ...of('dist', '/', 320, to), note: 'Until the redesign' }],
    });
    writeFileSync(file, JSON.stringify(noted(511)));
    await updateBaseline(file, pageRun('dist', [overlap(320, 400)]));
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(noted(400));
  });
});
