import { fireEvent, render, screen } from '@testing-library/react';
import { memo, StrictMode, type ReactNode } from 'react';
import { getChildAtPoint, getDrawRect, getTouchRect, toLocalPoint, useCanvas } from 'rectnode';
import { RectCanvas, RectEnvironment, RectMarker, RectMarkers, RectNode, RectStack } from 'rectnode';
import type { MarkerPoint, RectMarkersElement, Viewport } from 'rectnode';
import { describe, expect, test, vi } from 'vitest';
import { byName } from '../support/by-name.ts';

// At half size, and at full size in portrait.
const LANDSCAPE = { width: 640, height: 360 };
const PORTRAIT = { width: 400, height: 800 };

const Canvas = memo(({ children }: { children?: ReactNode }) => (
  <RectCanvas name="hud" referenceSize={[1280, 720]} when={{ portrait: { referenceSize: [400, 800] } }}>
    {children}
  </RectCanvas>
));

function mount(viewport: Viewport | undefined, content: ReactNode) {
  const scene = (shown: Viewport | undefined) => (
    <RectEnvironment viewport={shown}>
      <Canvas>{content}</Canvas>
    </RectEnvironment>
  );
  const { rerender } = render(scene(viewport), { wrapper: StrictMode });
  return (next: Viewport) => rerender(scene(next));
}

const canvas = () => document.querySelector('[data-rect-canvas]')!;

describe('when', () => {
  test('hides a node from queries by role, and follows the viewport', () => {
    const turn = mount(PORTRAIT, <RectNode as="button" when={{ portrait: { hidden: true } }} children="Map" />);
    expect(screen.queryByRole('button')).toBeNull();
    turn(LANDSCAPE);
    expect(screen.getByRole('button')).toBeVisible();
    turn(PORTRAIT);
    expect(screen.getByText('Map')).not.toBeVisible();
  });

  test("follows the viewport's pointer", () => {
    const use = mount(
      { ...PORTRAIT, pointer: 'touch' },
      <RectNode as="button" hidden when={{ touch: { hidden: false } }} />,
    );
    expect(screen.getByRole('button')).toBeVisible();
    use(PORTRAIT);
    expect(screen.queryByRole('button')).toBeNull();
  });

  test('gives plain styles, to the children of a stack that turns too', () => {
    const turn = mount(
      PORTRAIT,
      <RectStack name="bar" direction="row" when={{ portrait: { direction: 'column', gap: 8 } }}>
        <RectNode name="slot" height={20} />
      </RectStack>,
    );
    expect(byName('bar')).toHaveStyle({ flexDirection: 'column', gap: '8px' });
    expect(byName('slot').style.flexShrink).toBe('0');
    turn(LANDSCAPE);
    expect(byName('bar')).toHaveStyle({ flexDirection: 'row' });
    expect(byName('slot').style.flexShrink).toBe('');
  });

  test("is about a canvas's own size, where it has one", () => {
    const Size = () => `${useCanvas().width} by ${useCanvas().height}`;
    const scene = (width: number) => (
      <RectEnvironment viewport={LANDSCAPE}>
        <RectCanvas width={width} height={300}>
          <RectNode as="button" when={{ portrait: { hidden: true } }} children={<Size />} />
        </RectCanvas>
      </RectEnvironment>
    );
    const { rerender } = render(scene(200));
    expect(screen.queryByRole('button')).toBeNull();
    rerender(scene(500));
    expect(screen.getByRole('button')).toHaveTextContent('500 by 300');
  });

  test('with no viewport is about the reference size, else the window', () => {
    const when = { 'width < 1100': { hidden: true }, 'width < 1000': { hidden: false } } as const;
    render(
      <>
        <RectCanvas referenceSize={[1280, 720]} children={<RectNode name="designed" when={when} />} />
        <RectCanvas children={<RectNode name="in window" when={when} />} />
      </>,
    );
    expect([innerWidth, byName('designed').hidden, byName('in window').hidden]).toEqual([1024, false, true]);
  });
});

