import { getChildAtPoint, RectCanvas, RectNode, toLocalPoint } from 'rectnode';
import { auditLayout, type Finding } from 'rectnode/review';
import { expect, test } from 'vitest';
import { toOuter } from '../../src/core/box.ts';
import { readTargets, wonArea } from '../../src/review/won-area.ts';
import { crowdedScene, layoutScene, SCALE_MODES } from '../support/random-scenes.ts';
import { createRandom } from '../support/random.ts';
import { render } from '../support/render.tsx';
import { SceneView } from '../support/scene-view.tsx';

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** One line for each fault at each width, so that a difference names its px. */
const spread = (findings: Finding[]) =>
  findings.flatMap(({ kind, nodes, widths }) => range(...widths).map((width) => `${kind} ${nodes} ${width}`)).sort();

/** Upright painted boxes, some stretched, some limited, and some sized by words that wrap but are not drawn. */
function hud(seed: number) {
  const random = createRandom(seed);
  const scaleMode = SCALE_MODES[seed % SCALE_MODES.length]!;
  const nodes = range(0, 13).map((index) => {
    const placement = random.pick<object>([
      { anchor: [random.between(0, 1), random.between(0, 1)], width: random.integer(2, 260), height: 90 },
      { anchor: random.pick(['left', 'top', 'right']), inset: random.integer(0, 300), width: 6, height: 200 },
      { anchor: 'bottom-right', inset: random.integer(-9, 80), width: '30%', minWidth: 140, maxWidth: 200, height: 70 },
      { anchor: 'stretch-top', inset: { x: random.integer(100, 330), top: random.integer(0, 400) }, height: 40 },
      { anchor: [random.between(0, 1), 0.4], children: 'a few short words '.repeat(random.integer(1, 9)) },
    ]);
    return (
      <RectNode key={index} name={`n${index}`} {...placement} style={{ background: 'teal', color: 'transparent' }} />
    );
  });
  return <RectCanvas {...(scaleMode !== 'none' && { scaleMode, referenceSize: [900, 600] })}>{nodes}</RectCanvas>;
}

/** The definitions of three kinds, applied to the browser's own rects at every width. */
function sweepByPixel(host: HTMLElement, widths: number[]): string[] {
  const nodes = [...host.querySelectorAll<HTMLElement>('[data-rect-node]')];
  const stage = nodes[0]!.parentElement!;
  const faults: string[] = [];
  const pairs = new Map<string, { together: string[]; apart: boolean }>();
  // Two nodes that are apart on one of these are no badge either.
  const others = [320, 1920, 2560].map((width) => [width, 1080] as const);
  for (const [width, height] of [...widths.map((width) => [width, 500] as const), ...others]) {
    Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
    const note = (list: string[], fault: string) => height === 500 && list.push(`${fault} ${width}`);
    const canvas = stage.getBoundingClientRect();
    const rects = nodes.map((node) => node.getBoundingClientRect());
    const rounding = 0.05 * Math.max(1, canvas.width / stage.offsetWidth);
    rects.forEach(({ left, top, right, bottom }, index) => {
      if (left === right) return void note(faults, `collapsed n${index}`);
      const out = Math.max(canvas.left - left, canvas.top - top, right - canvas.right, bottom - canvas.bottom);
      if (out > 0.5 + 1 / 128) note(faults, `off-screen n${index}`);
      rects.slice(0, index).forEach((other, before) => {
        if (!other.width) return;
        const names = `n${before},n${index}`;
        const pair = pairs.get(names) ?? pairs.set(names, { together: [], apart: false }).get(names)!;
        const depth = Math.min(right - other.left, other.right - left, bottom - other.top, other.bottom - top);
        if (depth > rounding) note(pair.together, `overlap ${names}`);
        else pair.apart = true;
      });
    });
  }
  return [...faults, ...[...pairs.values()].flatMap(({ together, apart }) => (apart ? together : []))].sort();
}

test.each(range(0, 13))('the audit of random HUD %i equals a sweep of every px', async (seed) => {
  const { host } = render(hud(seed), { height: 500 });
  const findings = await auditLayout(host, { widths: [320, 1300], heights: [500] });
  const expected = sweepByPixel(host, range(320, 1300));
  expect(expected).not.toEqual([]);
  expect(spread(findings)).toEqual(expected);
});

test.each([
  ...range(0, 4).map((seed) => ['nested and turned', seed, layoutScene] as const),
  ...range(0, 3).map((seed) => ['crowded', seed, crowdedScene] as const),
])('the audit of %s scene %i equals audits of each width alone', async (_, seed, createScene) => {
  const scene = createScene(seed);
  const { host } = render(<SceneView scene={scene} />, scene.viewport);
  const alone: Finding[] = [];
  for (const width of range(330, 430)) alone.push(...(await auditLayout(host, { widths: [width, width] })));
  expect(alone).not.toEqual([]);
  expect(spread(await auditLayout(host, { widths: [330, 430] }))).toEqual(spread(alone));
});

test.each(range(0, 3))('in crowded scene %i, the page gives each control its won area', (seed) => {
  const scene = crowdedScene(seed);
  const { host } = render(<SceneView scene={scene} />, scene.viewport);
  const canvas = host.firstElementChild!;
  const targets = readTargets(host, 'touch');
  const won = targets.flatMap((target) =>
    wonArea(target, targets)
      .filter(({ width, height }, index) => width > 3 && height > 3 && index % 2 === 0)
      .map(({ x, y, width, height }) => ({ target, at: toOuter(target.touch, [x + width / 2, y + height / 2]) })),
  );
  const onPage = won.filter(({ at: [x, y] }) => x > 0 && y > 0);
  const wrong = onPage.filter(
    ({ target, at }) => getChildAtPoint(canvas, toLocalPoint(canvas, at)) !== target.part.element,
  );
  expect(onPage.length).toBeGreaterThan(40);
  expect(wrong.map(({ at }) => at)).toEqual([]);
});
