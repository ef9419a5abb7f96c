import { describe, expect, test } from 'vitest';
import { compare } from '../../../src/cli/audit/compare.ts';
import { formatJson } from '../../../src/cli/audit/formats/json.ts';
import { formatMarkdown } from '../../../src/cli/audit/formats/markdown.ts';
import { formatText } from '../../../src/cli/audit/formats/text.ts';
import type { Outcome } from '../../../src/cli/audit/outcome.ts';
import { frameMarks, type Mark } from '../../../src/cli/audit/picture.ts';
import { createLinker } from '../../../src/cli/audit/links.ts';
import { reportOf } from '../../../src/cli/audit/report/page.ts';
import { verdictOf } from '../../../src/cli/audit/words.ts';
import { groupFindings } from '../../../src/review/audit/group-findings.ts';
import type { Finding } from '../../../src/review/audit/types.ts';
import { faultQuery } from '../../../src/storybook/fault-link.ts';
import { COVERAGE, knownOverlap, outcomeWith, overlap, SCREENS } from './support.ts';

const MIXED = outcomeWith(
  {
    wider: [overlap(320, 551), { ...overlap(390, 390), device: 'Phone', height: 844 }],
    fresh: [overlap(400, 400, ['map', 'chat'])],
    better: [],
    clean: [],
    empty: { skipped: 'no nodes' },
    broken: { error: 'It threw: no such level' },
  },
  ['wider', 'better', 'gone'].map((id) => knownOverlap(id, 320, 511)),
);

const ODD = '<img src=x> *a* [b](c) @d www.e.test\n# \x1b[2J';
const ODD_RUN = outcomeWith(
  { [ODD]: [overlap(320, 511, [ODD, 'timer'])], broken: { error: ODD } },
  [knownOverlap(ODD + 2, 1, 2, [ODD])],
  { name: ODD },
);

const htmlOf = (outcome: Outcome): string => reportOf(outcome, createLinker(outcome.site, 'report', undefined));

test('text lists whatever has something to say, and ends with the verdict', () => {
  expect(formatText(MIXED).split('\n')).toEqual([
    'Hud/wider (wider)',
    '  widened   overlap: score overlaps timer at widths 320 to 551 (height 700); on Phone (390 by 844). ' +
      'It is new at widths 512 to 551 (height 700); on Phone (390 by 844)',
    '            by 9 px at width 320',
    '',
    'Hud/fresh (fresh)',
    '  new       overlap: map overlaps chat at width 400 (height 700)',
    '            by 9 px at width 400',
    '',
    'Hud/better (better)',
    '  mended    overlap: score and timer, no longer at widths 320 to 511 (height 700)',
    '',
    'Hud/empty (empty)',
    '  skipped   no nodes',
    '',
    'Hud/broken (broken)',
    '  error     It threw: no such level',
    '',
    'Left in the baseline',
    '  stale     overlap: score and timer, in gone, which is no longer audited',
    '',
    'Looked at 48 nodes on 8,964 screens, and passed over nothing.',
    '1 new fault and 1 widened fault. 1 story could not be audited. 4 stories audited, 1 skipped, 1 mended fault.',
    'The baseline allowed more than was found. --update-baseline takes that out.',
  ]);
});

test('only a complete run gets the all-clear', () => {
  expect(verdictOf(outcomeWith({ clean: [] }))).toBe('No faults.');
  expect(verdictOf(outcomeWith({ clean: [], broken: { error: 'It threw' } }))).toBe('1 story could not be audited.');
  expect(verdictOf(outcomeWith({ empty: { skipped: 'no nodes' } }))).toBe('Nothing was audited.');
});

test('what was not seen is always listed, and what was passed over on request', () => {
  const outcome = outcomeWith({ hud: [] });
  const passedOver = [{ nodes: ['sky'], message: 'sky is a background' }];
  outcome.visits[0]!.coverage = { ...COVERAGE, passedOver, unseen: ['Hidden: shop.'] };
  for (const format of [formatText, formatMarkdown]) {
    expect(format(outcome)).toMatch(/unseen\W+Hidden: shop/);
    expect(format(outcome)).toContain('12 nodes on 2,241 screens, and passed over 1 thing as meant. --verbose lists');
    expect(format(outcome)).not.toContain('sky');
    expect(format(outcome, true)).toMatch(/meant\W+sky is a background/);
  }
});

