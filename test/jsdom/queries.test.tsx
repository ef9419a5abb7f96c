import { render, screen } from '@testing-library/react';
import { getChildAtPoint, getDrawRect, getLocalCorners, getTouchRect, getWorldCorners } from 'rectnode';
import { RectCanvas, RectNode, RectSafeArea, RectStack } from 'rectnode';
import { beforeEach, expect, test } from 'vitest';
import { byName } from '../support/by-name.ts';

const PHONE = { width: 844, height: 390, safeArea: { x: 47, bottom: 21 } };
const HALF = { width: 640, height: 360 };

const hud = (inset: number) => (
  <RectCanvas referenceSize={[1280, 720]} data-testid="canvas">
    <RectNode name="bar" anchor="stretch-top" height={64} inset={inset}>
      <RectNode as="button" anchor="right" inset={8} width={20} height={20} hitSlop={12}>
        Close
      </RectNode>
    </RectNode>
    <RectSafeArea name="safe" />
    <RectNode name="score" anchor="bottom-right">
      100
    </RectNode>
    <RectStack anchor="left" width={100} height={100}>
      <RectNode name="row" width={10} height={10} />
    </RectStack>
  </RectCanvas>
);

let rendered: ReturnType<typeof render>;
beforeEach(() => void (rendered = render(hud(16))));

test('draw rects and corners resolve for any viewport, exactly', () => {
  const close = screen.getByRole('button');
  expect(getDrawRect(close, HALF)).toEqual({ x: 1236, y: 38, width: 20, height: 20 });
  expect(getDrawRect(close, { width: 390, height: 844 })).toEqual({ x: 1236, y: 38, width: 20, height: 20 });
  expect(getWorldCorners(close, HALF)).toEqual([
    [1236, 58],
    [1236, 38],
    [1256, 38],
    [1256, 58],
  ]);
  expect(getDrawRect(screen.getByTestId('canvas'), { width: 640, height: 720 })).toEqual({
    x: 0,
    y: 0,
    width: 1280,
    height: 1440,
  });
});

test('they follow a render', () => {
  rendered.rerender(hud(0));
  expect(getDrawRect(byName('bar'), HALF)).toEqual({ x: 0, y: 0, width: 1280, height: 64 });
});

test('local corners come from the props where there is no layout', () => {
  expect(getLocalCorners(screen.getByRole('button'))).toEqual([
    [-20, 10],
    [-20, -10],
    [0, -10],
    [0, 10],
  ]);
});

test('a touch rect is 44 screen px, and decoration has none', () => {
  expect(getTouchRect(screen.getByRole('button'), HALF)).toEqual({ x: 1202, y: 4, width: 88, height: 88 });
  expect(getTouchRect(byName('bar'), HALF)).toBeNull();
});

test('getChildAtPoint finds a control by its margin, without measuring decoration', () => {
  const canvas = screen.getByTestId('canvas');
  expect(getChildAtPoint(canvas, [1203, 40], HALF)).toBe(screen.getByRole('button'));
  expect(getChildAtPoint(canvas, [1201, 40], HALF)).toBeNull();
});

test("a safe area uses the viewport's insets", () => {
  const { x, height } = getDrawRect(byName('safe'), PHONE);
  expect(x).toBeCloseTo((47 * 720) / 390);
  expect(height).toBeCloseTo((369 * 720) / 390);
});

test('what only layout knows is an error that names the node and the cure', () => {
  expect(() => getDrawRect(byName('score'), HALF)).toThrow(/"score": .*Give it a width and height/);
  expect(() => getDrawRect(byName('row'), HALF)).toThrow(/"row": .*a container places it/);
});

test('bad arguments are named', () => {
  expect(() => getDrawRect(null!)).toThrow('the element to query is null');
  expect(() => getDrawRect(document.body, HALF)).toThrow('<body> is not a mounted node');
  expect(() => getDrawRect(byName('bar'), { width: NaN, height: 1 })).toThrow('"viewport": width is NaN');
});
