import { getDrawRect, RectCanvas, RectNode, RectStack, type RectNodeProps } from 'rectnode';
import type { ReactNode } from 'react';
import { describe, expect, test } from 'vitest';
import { expectRect } from '../../support/expect-close.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { addCss, expectAt, rect, Words } from './helpers.tsx';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="60" height="30"/>')}`;
const press = () => {};

const show = (scene: ReactNode) => render(<RectCanvas>{scene}</RectCanvas>);

describe.each(['ltr', 'rtl'])('content size, %s', (dir) => {
  test.each<[string, RectNodeProps, number, [number, number, number, number]]>([
    ['grows about the centre', {}, 2, [350, 290, 100, 20]],
    ['does not wrap into a sliver at an edge', { anchor: 'bottom-right', inset: 16 }, 4, [584, 564, 200, 20]],
    ["wraps at the parent's width less insets", { anchor: 'top', inset: { x: 100 } }, 13, [100, 0, 600, 40]],
    ['wraps in the same place when shifted', { anchor: 'left', offset: [700, 0] }, 16, [700, 290, 800, 20]],
    ['wraps at maxWidth', { anchor: 'bottom-right', maxWidth: 100 }, 5, [700, 540, 100, 60]],
    ['keeps a minimum about the pivot', { minWidth: '50%', minHeight: 100 }, 1, [200, 250, 400, 100]],
    ['gives only the height of a band', { anchor: 'stretch-bottom', inset: 10 }, 16, [10, 550, 780, 40]],
    ['turns about its pivot', { anchor: 'bottom-right', inset: 100, rotation: 90 }, 2, [700, 400, 20, 100]],
    [
      'includes padding and border',
      { anchor: 'right', style: { padding: 4, border: '1px solid' } },
      1,
      [740, 285, 60, 30],
    ],
    ['yields to a size in CSS', { anchor: 'bottom', style: { width: 120, height: '10%' } }, 1, [340, 540, 120, 60]],
    ['takes its height from a ratio', { anchor: 'top-left', aspectRatio: 10 }, 2, [0, 0, 100, 10]],
  ])('%s', (_, props, count, expected) => {
    render(
      <RectCanvas dir={dir}>
        <RectNode name="node" {...props}>
          <Words count={count} />
        </RectNode>
      </RectCanvas>,
    );
    expectAt('node', ...expected);
    expectRect(getDrawRect(byName('node'), { width: 800, height: 600 }), rect(...expected));
  });
});

test('children anchor inside the border, and ignore padding', () => {
  show(
    <RectNode anchor="top-left" width={100} height={100} style={{ border: '5px solid', padding: 20 }}>
      <RectNode name="child" anchor="stretch" />
    </RectNode>,
  );
  expectAt('child', 5, 5, 90, 90);
});

test('outside any canvas a node anchors to its containing block', () => {
  render(
    <div style={{ position: 'relative', left: 40, width: 200, height: 100 }}>
      <RectNode name="badge" anchor="top-right" pivot="center" width={20} height={20} />
    </div>,
  );
  expectAt('badge', 230, -10, 20, 20);
  expectRect(getDrawRect(byName('badge')), rect(190, -10, 20, 20));
});

describe.each([
  ['with no reset', ''],
  [
    'under a reset',
    `@layer base { *, ::before { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid }
      img, video, canvas, iframe, svg { display: block } img, video { max-width: 100%; height: auto } }`,
  ],
])('elements with a size of their own, %s', (_, reset) => {
  test.each(['img', 'canvas', 'video', 'iframe', 'svg', 'button', 'input', 'textarea', 'fieldset', 'h1'] as const)(
    'a <%s> stretches',
    (tag) => {
      addCss(reset);
      show(<RectNode as={tag} name="node" anchor="stretch" inset={{ x: -10, y: 20 }} />);
      expectAt('node', -10, 20, 820, 560);
    },
  );

  test('a picture keeps its own size or shape, and can cover', async () => {
    addCss(reset);
    show(
      <>
        <RectNode as="img" src={PICTURE} name="natural" anchor="bottom-right" />
        <RectNode as="img" src={PICTURE} name="wide" width={200} />
        <RectNode as="img" src={PICTURE} name="cover" anchor="stretch" aspectRatio={2} fit="cover" />
      </>,
    );
    await Promise.all([...document.images].map((image) => image.decode()));
    expectAt('natural', 740, 570, 60, 30);
    expectAt('wide', 300, 250, 200, 100);
    expectAt('cover', -200, 0, 1200, 600);
  });

  test('a button hugs its label', () => {
    addCss(reset);
    show(
      <RectNode as="button" name="node" anchor="bottom" style={{ padding: 5, border: 0 }}>
        <Words count={2} />
      </RectNode>,
    );
    expectAt('node', 345, 570, 110, 30);
  });
});

describe('clip', () => {
  const spill = <RectNode name="spill" anchor="stretch" inset={-50} touch="solid" />;
  const hitAt = (x: number, y: number) => document.elementFromPoint(x, y);
  const place = { name: 'node', anchor: 'top-left', inset: 100, clip: true } as const;

  describe.each([
    ['decoration', {}],
    ['a control', { onPress: press, hitSlop: 10 }],
  ])('on %s', (kind, touch) => {
    test.each([
      ['sized', { width: 120, height: 40 }],
      ['content-sized', {}],
      ['sized one way', { height: 40 }],
    ])('that is %s cuts children off at its border, and moves nothing', async (_, size) => {
      show(
        <RectNode {...place} {...size} {...touch} style={{ padding: 8, border: '2px solid' }}>
          <RectNode name="flow" anchor="bottom-right" width={5} height={5} />
          <Words count={2} />
          {spill}
        </RectNode>,
      );
      await frame();
      expectAt('node', 100, 100, 120, 40);
      expectAt('flow', 213, 133, 5, 5);
      expectRect(byName('spill').previousElementSibling!.getBoundingClientRect(), rect(110, 110, 100, 20));
      expect([hitAt(103, 103), hitAt(217, 137)]).toEqual([byName('spill'), byName('spill')]);
      expect(hitAt(80, 120)).not.toBe(byName('spill'));
      expect(hitAt(95, 120)!.matches('[data-rect-hitbox]')).toBe(kind === 'a control');
    });

    test.each([
      ['sized', { width: 200, height: 50 }, 270, 115],
      ['hugging', {}, 130, 105],
    ])('that is a %s stack keeps its flow', async (_, size, x, y) => {
      show(
        <RectStack
          {...place}
          {...size}
          {...touch}
          direction="row"
          justify="end"
          align="center"
          gap={5}
          padding={{ x: 10, y: 5 }}
        >
          <RectNode width={15} height={10} />
          <RectNode name="last" width={20} height={20} />
        </RectStack>,
      );
      await frame();
      expectAt('last', x, y, 20, 20);
    });
  });

  test('cannot be scrolled by focus', () => {
    show(
      <RectNode {...place} width={50} height={50}>
        <RectNode as="button" name="far" anchor="top-left" offset={[200, 0]} width={20} height={10} />
      </RectNode>,
    );
    byName('far').focus();
    expectAt('far', 300, 100, 20, 10);
  });
});
