import { expect, test } from 'vitest';
import { groupFindings } from '../../src/review/audit/group-findings.ts';
import type { Finding } from '../../src/review/audit/types.ts';
import { addressOf, faultQuery, readFault } from '../../src/storybook/fault-link.ts';
import { globalsShowing, screenFor } from '../../src/storybook/globals.ts';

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

test('a whole address keeps the story’s args and other globals, but not the screen that it was on', () => {
  const here = 'https://example.com/sb/?path=/story/a&args=title:Big+sale&globals=rectDevice:Phone;locale:de';
  const { pathname, searchParams, search } = new URL(addressOf(faultQuery('a', overlap), here));
  expect([pathname, searchParams.get('args')]).toEqual(['/sb/', 'title:Big sale']);
  expect(globalsOf(search)).toMatchObject({ rectDevice: '340x700', locale: 'de' });
  expect(addressOf('?path=/story/a', 'https://example.com/?globals=rectDraw:!true')).toBe(
    'https://example.com/?path=/story/a',
  );
});

test('a screen that the toolbar does not know is spelled out, with its insets and its pointer', () => {
  const kiosk = { name: 'Kiosk', width: 1080, height: 1920, safeArea: { top: 30 }, pointer: 'mouse' } as const;
  const safeArea = { top: 30, right: 0, bottom: 0, left: 0 };
  expect(screenFor(globalsShowing(kiosk))).toMatchObject({ width: 1080, height: 1920, safeArea, pointer: 'mouse' });
  expect(globalsShowing(kiosk, [kiosk]).rectDevice).toBe('Kiosk');
  expect(screenFor(globalsShowing({ ...kiosk, name: 'Phone' }))?.width).toBe(1080);
});