test('a page with hardly any nodes gets no plain all-clear', () => {
  const outcome = outcomeWith({ '/': [] }, undefined, { noun: 'page' });
  outcome.visits[0]!.coverage = { ...COVERAGE, nodes: 1 };
  expect(verdictOf(outcome)).toBe('No faults, but only 1 node to look at.');
});

test('JSON has every target, and against a baseline says what is new and what is mended', () => {
  const fault = { kind: 'overlap', nodes: ['score', 'timer'], height: 700 };
  const { version, targets } = JSON.parse(formatJson(MIXED));
  expect(version).toBe(1);
  expect(targets[0].new[0]).toEqual({ ...fault, widths: [512, 551] });
  expect(targets.slice(2)).toEqual([
    { id: 'better', findings: [], coverage: COVERAGE, new: [], mended: [{ ...fault, widths: [320, 511] }] },
    { id: 'clean', findings: [], coverage: COVERAGE, new: [], mended: [] },
    { id: 'empty', findings: [], skipped: 'no nodes', new: [], mended: [] },
    { id: 'broken', findings: [], error: 'It threw: no such level', new: [], mended: [] },
  ]);
});

const TURNED: Finding = {
  ...overlap(844, 844),
  device: 'Phone',
  height: 390,
  message: 'score overlaps timer on Phone (844 by 390)',
};

test('a fault that is only on a turned phone says so', () => {
  const outcome = outcomeWith({ hud: [TURNED] });
  for (const format of [formatText, formatMarkdown]) {
    expect(format(outcome)).toContain('score overlaps timer on Phone (landscape, 844 by 390)');
  }
  expect(htmlOf(outcome)).toContain('Phone <small>landscape only</small>');
});

test('a fault is told where it is worst, of the places where it is new', () => {
  const findings = [overlap(320, 511), TURNED];
  const worstOf = (severities: number[], known = [knownOverlap('a', 1, 2)]): Finding =>
    compare(findings, known, SCREENS, (finding) => severities[findings.indexOf(finding)]!).faults[0]!.worst;
  expect(worstOf([1.5, 40])).toBe(TURNED);
  expect(worstOf([40, 40.1])).toBe(findings[0]);
  expect(worstOf([40, 1.5], [knownOverlap('a', 320, 511)])).toBe(TURNED);
});

