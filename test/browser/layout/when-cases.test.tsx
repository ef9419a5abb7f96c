import { placementFromRect, RectCanvas, RectEnvironment, RectNode, RectStack, type Viewport } from 'rectnode';
import { describe, test } from 'vitest';
import { answersOf, holds, readCondition } from '../../../src/core/adapt/conditions.ts';
import { mergeProps } from '../../../src/core/adapt/merge-props.ts';
import { expectClose } from '../../support/expect-close.ts';
import { createRandom } from '../../support/random.ts';
import { byName, render } from '../../support/render.tsx';

const rectOf = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
};

describe('a placement from a rect, in a condition, puts the node at that rect', () => {
  const PHONE = { x: 0, y: 0, width: 390, height: 844 };
  const RECT = { x: 100, y: 500, width: 80, height: 60 };
  const bases = [
    { anchor: 'bottom-left', inset: 40, width: 50, height: 50 },
    { anchor: 'right', pivot: 'center', offset: [-9, 9] },
    { anchor: 'stretch', inset: 12 },
    { anchorMin: [0, 0], anchorMax: [1, 0.5], offsetMin: [5, 5], offsetMax: [-5, -5] },
  ] as const;
  const anchorings = [undefined, { anchor: 'bottom-left' }, { anchor: 'stretch' }, { anchorMin: [0.2, 0.2] }] as const;

  test.each(bases)('over %j', (base) => {
    for (const anchoring of anchorings) {
      const when = { portrait: placementFromRect(PHONE, RECT, anchoring) };
      const { unmount } = render(
        <RectCanvas children={<RectNode name="node" {...(base as object)} when={when} />} />,
        PHONE,
      );
      expectClose(rectOf(byName('node')), RECT, { label: JSON.stringify(anchoring), tolerance: 0.05 });
      unmount();
    }
  });
});

const CONDITIONS = [
  ...['portrait', 'landscape', 'touch', 'mouse', 'width < 500', 'width >= 700', 'height < 400', 'height >= 500'],
  ...['touch and width < 500', 'portrait and height >= 500', 'landscape and mouse and width >= 700'],
];

const SCREENS: Viewport[] = [
  { width: 400, height: 350 },
  { width: 300, height: 550 },
  { width: 600, height: 450 },
  { width: 780, height: 580 },
];

test.each(Array.from({ length: 25 }, (_, seed) => seed))(
  'scene %i is on every screen as one with no conditions is with the props in force',
  (seed) => {
    const random = createRandom(seed);
    const whole = (most: number) => Math.round(random.between(0, most));
    const VALUES: Record<string, () => unknown> = {
      anchor: () => random.pick(['top-left', 'bottom', 'stretch-top', 'stretch', 'right']),
      pivot: () => random.pick(['center', 'top-right', undefined]),
      width: () => random.pick([60 + whole(90), '40%', undefined]),
      height: () => 60 + whole(90),
      inset: () => whole(30),
      offset: () => [whole(30), whole(30)],
      anchoredPosition: () => [whole(30), whole(30)],
      maxWidth: () => 100 + whole(200),
      rotation: () => random.pick([whole(90), undefined]),
      scale: () => random.between(0.5, 1.5),
      hidden: () => random.pick([true, false]),
      hitSlop: () => whole(20),
      direction: () => random.pick(['row', 'column']),
      gap: () => whole(12),
      padding: () => whole(12),
      align: () => random.pick(['start', 'center', 'stretch']),
      justify: () => random.pick(['end', 'center']),
      wrap: () => random.pick([true, false]),
    };
    const entry = () =>
      Object.fromEntries([0, 1, 2].map(() => random.pick(Object.keys(VALUES))).map((key) => [key, VALUES[key]!()]));
    const base = mergeProps<object>({ anchor: 'top', width: 200, height: 120 }, [entry()]);
    const when = Object.fromEntries([0, 1, 2, 3, 4, 5].map(() => [random.pick(CONDITIONS), entry()]));
    const mirror = random.pick([true, false]);

    const scene = (props: object, viewport: Viewport) => (
      <RectEnvironment viewport={viewport}>
        <RectCanvas mirror={mirror} minTouchSize={0}>
          <RectStack hitSlop={1} {...props}>
            <RectNode width={30} height={20} />
            <RectNode grow={1}>one two</RectNode>
          </RectStack>
        </RectCanvas>
      </RectEnvironment>
    );
    const rectsIn = (host: Element) => [...host.querySelectorAll('[data-rect-node]')].map(rectOf);
    for (const pointer of ['touch', 'mouse'] as const) {
      const adapted = render(scene({ ...base, when }, { ...SCREENS[0]!, pointer }));
      for (const size of SCREENS) {
        const answers = answersOf({ ...size, pointer });
        const held = Object.keys(when).filter((condition) => holds(readCondition(condition)!, answers));
        const twin = render(
          scene(
            mergeProps(
              base,
              held.map((condition) => when[condition]!),
            ),
            size,
          ),
          size,
        );
        void adapted.resize(size.width, size.height);
        expectClose(rectsIn(adapted.host), rectsIn(twin.host), {
          label: JSON.stringify({ size, pointer, base, when }),
          tolerance: 0.05,
        });
        twin.unmount();
      }
      adapted.unmount();
    }
  },
);
