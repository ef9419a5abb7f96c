import { expect, test } from 'vitest';
import { groupFindings } from '../../src/review/audit/group-findings.ts';
import type { Finding } from '../../src/review/audit/types.ts';
import { faultQuery, readFault } from '../../src/storybook/fault-link.ts';

const overlap: Finding = {
  kind: 'overlap',
  nodes: ['score', 'timer'],
  widths: [320, 511],
  worstWidth: 340,
  height: 700,
  message: 'score overlaps timer at widths 320 to 511 (height 700)',
  detail: 'by 86 px at width 340; timer covers the right of score',
};

const globalsOf = (query: string): Record<string, string> =>
  Object.fromEntries(
    new URLSearchParams(query)
      .get('globals')!
      .split(';')
      .map((pair) => pair.split(':')),
  );

test('a link names the story, the width at which the fault is largest, and the fault', () => {
  const query = faultQuery('hud--crowded', overlap);
  expect(new URLSearchParams(query).get('path')).toBe('/story/hud--crowded');
  expect(globalsOf(query)).toEqual({
    rectDevice: '340x700',
    rectFault: 'overlap score timer',
    'viewport.value': '340-700',
  });
  expect(faultQuery('hud--crowded', groupFindings([overlap])[0]!)).toBe(query);
});

test('it keeps the pointer, and the way that a device is held', () => {
  expect(globalsOf(faultQuery('a', { ...overlap, pointer: 'mouse' })).rectDevice).toBe('340x700 mouse');
  expect(globalsOf(faultQuery('a', { ...overlap, device: 'Phone', worstWidth: 844, height: 390 }))).toMatchObject({
    rectDevice: 'Phone',
    rectOrientation: 'landscape',
  });
});

test.each(['<div> "02:41"', 'a b', 'a_20_b', '得点 🎯', 'x;y:z&w=%', '12', 'a\ud83d'])(
  'the name %j survives, in only the signs that Storybook lets through',
  (name) => {
    const { rectFault } = globalsOf(faultQuery('a', { ...overlap, nodes: [name, 'timer'] }));
    expect(rectFault).toMatch(/^[\w -]+$/);
    expect(readFault(rectFault)).toEqual({ kind: 'overlap', nodes: [name, 'timer'] });
  },
);

test('a limit goes with the kind that it decides', () => {
  const limits = { minTargetSize: 47.5, minTextSize: 12 };
  const read = (kind: Finding['kind']) =>
    readFault(globalsOf(faultQuery('a', { ...overlap, kind, nodes: ['close'] }, limits)).rectFault);
  expect(read('small-target')).toEqual({ kind: 'small-target', nodes: ['close'], minTargetSize: 47.5 });
  expect(read('off-screen')).toEqual({ kind: 'off-screen', nodes: ['close'] });
});

test.each([undefined, '', 7, 'overlap', 'ugly score'])('%j names no fault', (value) => {
  expect(readFault(value)).toBeUndefined();
});
