import { getDrawRect, RectCanvas, RectNode, RectStack, type Rect, type RectNodeProps } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { expectRect } from '../../support/expect-close.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { addCss, expectAt, rect, RectLog, serverPage, Words } from './helpers.tsx';

const PIVOTS = [
  ['top-left', 0, 0],
  ['top', 0.5, 0],
  ['top-right', 1, 0],
  ['left', 0, 0.5],
  ['center', 0.5, 0.5],
  ['right', 1, 0.5],
  ['bottom-left', 0, 1],
  ['bottom', 0.5, 1],
  ['bottom-right', 1, 1],
] as const;

/** Its content is 100 by 20. */
const label = (props: RectNodeProps, log: Rect[] = []) => (
  <RectNode name="it" {...props}>
    <Words count={2} />
    <RectLog into={log} />
  </RectNode>
);

describe.each(PIVOTS)('a node with no size and the pivot %s', (pivot, across, down) => {
  test.each([
    ['a canvas', {}, 1],
    ['a scaled canvas', { referenceSize: [1600, 1200] }, 0.5],
    ['a mirrored canvas', { mirror: true }, 1],
  ] as const)('leaves translate and transform to keyframes, on %s', async (_, canvas, scale) => {
    const log: Rect[] = [];
    render(<RectCanvas {...canvas}>{label({ anchor: pivot, offset: [4, 6] }, log)}</RectCanvas>);
    const unmirrored = (800 / scale - 100) * across + 4;
    const [x, y] = ['mirror' in canvas ? 700 - unmirrored : unmirrored, (600 / scale - 20) * down + 6];
    expect(getComputedStyle(byName('it'))).toMatchObject({ translate: 'none', transform: 'none' });
    const keyframes = { translate: ['0 -100%', '0 0'], transform: ['translateX(40px)', 'none'] };
    const animation = byName('it').animate(keyframes, { duration: 1000, fill: 'both' });
    animation.pause();
    expectAt('it', (x + 40) * scale, (y - 20) * scale, 100 * scale, 20 * scale);
    await frame();
    expectRect(log.at(-1), rect(x, y, 100, 20));
    animation.finish();
    expectAt('it', x * scale, y * scale, 100 * scale, 20 * scale);
  });

  test.each([-2000, 2000])('keeps its pivot when it is parked %d units away', (away) => {
    render(label({ anchor: 'top-left', pivot, offset: [away, away] }));
    expectAt('it', away - 100 * across, away - 20 * down, 100, 20);
  });

  test('keeps its pivot when it is larger than its parent, in server HTML too', async () => {
    const scene = (
      <RectNode anchor="top-left" offset={[200, 200]} width={10} height={10}>
        <RectNode name="it" anchor="center" pivot={pivot} inset={30} style={{ width: 100, height: 50 }} />
      </RectNode>
    );
    render(scene);
    for (const root of [document, await serverPage(scene)])
      expectAt('it', 205 - 100 * across, 205 - 50 * down, 100, 50, root);
  });
});

test("a class's translate adds to placement, in a stack too", () => {
  addCss('.nudged { translate: 5px 7px }');
  const { rerender } = render(label({ className: 'nudged' }));
  expectAt('it', 355, 297, 100, 20);
  rerender(<RectStack anchor="stretch">{label({ anchor: 'center', className: 'nudged' })}</RectStack>);
  expectAt('it', 5, 7, 100, 20);
});

test('vertical text is centred, and has room to run', () => {
  render(label({ style: { writingMode: 'vertical-rl' } }));
  expectAt('it', 375, 280, 50, 40);
});

test('any other pivot is still reached, and not by a child of a stack', () => {
  const node = label({ anchor: 'center', pivot: [0.25, 0.5] });
  const { rerender } = render(node);
  expectAt('it', 375, 290, 100, 20);
  expectRect(getDrawRect(byName('it')), rect(375, 290, 100, 20));
  rerender(<RectStack anchor="stretch">{node}</RectStack>);
  expectAt('it', 0, 0, 100, 20);
});
