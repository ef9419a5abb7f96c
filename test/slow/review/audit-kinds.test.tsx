import type { ReactNode } from 'react';
import {
  RectCanvas,
  RectGrid,
  RectNode,
  RectSafeArea,
  RectScroll,
  RectStack,
  useCanvas,
  type RectNodeProps,
} from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { auditLayout, type AuditOptions, type Device } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { keys } from '../../support/input.ts';
import { byName, render } from '../../support/render.tsx';

const paint = { background: 'teal' };
const press = () => {};

async function messagesOf(scene: ReactNode, options?: AuditOptions): Promise<string[]> {
  const { host, unmount } = render(scene);
  const findings = await auditLayout(host, options ?? { widths: [320, 1200], heights: [700] });
  unmount();
  return findings.map(({ message }) => message);
}

const audit = (nodes: ReactNode, options?: AuditOptions) => messagesOf(<RectCanvas>{nodes}</RectCanvas>, options);

const score = <RectNode name="score" anchor="top-left" inset={16} width={180.5} height={40} style={paint} />;
const timer = <RectNode name="timer" anchor="top" inset={16} width={120} height={40} style={paint} />;

describe('overlap', () => {
  test('is found at exactly the widths where the rects intersect', async () => {
    const { host } = render(
      <RectCanvas>
        {score}
        {timer}
      </RectCanvas>,
    );
    // 16 + 180.5 > w / 2 - 60 while w < 513.
    expect(await auditLayout(host, { heights: [700] })).toEqual([
      {
        kind: 'overlap',
        nodes: ['score', 'timer'],
        height: 700,
        widths: [320, 512],
        message: 'score overlaps timer at widths 320 to 512 (height 700)',
        detail: 'by 97 px at width 320; timer covers the right of score',
        worstWidth: 320,
      },
    ]);
  });

  test('is found in a band of a few px', async () => {
    const scene = (
      <>
        <RectNode name="post" anchor="left" inset={400} width={1} height={20} style={paint} />
        <RectNode name="needle" anchor="right" inset={300} width={2} height={20} style={paint} />
      </>
    );
    // The needle spans w - 302 to w - 300, and the post 400 to 401.
    expect(await audit(scene, { widths: [420, 2560], heights: [700] })).toEqual([
      'post overlaps needle at widths 701 to 702 (height 700)',
    ]);
  });

  test('is found at one height and not at another', async () => {
    const scene = (
      <>
        <RectNode name="map" anchor="top" width={100} height={200} style={paint} />
        <RectNode name="chat" anchor="bottom" width={100} height={200} style={paint} />
      </>
    );
    expect(await audit(scene, { widths: [320, 900], heights: [399, 400] })).toEqual([
      'map overlaps chat at widths 320 to 900 (height 399)',
    ]);
  });

  test('follows turned corners, not bounding boxes', async () => {
    const diamond = { pivot: 'center', width: 100, height: 100, rotation: 45, style: paint } as const;
    const scene = (
      <>
        <RectNode name="a" anchor="left" offset={[200, 0]} {...diamond} />
        <RectNode name="b" anchor="right" offset={[-200, 100]} {...diamond} />
      </>
    );
    // Two such diamonds meet while |dx| + |dy| < 141.42, and dx is w - 400.
    expect(await audit(scene)).toEqual(['a overlaps b at widths 359 to 441 (height 700)']);
  });

  test('is found between two controls that partly cover each other at every size', async () => {
    const scene = (
      <>
        <RectNode name="ok" width={100} height={60} onPress={press} />
        <RectNode name="cancel" width={100} height={60} offset={[90, 0]} onPress={press} />
      </>
    );
    expect(await audit(scene)).toEqual(['ok overlaps cancel at widths 320 to 1200 (height 700)']);
  });
});

