import { render, screen } from '@testing-library/react';
import { StrictMode, type ReactNode } from 'react';
import { RectCanvas, RectEnvironment, RectNode, RectSafeArea, useCanvas, useParentRect } from 'rectnode';
import type { RectCanvasProps, Viewport } from 'rectnode';
import { expect, test } from 'vitest';
import { expectWarning } from '../support/warnings.ts';

function Reader() {
  return <output>{JSON.stringify({ rect: useParentRect(), canvas: useCanvas() })}</output>;
}

const shown = () => JSON.parse(screen.getByRole('status').textContent) as { rect: object; canvas: object };

function scene(
  viewport: Viewport | undefined,
  canvas: RectCanvasProps = {},
  inset = 10,
  reader: ReactNode = <Reader />,
) {
  return (
    <RectEnvironment viewport={viewport}>
      <RectCanvas {...canvas}>
        <RectNode anchor="stretch" inset={inset}>
          <RectNode anchor="bottom-right" width="50%" height={20} rotation={45}>
            {reader}
          </RectNode>
        </RectNode>
      </RectCanvas>
    </RectEnvironment>
  );
}

test("the hooks resolve against the environment's viewport", () => {
  render(scene({ width: 1600, height: 600, safeArea: { x: 40 } }, { referenceSize: [400, 300] }));
  expect(shown()).toEqual({
    rect: { x: 400, y: 270, width: 390, height: 20 },
    canvas: {
      width: 800,
      height: 300,
      scale: 2,
      orientation: 'landscape',
      safeArea: { top: 0, right: 20, bottom: 0, left: 20 },
    },
  });
});

test('else against the reference size', () => {
  render(scene(undefined, { referenceSize: [300, 400] }));
  expect(shown()).toMatchObject({
    rect: { x: 150, y: 370, width: 140, height: 20 },
    canvas: { width: 300, height: 400, scale: 1, orientation: 'portrait' },
  });
});

test('else against zero', () => {
  render(scene(undefined, {}, 0));
  expect(shown()).toMatchObject({
    rect: { x: 0, y: -20, width: 0, height: 20 },
    canvas: { width: 0, height: 0, scale: 1 },
  });
});

test('they follow the viewport, the canvas and an ancestor, though the reader is not rendered again', () => {
  const reader = <Reader />;
  const viewport = { width: 400, height: 300 };
  const { rerender } = render(scene({ width: 1, height: 1 }, {}, 10, reader), { wrapper: StrictMode });
  rerender(scene(viewport, {}, 10, reader));
  expect(shown().rect).toEqual({ x: 200, y: 270, width: 190, height: 20 });
  rerender(scene(viewport, {}, 50, reader));
  expect(shown().rect).toEqual({ x: 200, y: 230, width: 150, height: 20 });
  rerender(scene(viewport, { referenceSize: [800, 600] }, 50, reader));
  expect(shown()).toMatchObject({ rect: { x: 400, y: 530, width: 350, height: 20 }, canvas: { scale: 0.5 } });
});

test('a function child reads a safe area', () => {
  render(
    <RectEnvironment viewport={{ width: 844, height: 390, safeArea: { x: 47, bottom: 21 } }}>
      <RectCanvas>
        <RectSafeArea>{({ x, y, width, height }) => <output>{[x, y, width, height].join()}</output>}</RectSafeArea>
      </RectCanvas>
    </RectEnvironment>,
  );
  expect(screen.getByRole('status')).toHaveTextContent('47,0,750,369');
});

test('a nested canvas fills its parent node, in its own units', () => {
  const inner = (
    <RectCanvas referenceSize={[100, 10]}>
      <Reader />
    </RectCanvas>
  );
  render(scene({ width: 820, height: 600 }, {}, 10, inner));
  expect(shown()).toMatchObject({ rect: { x: 0, y: 0, width: 200, height: 10 }, canvas: { width: 200, scale: 2 } });
});

test('outside any node they read the viewport', () => {
  render(
    <RectEnvironment viewport={{ width: 320, height: 480 }}>
      <Reader />
    </RectEnvironment>,
  );
  expect(shown()).toMatchObject({ rect: { x: 0, y: 0, width: 320, height: 480 }, canvas: { orientation: 'portrait' } });
});

test('a bad viewport warns, and counts as zero', () => {
  expectWarning(/"viewport": width is NaN/, { times: 1 });
  render(scene({ width: NaN, height: 100 }));
  expect(shown().canvas).toMatchObject({ width: 0, height: 100 });
});
