import { getChildAtPoint, RectNode, resolveLayout, type HitShape, type Vec2 } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { mouse, touch } from '../../support/input.ts';
import { byName, frame } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { absolute, at, createLog, Floor, show, tapOf } from './log.tsx';

const UPPER: HitShape = [
  [0, 0],
  [1, 0],
  [0, 1],
];
const LOWER: HitShape = [
  [1, 0],
  [1, 1],
  [0, 1],
];

describe.each([
  ['a mouse', mouse.click],
  ['a finger', touch.tap],
] as const)('%s', (_, press) => {
  test('in the corner of a round button goes to the plain HTML beneath', async () => {
    const log = createLog();
    await show(
      <>
        <button style={absolute(0, 0, 400)} onClick={log.note('beneath')} />
        <RectNode as="button" {...at(100, 100, 200)} hitShape="ellipse" {...log.press('round')}>
          <span style={absolute(0, 0, 200)} />
        </RectNode>
      </>,
    );
    // The radius is 100. These are 127 and 92 from the centre.
    await press([110, 110]);
    await log.expect('beneath');
    await press([135, 135]);
    await log.expect(...tapOf('round'));
  });

  test('gets the wedge that it is on, of two with the same rect', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode {...at(100, 100, 200)} hitShape={UPPER} hitSlop={30} {...log.press('upper')} />
        <RectNode {...at(100, 100, 200)} hitShape={LOWER} hitSlop={30} {...log.press('lower')} />
      </>,
    );
    await press([195, 195]);
    await log.expect(...tapOf('upper'));
    await press([205, 205]);
    await log.expect(...tapOf('lower'));
  });
});

test('the margin is what lies within hitSlop of the shape, and the minimum size holds', async () => {
  const round = { ...at(100, 100, 100), name: 'round', hitShape: 'ellipse', hitSlop: 20 } as const;
  const dot = { ...at(300, 100, 10), name: 'dot', hitShape: 'ellipse', minTouchSize: 44 } as const;
  const { host } = await show(
    <>
      <Floor name="floor" touch="solid" />
      <RectNode {...round} />
      <RectNode {...dot} />
    </>,
  );
  const layout = resolveLayout(
    { minTouchSize: 0, children: [{ name: 'floor', anchor: 'stretch', touch: 'solid' }, round, dot] },
    { width: 800, height: 600 },
  );
  const diagonally = ([x, y]: Vec2, distance: number): Vec2 => [
    x + distance * Math.SQRT1_2,
    y + distance * Math.SQRT1_2,
  ];
  const points = [
    diagonally([150, 150], 69),
    diagonally([150, 150], 71),
    diagonally([305, 105], 21),
    diagonally([305, 105], 23),
  ];
  const canvas = host.firstElementChild!;
  for (const ask of [
    (point: Vec2) => layout.nodeAt(point)?.name,
    (point: Vec2) => getChildAtPoint(canvas, point)?.dataset.rectNode,
    (point: Vec2) => getChildAtPoint(canvas, point, { width: 800, height: 600 })?.dataset.rectNode,
  ]) {
    expect(points.map(ask)).toEqual(['round', 'floor', 'dot', 'floor']);
  }
});

test('hover follows the shape', async () => {
  await show(<RectNode as="button" name="round" {...at(100, 100, 200)} hitShape="ellipse" />);
  await mouse.move([200, 200]);
  await expect.poll(() => byName('round').matches(':hover')).toBe(true);
  await mouse.move([108, 108], { steps: 4 });
  // Chromium looks again in the frame after the layout, and an idle page has none.
  await frame();
  await frame();
  await expect.poll(() => byName('round').matches(':hover')).toBe(false);
});

test('a bad polygon gets a message, and the rect stands', async () => {
  expectWarning(/"wedge": hitShape is \[\[0, 0\], \[1, NaN\], \[0, 1\]\]\. Use ellipse, or three or more points/, {
    times: 1,
  });
  const log = createLog();
  await show(
    <RectNode
      {...at(100, 100, 200)}
      hitShape={[
        [0, 0],
        [1, NaN],
        [0, 1],
      ]}
      {...log.press('wedge')}
    />,
  );
  await mouse.click([290, 290]);
  await log.expect(...tapOf('wedge'));
});