describe('a layout that switches', () => {
  function Switching({ from, to }: { from: number; to: number }) {
    const { width } = useCanvas();
    const isOdd = width >= from && width <= to;
    return <RectNode key={`${isOdd}`} name="menu" anchor="right" inset={isOdd ? -20 : 20} width={50} height={50} />;
  }

  test.each([
    [777, 779, 'widths 777 to 779'],
    [416, 416, 'width 416'],
    [1200, 1300, 'width 1200'],
  ])('on useCanvas() is seen from %i to %i', async (from, to, where) => {
    expect(await audit(<Switching from={from} to={to} />)).toEqual([`menu leaves the screen at ${where} (height 700)`]);
  });

  test('on a container query is seen', async () => {
    const scene = (
      <RectNode anchor="stretch" style={{ containerType: 'inline-size' }}>
        <style>{'@container (601px <= width <= 603px) { .banded { transform: translateX(30px) } }'}</style>
        <RectNode name="menu" className="banded" anchor="right" width={50} height={50} />
      </RectNode>
    );
    expect(await audit(scene)).toEqual(['menu leaves the screen at widths 601 to 603 (height 700)']);
  });
});

describe('off-screen', () => {
  const banner = <RectNode name="banner" width={500} height={40} style={paint} />;

  test('allows half a px', async () => {
    // (500 - w) / 2 > 0.5 while w < 499.
    expect(await audit(banner)).toEqual(['banner leaves the screen at widths 320 to 498 (height 700)']);
  });

  test('is measured in screen px under a curved scale', async () => {
    const scene = (
      <RectCanvas referenceSize={[700, 700]} scaleMode="match">
        <RectNode name="banner" width={600} height={40} />
      </RectCanvas>
    );
    // The scale is √(w / 700), and 600·√(w / 700) - w > 1 while w < 512.3.
    expect(await messagesOf(scene)).toEqual(['banner leaves the screen at widths 320 to 512 (height 700)']);
  });

  test('is only sideways on a page with no canvas', async () => {
    const page = (
      <div style={{ position: 'relative', width: 400, height: 2000 }}>
        <RectNode name="badge" anchor="bottom-right" width={20} height={20} style={paint} />
      </div>
    );
    expect(await messagesOf(page)).toEqual(['badge leaves the screen at widths 320 to 399 (height 700)']);
  });
});

describe('collapsed', () => {
  test.each([{}, { padding: 12, border: '2px solid' }])('is found with the style %j', async (style) => {
    const scene = <RectNode name="bar" anchor="stretch-top" inset={{ x: 200 }} height={40} style={style} />;
    expect(await audit(scene)).toEqual(['bar has no room left at widths 320 to 400 (height 700)']);
  });

  test('is cured by a minimum', async () => {
    expect(await audit(<RectNode anchor="stretch-top" inset={{ x: 200 }} height={40} minWidth={60} />)).toEqual([]);
  });
});

describe('small-target', () => {
  const dot = { width: 20, height: 20, onPress: press };

  test('counts the margin', async () => {
    expect(await audit(<RectNode {...dot} />)).toEqual([]);
    expect(await audit(<RectNode name="dot" {...dot} />, { widths: [400, 500], minTargetSize: 48 })).toEqual([
      'dot has a touch target under 48 px at widths 400 to 500 (height 700)',
    ]);
  });

  test('counts what a neighbour takes', async () => {
    const scene = (
      <>
        <RectNode name="a" anchor={[0.4, 0.5]} {...dot} />
        <RectNode name="b" anchor={[0.5, 0.5]} {...dot} />
      </>
    );
    // Their centres are w / 10 apart, so each wins 22 + w / 20 across, which is 44 at 440.
    const { host } = render(<RectCanvas>{scene}</RectCanvas>);
    const findings = await auditLayout(host, { heights: [700] });
    expect(findings.map(({ kind, nodes, widths }) => [kind, nodes, widths])).toEqual([
      ['small-target', ['a'], [320, 439]],
      ['small-target', ['b'], [320, 439]],
    ]);
  });

  test('is in screen px on a scaled canvas', async () => {
    const scene = (
      <RectCanvas referenceSize={[1000, 500]} minTouchSize={0}>
        <RectNode name="fire" width={80} height={80} onPress={press} />
      </RectCanvas>
    );
    // 80 · w / 1000 < 44 while w < 550.
    expect(await messagesOf(scene)).toEqual(['fire has a touch target under 44 px at widths 320 to 549 (height 700)']);
  });

  test.each<[string, ReactNode]>([
    [
      'a clip',
      <RectNode width={30} height={100} clip>
        <RectNode name="dot" {...dot} />
      </RectNode>,
    ],
    [
      'a native control beneath it',
      <>
        <RectNode offset={[40, 0]} width={50} height={44}>
          <input style={{ width: '100%', height: '100%', boxSizing: 'border-box' }} />
        </RectNode>
        <RectNode name="dot" {...dot} />
      </>,
    ],
    [
      'a solid panel raised by z-index',
      <>
        <RectNode offset={[40, 0]} width={50} height={50} touch="solid" style={{ zIndex: 1 }} />
        <RectNode name="dot" {...dot} />
      </>,
    ],
  ])('counts %s', async (_, scene) => {
    expect(await audit(scene)).toEqual(['dot has a touch target under 44 px at widths 320 to 1200 (height 700)']);
  });
});

