import { screen, waitFor } from '@testing-library/dom';
import { RectNode } from 'rectnode';
import { expect, test } from 'vitest';
import { keys, mouse, type Point } from '../../support/input.ts';
import { click, inspect } from './inspector-driver.tsx';

const at = (name: string, x: number, y: number, size = 20) =>
  ({ name, anchor: 'top-left', offset: [x, y], width: size, height: size }) as const;

/** Each small control's touch rect reaches 12 px past it for a finger, and 2 px for a mouse. */
const scene = (
  <>
    <RectNode {...at('a', 40, 40)} onPress={() => {}} />
    <RectNode {...at('b', 70, 40)} onPress={() => {}} />
    <RectNode {...at('big', 200, 20, 60)} onPress={() => {}} />
    <RectNode {...at('beside', 262, 40)} onPress={() => {}} />
    <RectNode {...at('video', 20, 150, 120)} onPress={() => {}} />
    <RectNode {...at('mute', 70, 200)} onPress={() => {}} />
    <RectNode {...at('covered', 220, 200)} onPress={() => {}} />
    <RectNode {...at('sheet', 242, 180, 80)} touch="solid" />
  </>
);

const verdict = () => document.querySelector('[data-verdict]')!.textContent;

const CASES: [Point, string][] = [
  [[50, 50], 'a wins. The point is on it, and no other margin reaches here.'],
  [[246, 210], 'sheet wins by step 1. It is painted above the margin of covered.'],
  [[62, 210], 'mute wins by step 2. Its margin beats video, which it stands on.'],
  [[32, 50], 'a wins by step 2. Its margin beats the page, which it stands on.'],
  [[255, 50], 'big wins by step 3. Its visible part beats the margin of beside.'],
  [[63, 50], 'a wins by step 4. Its draw rect is no farther than that of b.'],
  [[67, 50], 'b wins by step 4. Its draw rect is no farther than that of a.'],
  [[150, 100], 'Nobody wins. Input passes through to whatever lies beneath.'],
];

test.each(['Interact', 'Select'])('says who wins a point and by which step, under %s', async (mode) => {
  await inspect(scene);
  await click('button', mode);
  for (const [point, expected] of CASES) {
    await mouse.move(point);
    await waitFor(() => expect(verdict()).toBe(expected));
  }
});

test('the point can be typed, and judged for a mouse', async () => {
  await inspect(scene);
  for (const [name, digits] of Object.entries({ x: '32', y: '50' })) {
    screen.getByRole<HTMLInputElement>('spinbutton', { name }).focus();
    await keys.press('Control+a');
    for (const digit of digits) await keys.press(digit);
  }
  await waitFor(() => expect(verdict()).toMatch(/^a wins by step 2/));
  await click('button', 'Mouse');
  await waitFor(() => expect(verdict()).toMatch(/^Nobody wins/));
});

test('the touch layer shows the area that each control really wins', async () => {
  await inspect(scene, { defaultLayers: ['touch'] });
  const extent = (name: string) => {
    const { x, y, width, height } = document.querySelector<SVGPathElement>(`[data-won=${name}]`)!.getBBox();
    return [x, y, x + width, y + height];
  };
  expect(extent('a')).toEqual([28, 28, 65, 72]);
  expect(extent('b')).toEqual([65, 28, 102, 72]);
  expect(extent('beside')).toEqual([260, 28, 294, 72]);
  expect(extent('covered')).toEqual([208, 188, 242, 232]);
  const border = document.querySelector<SVGPathElement>('[data-won=a] + g path')!;
  expect(border.getTotalLength()).toBeCloseTo(2 * (37 + 44));
  const video = document.querySelector<SVGPathElement>('[data-won=video]')!;
  expect([video.isPointInFill({ x: 50, y: 210 }), video.isPointInFill({ x: 62, y: 210 })]).toEqual([true, false]);

  await click('button', 'Mouse');
  expect(extent('a')).toEqual([38, 38, 62, 62]);
});

test('a hit shape and a tap control hold in the touch layer and in the verdict', async () => {
  const nodes = (
    <>
      <RectNode {...at('round', 40, 40, 100)} hitShape="ellipse" hitSlop={10} onPress={() => {}} />
      <RectNode
        {...at('wedge', 200, 40, 100)}
        hitShape={[
          [0, 0],
          [1, 0],
          [0, 1],
        ]}
        onPress={() => {}}
      />
      <RectNode {...at('pin', 80, 220)} touch="tap" />
    </>
  );
  await inspect(nodes, { defaultLayers: ['touch'] });
  const cases: [Point, string | undefined][] = [
    // 57 and 63 px from the centre of a circle that reaches 60.
    [[130, 130], 'round'],
    [[135, 135], undefined],
    [[247, 87], 'wedge'],
    [[253, 93], undefined],
    [[90, 230], 'pin'],
    [[116, 230], undefined],
    [[108, 230], 'pin'],
  ];
  const areas = [...document.querySelectorAll<SVGPathElement>('[data-won]')];
  for (const [[x, y], name] of cases) {
    expect(areas.find((area) => area.isPointInFill({ x, y }))?.dataset.won).toBe(name);
    await mouse.move([x, y]);
    await waitFor(() => expect(verdict()).toMatch(`${name ?? 'Nobody'} wins`));
  }
});
