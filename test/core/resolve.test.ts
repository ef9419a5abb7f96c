import { explainRect, resolveRect, type AnchorName, type Placement, type Rect } from 'rectnode/core';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/expect-close.ts';

const PARENT: Rect = { x: 10, y: 20, width: 800, height: 600 };

type Row = [title: string, placement: Placement, expected: [x: number, y: number, width: number, height: number]];

function expectRows(rows: Row[]) {
  test.each(rows)('%s', (_, placement, [x, y, width, height]) => {
    expectClose(resolveRect(PARENT, placement), { x, y, width, height }, { tolerance: 1e-9 });
  });
}

describe('the 16 anchors, with an inset of 5', () => {
  const point = (anchor: AnchorName, x: number, y: number): Row => [
    anchor,
    { anchor, inset: 5, width: 100, height: 40 },
    [x, y, 100, 40],
  ];
  expectRows([
    point('top-left', 15, 25),
    point('top', 360, 25),
    point('top-right', 705, 25),
    point('left', 15, 300),
    point('center', 360, 300),
    point('right', 705, 300),
    point('bottom-left', 15, 575),
    point('bottom', 360, 575),
    point('bottom-right', 705, 575),
    ['stretch', { anchor: 'stretch', inset: 5 }, [15, 25, 790, 590]],
    ['stretch-top', { anchor: 'stretch-top', inset: 5, height: 40 }, [15, 25, 790, 40]],
    ['stretch-middle', { anchor: 'stretch-middle', inset: 5, height: 40 }, [15, 300, 790, 40]],
    ['stretch-bottom', { anchor: 'stretch-bottom', inset: 5, height: 40 }, [15, 575, 790, 40]],
    ['stretch-left', { anchor: 'stretch-left', inset: 5, width: 100 }, [15, 25, 100, 590]],
    ['stretch-center', { anchor: 'stretch-center', inset: 5, width: 100 }, [360, 25, 100, 590]],
    ['stretch-right', { anchor: 'stretch-right', inset: 5, width: 100 }, [705, 25, 100, 590]],
  ]);
});

describe('pivots, insets and offsets', () => {
  const size = { width: 100, height: 40 };
  expectRows([
    ['the default is the centre', size, [360, 300, 100, 40]],
    ['a pair as anchor keeps the centre pivot', { ...size, anchor: [0, 1] }, [-40, 600, 100, 40]],
    ['a pivot overrides the named point', { ...size, anchor: 'top-right', pivot: 'bottom-left' }, [810, -20, 100, 40]],
    ['anchor and pivot may lie outside', { ...size, anchor: [1.5, -0.5], pivot: [2, -1] }, [1010, -240, 100, 40]],
    [
      'a point axis weighs its insets',
      { ...size, anchor: [0.25, 0], inset: { left: 40, right: 8 } },
      [188, 0, 100, 40],
    ],
    ['a named side wins over x and y', { anchor: 'stretch', inset: { x: 10, y: 20, top: 0 } }, [20, 20, 780, 580]],
    [
      'insets ignore the pivot',
      { anchor: 'stretch', pivot: [0.2, 1], inset: { left: 30, bottom: 7 } },
      [40, 20, 770, 593],
    ],
    ['offset shifts a stretched node', { anchor: 'stretch', offset: [3, -4] }, [13, 16, 800, 600]],
    ['percentages are of the parent', { anchor: 'right', width: '63%', height: '10%' }, [306, 290, 504, 60]],
    ['the spellings mix', { anchorMin: [0, 0], anchorMax: [0.5, 1], inset: 8 }, [18, 28, 384, 584]],
    ['offsets set corners', { anchor: 'stretch', offsetMin: [1, 2], offsetMax: [-3, -4] }, [11, 22, 796, 594]],
    ['a negative size is kept', { anchor: 'stretch', inset: { x: 500 } }, [510, 20, -200, 600]],
  ]);
});

describe('limits and fit', () => {
  expectRows([
    [
      'a maximum shrinks about the pivot',
      { anchor: 'stretch', pivot: [0.25, 1], maxWidth: 400, maxHeight: '50%' },
      [110, 320, 400, 300],
    ],
    [
      'a minimum grows about the pivot',
      { anchor: 'bottom-right', width: 10, height: 10, minWidth: '10%' },
      [730, 610, 80, 10],
    ],
    [
      'a minimum wins over a maximum',
      { anchor: 'top-left', width: 5, height: 5, minWidth: 50, maxWidth: 20 },
      [10, 20, 50, 5],
    ],
    ['the ratio gives a height', { anchor: 'stretch-top', aspectRatio: 4 }, [10, 20, 800, 200]],
    ['the ratio gives a width', { anchor: 'right', height: 50, aspectRatio: 2 }, [710, 295, 100, 50]],
    ['contain', { anchor: 'stretch', aspectRatio: 2, fit: 'contain' }, [10, 120, 800, 400]],
    ['cover', { anchor: 'stretch', aspectRatio: 2, fit: 'cover' }, [-190, 20, 1200, 600]],
    [
      'fit follows the pivot',
      { anchor: 'stretch', pivot: 'right', aspectRatio: 1, fit: 'contain' },
      [210, 20, 600, 600],
    ],
    ['fit with no size offers the parent', { aspectRatio: 1, fit: 'contain', inset: 50 }, [160, 70, 500, 500]],
  ]);
});

test('content gives the sizes that are missing, about the pivot', () => {
  expect(resolveRect(PARENT, { anchor: 'bottom-right' }, [70, 30])).toEqual({ x: 740, y: 590, width: 70, height: 30 });
  expect(resolveRect(PARENT, { anchor: 'stretch-top' }, [70, 30])).toEqual({ x: 10, y: 20, width: 800, height: 30 });
  expect(resolveRect(PARENT, {})).toEqual({ x: 410, y: 320, width: 0, height: 0 });
});

test('explainRect names every step, and counts anchoredPosition once', () => {
  const fields = {
    anchorMin: [0.25, 0.5],
    anchorMax: [0.75, 0.5],
    pivot: [0.2, 1],
    anchoredPosition: [30, -10],
    sizeDelta: [40, 50],
  } as const;
  const expected = {
    ...fields,
    anchorsRect: { x: 200, y: 300, width: 400, height: 0 },
    anchorReferencePoint: [280, 300],
    absolutePivot: [310, 290],
    originPivotRect: { x: 230, y: 290, width: 400, height: 0 },
    offsetMin: [22, -60],
    offsetMax: [62, -10],
    rect: { x: 222, y: 240, width: 440, height: 50 },
  };
  expectClose(explainRect({ x: 0, y: 0, width: 800, height: 600 }, fields), expected, { tolerance: 1e-9 });
});

test('explainRect translates the other spelling', () => {
  expect(explainRect(PARENT, { anchor: 'stretch-top', height: 64, inset: 16 })).toMatchObject({
    anchorMin: [0, 0],
    anchorMax: [1, 0],
    pivot: [0.5, 0],
    anchoredPosition: [0, 16],
    sizeDelta: [-32, 64],
    offsetMin: [16, 16],
    offsetMax: [-16, 80],
  });
});