describe('unsafe-area', () => {
  const phone: Device = { name: 'Phone', width: 390, height: 844, safeArea: { top: 47, bottom: 34 }, pointer: 'touch' };
  const hud = (
    <>
      <RectNode name="sky" anchor="stretch-top" height={100} style={paint} />
      <RectNode name="title" anchor="top" inset={8}>
        Level 1
      </RectNode>
      <RectNode name="jump" anchor="bottom" inset={20} width={60} height={60} onPress={press} />
    </>
  );

  test('is found for text and controls, but not for decoration', async () => {
    const { host } = render(<RectCanvas>{hud}</RectCanvas>);
    const on = { kind: 'unsafe-area', height: 844, widths: [390, 390], device: 'Phone' };
    expect(await auditLayout(host, { devices: [phone] })).toMatchObject([
      { ...on, nodes: ['title'], message: 'title lies outside the safe area on Phone (390 by 844)' },
      { ...on, nodes: ['jump'], message: 'jump lies outside the safe area on Phone (390 by 844)' },
    ]);
  });

  test('is cured by RectSafeArea, at any scale', async () => {
    const scene = (
      <RectCanvas referenceSize={[600, 800]}>
        <RectSafeArea>{hud}</RectSafeArea>
      </RectCanvas>
    );
    expect(await messagesOf(scene, { devices: [phone] })).toEqual([]);
  });

  test('spares the foot of a page that scrolls on, but not its head', async () => {
    const page = (height: number) => <div style={{ height }}>{hud}</div>;
    const [title, jump] = ['title', 'jump'].map((name) => `${name} lies outside the safe area on Phone (390 by 844)`);
    expect(await messagesOf(page(844), { devices: [phone] })).toEqual([title, jump]);
    expect(await messagesOf(page(2000), { devices: [phone] })).toEqual([title]);
  });

  test('devices alone still tell an overlap from a badge', async () => {
    expect(
      await audit(
        [score, timer].map((node, key) => <div key={key}>{node}</div>),
        { devices: [{ ...phone, safeArea: 0 }] },
      ),
    ).toEqual(['score overlaps timer on Phone (390 by 844)']);
  });
});

