import { createRef, type ReactNode } from 'react';
import {
  RectMarker,
  RectMarkers,
  RectNode,
  type MarkerPoint,
  type RectMarkerProps,
  type RectMarkersElement,
} from 'rectnode';
import { describe, expect, test } from 'vitest';
import { keys, mouse, touch, type Point } from '../../support/input.ts';
import { byName, frame } from '../../support/render.tsx';
import { createLog, Floor, show, tapOf } from '../touch/log.tsx';

const layer = createRef<RectMarkersElement>();
let points: Record<string, MarkerPoint | null> = {};
const px = (x: number, y: number, depth?: number): MarkerPoint => [x / 800, y / 600, depth];

const Pin = ({ name, ...props }: Partial<RectMarkerProps> & { name: string }) => (
  <RectMarker name={name} at={() => points[name]} width={20} height={20} {...props} />
);

function move(next: typeof points): void {
  Object.assign(points, next);
  layer.current!.update();
}

async function showPins(
  start: typeof points,
  canvas?: object,
  more?: (log: ReturnType<typeof createLog>) => ReactNode,
) {
  const log = createLog();
  points = start;
  await show(
    <>
      <Floor onClick={log.note('floor click')} />
      <RectMarkers ref={layer}>
        {more?.(log) ?? Object.keys(start).map((name) => <Pin key={name} {...log.press(name)} hitSlop={20} />)}
      </RectMarkers>
    </>,
    canvas,
  );
  return log;
}

describe.each([
  ['a mouse', mouse],
  ['a finger', touch],
] as const)('%s', (_, pointer) => {
  async function tap(at: Point): Promise<void> {
    await pointer.down(at);
    await pointer.up();
  }

  test('among crowded markers gets the art, then the nearest margin, and of two arts the nearer', async () => {
    const log = await showPins({ a: px(100, 100, 9), b: px(130, 100, 1), c: px(138, 100, 5) });
    for (const [x, name] of [
      [108, 'a'],
      [113, 'a'],
      [117, 'b'],
      [135, 'b'],
      [144, 'c'],
    ] as const) {
      await tap([x, 100]);
      await log.expect(...tapOf(name));
    }
  });

  test('presses the marker that was under it when it went down', async () => {
    const log = await showPins({ a: px(100, 100), b: px(400, 100) });
    await pointer.down([100, 100]);
    move({ a: px(600, 400), b: px(100, 100) });
    await frame();
    await pointer.move([102, 101]);
    await pointer.up();
    await log.expect(...tapOf('a'));
  });

  test('finds a marker where it is drawn on a mirrored, scaled canvas', async () => {
    const log = await showPins({ a: px(100, 100) }, { mirror: true, referenceSize: [400, 300] });
    await tap([150, 100]);
    await log.expect(...tapOf('a'));
    await tap([700, 100]);
    await log.expect('floor click');
  });

  test('goes through a hidden marker', async () => {
    const log = await showPins({ a: px(100, 100) });
    move({ a: null });
    await tap([100, 100]);
    await log.expect('floor click');
  });

  test('drags a marker that has pan handlers', async () => {
    const log = await showPins({ a: px(100, 100) }, {}, (log) => <Pin {...log.pan('a')} />);
    await pointer.drag([100, 100], [200, 100], { steps: 3 });
    await log.expect('a panstart', 'a pan', 'a panend');
  });
});

test('a marker keeps its hover and its keyboard', async () => {
  const log = await showPins({ a: px(100, 100) });
  await mouse.move([125, 100]);
  await expect.poll(() => byName('a').matches(':hover')).toBe(true);
  byName('a').focus();
  await keys.press('Enter');
  await log.expect(...tapOf('a'));
});

test('a marker that moves from under a resting mouse loses its hover, and has it again on coming back', async () => {
  await showPins({ a: px(100, 100) });
  await mouse.move([100, 100]);
  await expect.poll(() => byName('a').matches(':hover')).toBe(true);
  move({ a: px(400, 100) });
  await expect.poll(() => byName('a').matches(':hover')).toBe(false);
  move({ a: px(100, 100) });
  await expect.poll(() => byName('a').matches(':hover')).toBe(true);
});

test('a click bubbles as usual past a map that is only a sibling, and stops short of an ancestor beneath', async () => {
  const log = createLog();
  points = { a: px(100, 100), b: px(700, 100) };
  await show(
    <RectNode anchor="stretch" onClick={log.note('ancestor click')}>
      <Floor anchor="stretch-left" width={400} onClick={log.note('floor click')} />
      <RectMarkers>
        <Pin name="a" onPress={log.note('a press')} />
        <Pin name="b" onPress={log.note('b press')} />
      </RectMarkers>
    </RectNode>,
  );
  await mouse.click([100, 100]);
  await log.expect('a press', 'ancestor click');
  await mouse.click([700, 100]);
  await log.expect('b press');
});