test('queries with no viewport go by the environment', () => {
  const turn = mount(
    LANDSCAPE,
    <RectNode name="fire" anchor="bottom-right" inset={20} width={40} height={40} onPress={() => {}} />,
  );
  const fire = byName('fire');
  expect(getDrawRect(fire)).toEqual({ x: 1220, y: 660, width: 40, height: 40 });
  expect(getTouchRect(fire)).toEqual({ x: 1196, y: 636, width: 88, height: 88 });
  expect(toLocalPoint(fire, [615, 335])).toEqual([10, 10]);
  expect([getChildAtPoint(canvas(), [1197, 680]), getChildAtPoint(canvas(), [1195, 680])]).toEqual([fire, null]);
  turn(PORTRAIT);
  expect(getDrawRect(fire)).toEqual({ x: 340, y: 740, width: 40, height: 40 });
});

test('a turned node has its turned bounds, and a mocked rect is believed', () => {
  mount(PORTRAIT, <RectNode name="needle" width={100} height={20} rotation={90} />);
  expect(getDrawRect(byName('needle'))).toEqual({ x: 190, y: 350, width: 20, height: 100 });
  byName('needle').getBoundingClientRect = () => new DOMRect(1, 2, 3, 4);
  expect(getDrawRect(byName('needle'))).toEqual({ x: 1, y: 2, width: 3, height: 4 });
});

test('events have their points and deltas in canvas units', () => {
  const onPan = vi.fn();
  mount(LANDSCAPE, <RectNode name="pad" anchor="top-left" inset={100} width={200} height={200} onPan={onPan} />);
  fireEvent.pointerDown(byName('pad'), { clientX: 60, clientY: 60 });
  fireEvent.pointerMove(byName('pad'), { clientX: 100, clientY: 75 });
  fireEvent.pointerUp(byName('pad'), { clientX: 100, clientY: 75 });
  expect(onPan.mock.calls).toMatchObject([
    [{ delta: [80, 30], point: [100, 50], normalizedPoint: [0.5, 0.25], canvasPoint: [200, 150] }],
  ]);
});

describe('a marker', () => {
  const pin = (name: string, point: () => MarkerPoint | null, props?: object) => (
    <RectMarker name={name} as="button" at={point} width={40} height={20} children={name} {...props} />
  );
  const shown = () => screen.queryAllByRole('button').map(({ textContent }) => textContent);

  test('is at its point as soon as it has rendered, and hidden where a browser hides it', () => {
    const turn = mount(
      LANDSCAPE,
      <RectMarkers declutter>
        {pin('near', () => [0.25, 0.5, 1])}
        {pin('crowded out', () => [0.26, 0.5, 2])}
        {pin('outside', () => [1.2, 0.5])}
        {pin('nowhere', () => null)}
        {pin('clamped', () => [2, 0.5], { edge: 'clamp' })}
        {pin('wide only', () => [0.5, 0.1], { when: { portrait: { hidden: true } } })}
      </RectMarkers>,
    );
    expect(shown()).toEqual(['near', 'clamped', 'wide only']);
    expect(getDrawRect(byName('near'))).toEqual({ x: 300, y: 350, width: 40, height: 20 });
    expect(getDrawRect(byName('clamped')).x).toBe(1240);
    expect(getChildAtPoint(canvas(), [335, 360])).toBe(byName('near'));
    turn(PORTRAIT);
    expect(shown()).toEqual(['near', 'clamped']);
    expect(getDrawRect(byName('near'))).toEqual({ x: 80, y: 390, width: 40, height: 20 });
  });

  test('follows update(), and a render of its own', () => {
    let point: MarkerPoint | null = null;
    const scene = (more: boolean) => (
      <RectMarkers name="layer">
        {pin('one', () => point)}
        {more && pin('two', () => [0.1, 0.1])}
      </RectMarkers>
    );
    const { rerender } = render(scene(false));
    expect(shown()).toEqual([]);
    point = [0.5, 0.5];
    (byName('layer') as RectMarkersElement).update();
    expect(shown()).toEqual(['one']);
    rerender(scene(true));
    expect(shown()).toEqual(['one', 'two']);
  });
});