describe('content-overflow', () => {
  const word = (key: number) => <span key={key} style={{ display: 'inline-block', width: 100, height: 20 }} />;

  test('follows content that wraps in steps', async () => {
    const scene = (
      <RectNode name="hint" anchor="stretch-top" inset={50} height={45} style={{ fontSize: 0 }}>
        {Array.from({ length: 9 }, (_, index) => word(index))}
      </RectNode>
    );
    // Nine words fit in two lines once five fit in one: w - 100 ≥ 500.
    expect(await audit(scene)).toEqual(['hint is too small for its content at widths 320 to 599 (height 700)']);
  });

  test('follows text, and the children of a stack', async () => {
    const scene = (
      <>
        <RectNode name="label" anchor="top" width={20} height={30}>
          Unbreakable
        </RectNode>
        <RectStack name="row" direction="row" width="50%" gap={10}>
          <RectNode width={120} height={20} />
          <RectNode width={120} height={20} />
        </RectStack>
      </>
    );
    // 250 - w / 2 > 0.5 while w < 499.
    expect(await audit(scene, { widths: [400, 900], heights: [700] })).toEqual([
      'label is too small for its content at widths 400 to 900 (height 700)',
      'row is too small for its content at widths 400 to 498 (height 700)',
    ]);
  });
});

describe('unreachable', () => {
  const button = { as: 'button', width: 50, height: 50 } as const;
  // Only `left` leads away from the first, and `quit` lies that way only on a wide screen.
  const scene = (
    <RectFocusScope>
      <RectNode name="play" {...button} data-focus-up="none" data-focus-down="none" data-focus-right="none" />
      <RectNode anchor="left" inset={300}>
        <button style={{ display: 'block', width: 50, height: 50 }}>Quit</button>
      </RectNode>
    </RectFocusScope>
  );

  test('is found for plain controls too, at the widths where no arrow leads there', async () => {
    expect(await audit(scene, { widths: [400, 540], heights: [700], kinds: ['unreachable'] })).toEqual([
      '<button> "Quit" cannot be reached with the arrow keys at widths 400 to 540 (height 700)',
    ]);
    expect(await audit(scene, { widths: [760, 1200], heights: [700], kinds: ['unreachable'] })).toEqual([]);
  });

  test('ends at the width where a real arrow key first gets there', async () => {
    const { host, resize } = render(<RectCanvas>{scene}</RectCanvas>);
    const [finding] = await auditLayout(host, { widths: [400, 790], kinds: ['unreachable'] });
    async function focusAfterLeft(width: number) {
      await resize(width, 600);
      byName('play').focus();
      await keys.press('ArrowLeft');
      return document.activeElement!.textContent;
    }
    expect([await focusAfterLeft(finding!.widths[1]), await focusAfterLeft(finding!.widths[1] + 1)]).toEqual([
      '',
      'Quit',
    ]);
  });

  test('is looked for by default', async () => {
    expect(await audit(scene, { widths: [400, 540] })).toEqual([expect.stringContaining('cannot be reached')]);
  });
});