describe('each fault has its own link in Markdown', () => {
  const findings = [overlap(320, 511), overlap(400, 400, ['map (big)', 'chat'])];
  const queries = findings.map((finding) => faultQuery('hud', finding));
  const linksIn = (markdown: string): string[] => markdown.match(/\[Open.*/g) ?? [];
  const linksTo = (front: string): string[] =>
    [320, 400].map((width, index) => `[Open the story at ${width} × 700](${front}${queries[index]})`);

  test('to a Storybook that runs, or is published', () => {
    expect(linksIn(formatMarkdown(outcomeWith({ hud: findings })))).toEqual(linksTo('http://127.0.0.1:6006/sb/'));
    const built = outcomeWith({ hud: findings }, undefined, { folder: '/app/built' });
    expect(linksIn(formatMarkdown(built, false, 'https://hud.test/a (1)'))).toEqual(
      linksTo('https://hud.test/a%20%281%29/'),
    );
  });

  test('and for a folder, whose server is gone, its query', () => {
    const markdown = formatMarkdown(outcomeWith({ hud: findings }, undefined, { folder: '/app/built' }));
    expect(markdown).not.toContain('127.0.0.1');
    for (const query of queries) expect(markdown).toContain(`\`${query}\``);
  });
});

describe('mends', () => {
  const JSX = '{/* timer: add when */}\n<RectNode name="timer" title="```  \x1b"\n  when={{ portrait: { top: 9 } }} />';
  const changes = [{ node: 'timer', set: { when: { portrait: { top: 9 } } }, unset: ['height'] }];
  const findings = [overlap(320, 511), overlap(320, 400, ['timer', 'map']), overlap(320, 330, ['map', 'chat'])];
  const outcome = outcomeWith({ hud: findings });
  const visit = outcome.visits[0]!;
  visit.mends = groupFindings(findings).map((fault, index) =>
    index < 2 ? { fault, changes, jsx: JSX } : { fault, changes: [], jsx: '', reason: 'Put them in a RectStack.' },
  );
  visit.faults.forEach((fault, index) => (fault.mend = visit.mends![index]));
  const code = JSX.replace('\x1b', ' ').split('\n');

  test('text gives each change once, as it can be pasted, and else a reason', () => {
    const lines = formatText(outcome).split('\n');
    expect(lines.slice(3, 7)).toEqual(
      ['To mend it:', ...code.map((line) => `  ${line}`)].map((line) => ' '.repeat(12) + line),
    );
    expect(lines[9]!.trim()).toBe('The change to timer above mends this too.');
    expect(lines[12]!.trim()).toBe('No mend was found. Put them in a RectStack.');
    expect(lines.at(-2)).toBe(
      'Found a mend for 2 of 3 faults. Nothing was edited. See to the others first, and ask again: that may change the mends.',
    );
  });

  test('Markdown gives it in a fence that it cannot close', () => {
    expect(formatMarkdown(outcome)).toContain(['  - To mend it:', '````jsx', ...code, '````'].join('\n    '));
  });

  test('JSON gives them whole', () => {
    expect(JSON.parse(formatJson(outcome)).targets[0].mends).toEqual(visit.mends);
  });

  test('the report gives the props to change, or the reason', () => {
    const text = htmlOf(outcome)
      .replace(/<[^>]*>/g, '')
      .replace(/\s+/g, ' ');
    expect(text).toContain('On timer, remove height, and set: when={{ portrait: { top: 9 } }}');
    expect(text).toContain('Put them in a RectStack.');
  });
});

describe("a page's text stays text", () => {
  test('on a terminal', () => {
    expect(formatText(ODD_RUN)).not.toContain('\x1b');
    expect(formatText(ODD_RUN)).not.toMatch(/^#/m);
  });

  test('in Markdown', () => {
    const escaped = String.raw`\<img src=x\> \*a\* \[b\](c) \@d www\.e.test \# \[2J`;
    expect(formatMarkdown(ODD_RUN)).toContain(`\n- **new** overlap: ${escaped} overlaps timer at widths 320 to 511`);
    const link = /\(http:[^\s()<>[\]]*\)$/m;
    expect(formatMarkdown(ODD_RUN).replaceAll(escaped, '').replace(link, '')).not.toContain('img');
  });

  test('in the report', () => {
    expect(htmlOf(ODD_RUN)).toContain('&#60;img src=x&#62;');
    expect(htmlOf(ODD_RUN)).not.toContain('<img');
  });
});

describe('the report', () => {
  test('draws the known and the new part of a range to one scale', () => {
    // From 320 to 2560 the width doubles three times, so each doubling is a third of the bar.
    const page = htmlOf(outcomeWith({ a: [overlap(320, 1279)] }, [knownOverlap('a', 320, 639)]));
    const spans = [...page.matchAll(/<i class="(\w+)" style="left:(\d+)[.\d]*%;width:(\d+)/g)];
    expect(spans.map((match) => match.slice(1).join(' '))).toEqual(['known 0 33', 'new 33 33']);
  });

  test('links to a story where it runs, where it is published, or by way of its folder', () => {
    const { site, visits } = outcomeWith({ a: [] });
    const linkFor = (folder?: string, publicUrl?: string) =>
      createLinker({ ...site, folder }, '/app/out/report', publicUrl)(visits[0]!);
    expect(linkFor()).toBe('http://127.0.0.1:6006/sb/?path=/story/a');
    expect(linkFor('/app/built #1')).toBe('./../../built%20%231/index.html?path=/story/a');
    expect(linkFor('/app/built', 'https://hud.test/pr/7')).toBe('https://hud.test/pr/7/?path=/story/a');
    expect(linkFor('/app/built', 'https://hud.test/index.html?x')).toBe('https://hud.test/?path=/story/a');
  });

  test.each([
    ['in a corner of a wide screen', 2500, 650, true],
    ['partly off the screen', -30, 300, true],
    ['far off the screen', 90_000, 300, false],
  ])('a picture of a node %s shows some of the screen', (_, x, y, isInView) => {
    const mark: Mark = {
      node: 0,
      corners: [
        [x, y],
        [x + 50, y],
        [x + 50, y + 40],
        [x, y + 40],
      ],
    };
    const view = frameMarks([mark], { width: 2560, height: 700 });
    expect(view.width).toBe(600);
    expect(view.x < 2560 && view.x + view.width > 0).toBe(true);
    expect(view.x <= x && x + 50 <= view.x + view.width && view.y <= y && y + 40 <= view.y + view.height).toBe(
      isInView,
    );
  });
});