describe('what is plainly meant', () => {
  const button = { width: 48, height: 48, onPress: press, style: paint };
  const corner = <RectNode anchor="top-left" inset={16} {...button} />;
  const rows = Array.from({ length: 40 }, (_, index) => (
    <RectNode key={index} height={48} onPress={press} style={paint}>
      Row {index}
    </RectNode>
  ));

  test.each<[string, ReactNode]>([
    ['a background that covers', [<RectNode key="" anchor="stretch" aspectRatio={2} fit="cover" style={paint} />]],
    ['a background that bleeds', <RectNode anchor="stretch" inset={-20} style={paint} />],
    [
      'a HUD over a letterboxed picture',
      <>
        <RectNode anchor="stretch" aspectRatio={1} fit="contain" style={paint} />
        {corner}
      </>,
    ],
    [
      'a badge, inside its icon or beside it',
      <>
        <RectNode {...button}>
          <RectNode anchor="top-right" pivot="center" width={16} height={16} style={paint} />
        </RectNode>
        <RectNode offset={[-24, -24]} width={16} height={16} style={paint} />
      </>,
    ],
    [
      'a dialog',
      <>
        {corner}
        <RectNode role="dialog" width={300} height={660} style={paint}>
          {corner}
        </RectNode>
      </>,
    ],
    [
      'a panel over a backdrop',
      <>
        {corner}
        <RectNode anchor="stretch" onPress={press} />
        <RectNode width={300} height={660} touch="solid" style={paint} />
      </>,
    ],
    [
      'rows scrolled out of view',
      <>
        <RectScroll inset={{ bottom: 100 }}>{rows}</RectScroll>
        <RectNode anchor="bottom" {...button} />
      </>,
    ],
    [
      'a grid that reflows in a scroller',
      <RectScroll>
        <RectGrid cellSize={[100, 100]}>{rows.slice(0, 12)}</RectGrid>
      </RectScroll>,
    ],
    [
      'a clipped map',
      <RectNode width={100} height={100} clip>
        <RectNode width={3000} height={3000} style={paint} />
      </RectNode>,
    ],
    ['a hidden drawer', <RectNode anchor="left" offset={[-200, 0]} {...button} style={{ visibility: 'hidden' }} />],
    [
      'a tight line of text, and text cut short',
      <>
        <RectNode anchor="top" width={200} height={40} style={{ font: '40px/1 sans-serif' }}>
          100
        </RectNode>
        <RectNode width={20} height={20} style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
          Unbreakable
        </RectNode>
      </>,
    ],
    [
      'a margin lent to a checkbox',
      <RectNode hitSlop={4}>
        <input type="checkbox" />
      </RectNode>,
    ],
  ])('is not reported: %s', async (_, scene) => {
    expect(await audit(scene)).toEqual([]);
  });

  test.each<[string, (drawer: ReactNode) => ReactNode]>([
    ['inert', (drawer) => <div ref={(div) => div?.setAttribute('inert', '')}>{drawer}</div>],
    ['aria-hidden', (drawer) => <div aria-hidden>{drawer}</div>],
  ])('a drawer that is %s may be parked off the canvas, but not half on it', async (_, withdraw) => {
    const drawer = (x: number) => (
      <RectNode name="drawer" anchor="left" offset={[x, 0]} width={200} height={300} style={paint}>
        <RectNode anchor="right" {...button} />
      </RectNode>
    );
    expect(await audit(withdraw(drawer(-200)))).toEqual([]);
    expect(await audit(withdraw(drawer(-100)))).toEqual([
      'drawer leaves the screen at widths 320 to 1200 (height 700)',
    ]);
    expect(await audit(drawer(-200))).toHaveLength(2);
  });

  test('auditIgnore skips the listed kinds and no others', async () => {
    const scene = (
      <>
        {score}
        <RectNode name="wide" anchor="top" width={400} height={40} style={paint} auditIgnore={['overlap']} />
      </>
    );
    expect(await audit(scene)).toEqual(['wide leaves the screen at widths 320 to 398 (height 700)']);
  });
});

test('a node with no name is described', async () => {
  const scene = (
    <RectNode name="bar" anchor="stretch">
      <RectNode as="button" anchor="top" width={400} height={50}>
        Buy now
      </RectNode>
      <RectNode anchor="bottom" width={400} height={50} />
    </RectNode>
  );
  expect(await audit(scene)).toEqual([
    '<button> "Buy now" leaves the screen at widths 320 to 398 (height 700)',
    '<div> in bar leaves the screen at widths 320 to 398 (height 700)',
  ]);
});

test.each<[RectNodeProps['auditIgnore'], string[]]>([
  [['off-screen'], ['off-screen inner', 'small-text inner']],
  [{ kinds: ['off-screen'], subtree: true }, ['small-text inner']],
  [{ kinds: ['small-text'], subtree: true }, ['off-screen outer', 'off-screen inner']],
  [{ subtree: true }, []],
])('auditIgnore=%j reaches as far as it says', async (auditIgnore, expected) => {
  const { host } = render(
    <RectCanvas>
      <RectNode name="outer" width={900} height={50} auditIgnore={auditIgnore}>
        <div>
          <RectNode name="inner" width={900} height={20} style={{ fontSize: 6 }} children="Small print" />
        </div>
      </RectNode>
    </RectCanvas>,
  );
  const findings = await auditLayout(host, { widths: [400, 400], kinds: ['off-screen', 'small-text'] });
  expect(findings.map(({ kind, nodes }) => `${kind} ${nodes}`)).toEqual(expected);
});
