import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { RectCanvas, RectImage, RectNode, RectSafeArea, RectScroll, RectStack } from 'rectnode';
import { auditLayout, devices, type AuditOptions, type AuditResult } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { auditWindow } from '../../../src/review/audit/audit-window.ts';
import { nextTask } from '../../../src/review/audit/screen/screen.ts';
import { render, renderPage } from '../../support/render.tsx';
import { FRAME, PHOTO, svg } from '../verdict/kit.tsx';

const paint = { background: 'navy' };
const press = { onPress() {} };
const SWEEP: AuditOptions = { widths: [320, 1200] };
const EVERYWHERE = 'at widths 320 to 1200 (height 700)';
const phone = devices.find(({ name }) => name === 'Phone')!;

async function auditPage(page: ReactNode, options = SWEEP): Promise<AuditResult> {
  const { host, unmount } = render(page);
  return auditLayout(host, options).finally(unmount);
}

const audit = (nodes: ReactNode, options = SWEEP) => auditPage(<RectCanvas>{nodes}</RectCanvas>, options);

const messagesOf = async (nodes: ReactNode, options = SWEEP) =>
  (await audit(nodes, options)).map(({ message }) => message);

const score = <RectNode name="score" anchor="top-left" inset={16} width={180} height={44} style={paint} />;
const timer = <RectNode name="timer" anchor="top" inset={16} width={120} height={44} style={paint} />;
const buy = <RectNode name="buy" width={120} height={48} {...press} style={{ background: 'gold' }} />;

test('with no options, every width is audited at height 700, and every device both ways', async () => {
  const { coverage } = await audit(score, {});
  const held = devices.flatMap(({ name, width, height, pointer }) => [
    { device: name, widths: [width, width], height },
    ...(pointer === 'touch' ? [{ device: name, widths: [height, height], height: width }] : []),
  ]);
  expect(coverage).toMatchObject({
    nodes: 1,
    screens: 2241 + 10,
    places: [{ widths: [320, 2560], height: 700 }, ...held],
  });
});

describe('every branch is audited', () => {
  const menu = (when: object) => <RectNode name="menu" anchor="top-right" width={100} height={40} when={when} />;
  const away = { offset: [-1000, 0] };

  test('a fault that needs a mouse says so', async () => {
    // Its left edge is at w - 1100.
    expect(await audit(menu({ mouse: away }), {})).toMatchObject([
      {
        widths: [320, 1099],
        pointer: 'mouse',
        message: 'menu leaves the screen at widths 320 to 1099 (height 700) with a mouse',
      },
    ]);
  });

  test('what a finger meets too is told once', async () => {
    const findings = await audit(menu({ touch: { offset: [-400, 0] }, mouse: away }));
    expect(findings.map(({ widths, pointer, worstWidth }) => [...widths, pointer, worstWidth])).toEqual([
      [320, 499, undefined, 320],
      [500, 1099, 'mouse', 500],
    ]);
  });

  test.each([
    ['height < 250', [249]],
    ['height >= 1400', [1400]],
    ['height >= 410 and height < 420', [419, 410]],
    ['mouse and height < 250', [249]],
    ['portrait and width >= 900', [1200]],
  ])('%s', async (condition, heights) => {
    expect((await audit(menu({ [condition]: away }))).map(({ height }) => height)).toEqual(heights);
  });

  test('a height is that of the canvas', async () => {
    const page = (
      <div style={{ position: 'absolute', inset: '100px 0 0' }}>
        <RectCanvas>{menu({ 'height < 250': away })}</RectCanvas>
      </div>
    );
    expect((await auditPage(page)).coverage.places.map(({ height }) => height)).toEqual([700, 350, 349]);
  });

  test('to heights that were chosen, only a side that they miss is added', async () => {
    const { coverage } = await audit(menu({ 'height < 250': away }), { ...SWEEP, heights: [600] });
    expect(coverage.places.map(({ height }) => height)).toEqual([600, 249]);
  });
});

describe('a node shows what it paints', () => {
  const SQUARE = svg('<path d="M0 0h48v48H0z"/>');
  const pair = (style: CSSProperties) => (
    <>
      <RectNode name="a" anchor="left" width={284} height={99} style={style} />
      <RectNode name="b" anchor="right" width={284} height={99} style={paint} />
    </>
  );
  const MET = ['a overlaps b at widths 320 to 567 (height 700)'];

  test.each<[string, CSSProperties, string[]]>([
    ['a border image', FRAME, MET],
    ['a gradient', { background: 'linear-gradient(red, #00f8)' }, MET],
    ['a wash', { background: 'linear-gradient(transparent, black)' }, []],
    ['a wash in another colour space', { background: 'radial-gradient(oklch(50% 0.1 9), oklch(50% 0.1 9 / 0))' }, []],
    ['an empty box', { border: '4px solid transparent' }, []],
  ])('%s', async (_, style, expected) => {
    expect(await messagesOf(pair(style))).toEqual(expected);
  });

  test.each<[string, object, string[]]>([
    ['whole', {}, MET],
    ['sliced', { slice: 8 }, MET],
    // 99 px wide, in the middle of 284: its right edge is at 191.5.
    ['contained', { objectFit: 'contain' }, ['a overlaps b at widths 320 to 475 (height 700)']],
    ['empty', { fill: 0 }, []],
  ])('a RectImage, %s', async (_, props, expected) => {
    await Object.assign(new Image(), { src: SQUARE }).decode();
    const nodes = (
      <>
        <RectImage name="a" src={SQUARE} anchor="left" width={284} height={99} {...props} />
        <RectNode name="b" anchor="right" width={284} height={99} style={paint} />
      </>
    );
    expect(await messagesOf(nodes)).toEqual(expected);
  });

  test('text counts where its words are, not as its box', async () => {
    const nodes = (
      <>
        <RectNode name="title" anchor="stretch-top" style={{ textAlign: 'center' }} children="Shop" />
        <RectNode name="back" anchor="top-left" width={200} height={44} style={paint} />
      </>
    );
    const { host } = render(<RectCanvas>{nodes}</RectCanvas>);
    const words = document.createRange();
    words.selectNodeContents(host.querySelector('[data-rect-node=title]')!);
    const last = Math.ceil(400 + words.getBoundingClientRect().width - 0.1) - 1;
    expect((await auditLayout(host, SWEEP)).map(({ widths }) => widths)).toEqual([[320, last]]);
  });

  test('circles meet where their rims do', async () => {
    const disc = { width: 100, height: 100, style: { ...paint, borderRadius: '50%' } };
    const nodes = (
      <>
        <RectNode name="a" anchor="left" inset={100} {...disc} />
        <RectNode name="b" anchor="right" inset={100} offset={[0, 80]} {...disc} />
      </>
    );
    // Their centres are w - 300 and 80 apart, which is 100 at w = 360.
    expect(await messagesOf(nodes)).toEqual(['a overlaps b at widths 320 to 359 (height 700)']);
  });
});

describe('two that cross on every screen', () => {
  const word = (name: string, x: number, style?: CSSProperties) => (
    <RectNode name={name} offset={[x, 0]} style={{ fontSize: 48, ...style }} children={name.toUpperCase()} />
  );

  test('are a fault if text lies over text, at any scale', async () => {
    const page = (
      <RectCanvas referenceSize={[1000, 700]} scaleMode="expand">
        {word('victory', -50)}
        {word('defeat', 50)}
      </RectCanvas>
    );
    expect((await auditPage(page)).map(({ message }) => message)).toEqual([`victory overlaps defeat ${EVERYWHERE}`]);
  });

  test.each<[string, ReactNode, string[]]>([
    [
      'a plate hides text',
      <>
        {word('a1', 0)}
        <RectNode name="b" offset={[10, 0]} width={60} height={40} style={paint} />
      </>,
      ['a1 overlaps b'],
    ],
    [
      'bare text lies across an edge',
      <>
        <RectNode name="a" width={100} height={100} style={paint} />
        {word('bcd', 50)}
      </>,
      ['a overlaps bcd'],
    ],
    [
      'a child’s text lies on its parent’s',
      <RectNode name="a">
        Continue<RectNode name="b">Again</RectNode>
      </RectNode>,
      ['a overlaps b'],
    ],
    [
      'bare text stands on a plate',
      <>
        <RectNode name="a" width={200} height={100} style={paint} />
        {word('bcd', 0)}
      </>,
      [],
    ],
    [
      'one is a badge',
      <>
        {buy}
        <RectNode name="new" offset={[60, -24]} style={paint} children="New" />
      </>,
      [],
    ],
  ])('where %s', async (_, nodes, expected) => {
    expect(await messagesOf(nodes)).toEqual(expected.map((fault) => `${fault} ${EVERYWHERE}`));
  });
});

describe('a bar over a list', () => {
  const under = (anchor: 'stretch-top' | 'stretch-bottom', padding: number, inset = 0) => (
    <>
      <RectScroll name="list">
        <RectStack padding={{ y: padding }}>
          {Array.from({ length: 40 }, (_, key) => (
            <RectNode key={key} height={40} children={`Row ${key}`} />
          ))}
        </RectStack>
      </RectScroll>
      <RectNode name="bar" anchor={anchor} inset={{ y: inset }} height={60} style={paint} />
    </>
  );
  const COVERED = [`list overlaps bar ${EVERYWHERE}`];

  test.each<[string, ReactNode, string[]]>([
    ['hides the first row for good', under('stretch-top', 0), COVERED],
    ['hides the last row for good', under('stretch-bottom', 0), COVERED],
    ['hides nothing of a list that is padded at its top', under('stretch-top', 60), []],
    ['or at its bottom', under('stretch-bottom', 60), []],
    ['or that has room beyond it', under('stretch-top', 0, 40), []],
  ])('%s', async (_, nodes, expected) => {
    expect(await messagesOf(nodes)).toEqual(expected);
  });
});

test.each<[string, object, string[]]>([
  [
    'a bar that runs out of one side is a fault',
    { anchor: 'left', inset: 10 },
    [`panel is too small for bar ${EVERYWHERE}`],
  ],
  ['a ribbon that runs out of both is not', {}, []],
  ['nor is a tab that is shorter than the panel', { anchor: 'right', offset: [20, 0], width: 40 }, []],
  ['nor a flag that is far longer', { anchor: 'left', width: 210 }, []],
])('on a panel, %s', async (_, placement, expected) => {
  const nodes = (
    <RectNode name="panel" anchor="left" inset={30} width={100} height={80} style={paint}>
      <RectNode name="bar" width={140} height={14} style={{ background: 'red' }} {...placement} />
    </RectNode>
  );
  expect(await messagesOf(nodes)).toEqual(expected);
});

test.each<[number, string[]]>([
  [0, [`a overlaps b ${EVERYWHERE}`]],
  [5, []],
])('two cards that are controls, partly on one another and turned by %i degrees', async (rotation, expected) => {
  const card = { width: 80, height: 110, style: paint, ...press };
  const nodes = (
    <>
      <RectNode name="a" {...card} />
      <RectNode name="b" {...card} offset={[60, 0]} rotation={rotation} />
    </>
  );
  expect(await messagesOf(nodes)).toEqual(expected);
});

test('a picture of something that is stretched out of its shape is named', async () => {
  const src = svg('<path d="M0 0h48v48H0z"/>');
  await Object.assign(new Image(), { src }).decode();
  const nodes = (
    <RectStack>
      <RectImage name="cover" src={src} alt="Cover" width={200} height={100} />
      <RectImage name="face" src={src} alt="Face" width={100} height={100} />
      <RectImage name="bar" src={src} width={200} height={9} />
    </RectStack>
  );
  expect((await audit(nodes)).coverage.unseen[0]).toBe(
    'Stretched out of shape on some screen, which may or may not be meant: cover.',
  );
});

describe('hidden-control', () => {
  const options = { ...SWEEP, kinds: ['hidden-control'] } as const;
  const under = (cover: object, control: object = {}) => (
    <>
      <RectNode name="buy" width={120} height={48} {...press} {...control} />
      <RectNode name="panel" width={300} height={200} style={paint} {...cover} />
    </>
  );
  const row = (props: object) => (
    <RectStack name="row" direction="row" width={200} {...props}>
      {['a', 'b', 'c', 'd'].map((name) => (
        <RectNode key={name} name={name} as="button" width={100} height={48} style={{ flex: 'none' }} />
      ))}
    </RectStack>
  );

  test.each<[string, ReactNode, string[]]>([
    ['under a panel', under({}), ['buy']],
    ['under an opaque picture', under({ style: PHOTO }), ['buy']],
    [
      'under a picture with a hole',
      under({ style: { background: `url("${svg('<path d="M0 0h48v4H0z"/>')}") center / cover` } }),
      [],
    ],
    ['under glass', under({ style: { background: '#0008' } }), []],
    ['under a faded panel', under({ style: { ...paint, opacity: 0.5 } }), []],
    ['under its own icon', under({ width: 24, height: 24 }), []],
    ['disabled', under({}, { disabled: true }), []],
    ['in a clip', row({ clip: true }), ['c', 'd']],
    ['in a clip that is dragged', row({ clip: true, onPan() {} }), []],
    ['in a scroller', row({ style: { overflowX: 'auto' } }), []],
    ['inert', <div ref={(div) => div?.setAttribute('inert', '')}>{row({ clip: true })}</div>, []],
  ])('%s', async (_, nodes, names) => {
    expect(await messagesOf(nodes, options)).toEqual(names.map((name) => `${name} cannot be seen ${EVERYWHERE}`));
  });
});

describe('plain HTML in a canvas', () => {
  const at = (left: number): CSSProperties => ({
    position: 'absolute',
    left,
    top: 100,
    width: 100,
    height: 44,
    margin: 0,
  });

  test.each<[string, ReactNode, string[]]>([
    [
      'a button',
      <button style={at(500)}>Go</button>,
      ['<button> "Go" leaves the screen at widths 320 to 599 (height 700)'],
    ],
    [
      'a small button',
      <button style={{ ...at(0), height: 30 }}>Go</button>,
      [`<button> "Go" has a touch target under 44 px ${EVERYWHERE}`],
    ],
    ['small text', <p style={{ fontSize: 8 }}>Terms</p>, [`<p> "Terms" has text under 10 px ${EVERYWHERE}`]],
    [
      'text over text',
      <>
        <p style={at(0)}>Score</p>
        <p style={at(9)}>Time</p>
      </>,
      [`<p> "Score" overlaps <p> "Time" ${EVERYWHERE}`],
    ],
    [
      'a link in a sentence',
      <p>
        See <a href="/terms">the terms</a>
      </p>,
      [],
    ],
    [
      'a link that waits for focus',
      <a href="#main" style={{ ...at(0), top: -50 }}>
        Skip
      </a>,
      [],
    ],
    [
      'what its node ignores',
      <RectNode anchor="stretch" auditIgnore={['off-screen']}>
        <button style={at(500)} />
      </RectNode>,
      [],
    ],
  ])('%s', async (_, nodes, expected) => {
    expect(await messagesOf(nodes)).toEqual(expected);
  });
});

function Dialog() {
  return <dialog ref={(dialog) => void (dialog?.open || dialog?.showModal())} children="Sure?" />;
}

describe('what is passed over is listed', () => {
  const stray = <RectNode name="stray" anchor="left" offset={[-30, 0]} width={60} height={60} {...press} />;

  test.each<[string, ReactNode, string]>([
    [
      'a bar’s fill and label',
      <RectNode anchor="stretch-top" inset={{ x: 16, top: 60 }} height={24}>
        <RectNode name="fill" anchor="stretch-left" width={200} style={paint} />
        <RectNode name="hp">70 / 100</RectNode>
      </RectNode>,
      'fill overlaps hp, but they are the fill and the label of a bar',
    ],
    [
      'a floating button',
      <RectSafeArea>
        <RectScroll name="list">
          <RectNode height={2000} style={paint} />
        </RectScroll>
        <RectNode anchor="bottom-right" inset={16} width={56} height={56} {...press} style={paint} />
      </RectSafeArea>,
      'list is a background',
    ],
    [
      'behind a modal dialog',
      <>
        {stray}
        <Dialog />
      </>,
      'stray is behind an open modal',
    ],
    [
      'behind aria-modal',
      <>
        {stray}
        <RectNode role="dialog" aria-modal width={99} height={99} />
      </>,
      'stray is behind an open modal',
    ],
    [
      'behind a backdrop',
      <>
        {stray}
        <RectNode anchor="stretch" touch="solid" style={{ background: '#0008' }} />
      </>,
      'stray is behind an open modal',
    ],
    [
      'a badge',
      <>
        {buy}
        <RectNode name="dot" offset={[60, 24]} width={9} height={9} style={paint} />
      </>,
      'buy overlaps dot, but it is so on every screen, as with a badge',
    ],
    [
      'auditIgnore',
      <RectNode name="wide" width={400} height={9} auditIgnore={['off-screen']} />,
      'wide leaves its canvas, but auditIgnore allows it',
    ],
  ])('%s', async (_, nodes, message) => {
    const findings = await audit(nodes, {});
    expect(findings).toEqual([]);
    expect(findings.coverage.passedOver.map((each) => each.message)).toEqual([message]);
  });

  test('but an opaque layer with nothing on it is no modal', async () => {
    const nodes = (
      <>
        <RectNode name="score" children="Score" />
        <RectNode name="sky" anchor="stretch" touch="solid" style={paint} />
      </>
    );
    expect(await messagesOf(nodes)).toEqual([`score overlaps sky ${EVERYWHERE}`]);
  });

  test('and a clear layer that takes input hides nothing', async () => {
    expect(
      await messagesOf(
        <>
          {stray}
          <RectNode anchor="stretch" touch="solid" />
        </>,
      ),
    ).toEqual([`stray leaves the screen ${EVERYWHERE}`]);
  });
});

test('what could not be seen is said', async () => {
  const nodes = (
    <>
      <RectNode name="shop" hidden>
        <RectNode name="price" />
      </RectNode>
      <RectNode when={{ 'width >= 3000': { width: 9 } }}>
        <canvas />
      </RectNode>
    </>
  );
  expect((await audit(nodes)).coverage.unseen).toEqual([
    'Hidden on every screen, and so not audited: shop.',
    'No audited screen meets "width >= 3000".',
    'What is drawn inside 1 <canvas> or <iframe> element was not audited.',
    'An element stood in for the window, so media queries, vw and resize listeners did not follow it.',
    'If a ResizeObserver or a debounced resize listener sets the layout, that was not seen.',
  ]);
});

test('a node may leave its canvas and not the screen', async () => {
  const page = (
    <RectCanvas width={200} height={200}>
      <RectNode name="tag" anchor="right" offset={[30, 0]} width={60} height={20} />
    </RectCanvas>
  );
  expect(await auditPage(page)).toMatchObject([
    {
      message: `tag leaves its canvas ${EVERYWHERE}`,
      detail: 'by 30 px at the right at width 320; it is 60 px wide, so it would fit further in',
    },
  ]);
});

describe('a finding has its measure and its cause', () => {
  const block = (width: number, height: number) => <div style={{ width, height }} />;

  test.each<[string, ReactNode, AuditOptions?]>([
    // 196 - (320 / 2 - 60)
    [
      'by 96 px at width 320; timer covers the right of score',
      <>
        {score}
        {timer}
      </>,
    ],
    [
      'by 180 px at the right at width 320; it is 500 px wide, and the screen only 320',
      <RectNode anchor="left" width={500} height={9} />,
    ],
    [
      "short by 80 px at width 320; its left and right insets take all of its parent's width",
      <RectNode anchor="stretch-top" inset={{ x: 200 }} height={9} />,
    ],
    [
      'wins 31 × 44 px; list takes its left, at width 320',
      <>
        <RectNode width={44} height={44} {...press} />
        <RectNode name="list" offset={[-59, 0]} width={100} height={100} touch="solid" />
      </>,
    ],
    [
      'by 27 px of the 47 px inset at the top at width 390; it is in no RectSafeArea',
      <RectNode anchor="top" inset={20} width={60} height={60} {...press} />,
      { devices: [phone] },
    ],
    [
      'by 20 px at the bottom at width 320; it is 40 px tall, and what it holds is 60',
      <RectNode width={99} height={40}>
        {block(50, 60)}
      </RectNode>,
    ],
    [
      '8 px at width 320; "Go" has a font size of 16, and needs 20 at a scale of 0.50',
      <RectNode scale={0.5} style={{ fontSize: 16 }} children="Go" />,
    ],
    [
      'its middle is 20 px past the right edge at width 320; row clips it, and does not scroll',
      <RectNode name="row" width={200} height={99} clip>
        <RectNode anchor="left" inset={120} width={200} height={50} {...press} />
      </RectNode>,
    ],
    [
      'its middle is covered by 100 px at width 320; panel is painted over it, and lets input through',
      <>
        {buy}
        <RectNode name="panel" width={300} height={200} style={paint} />
      </>,
    ],
  ])('%s', async (detail, nodes, options = SWEEP) => {
    expect((await audit(nodes, options)).map((finding) => finding.detail)).toEqual([detail]);
  });

  test('worstWidth may be inside the range, or at its wide end', async () => {
    const nodes = (
      <>
        <RectNode name="post" anchor="left" inset={400} width={60} height={20} style={paint} />
        <RectNode name="ball" anchor="right" inset={277} width={60} height={20} style={paint} />
        <RectNode name="wide" anchor="top-left" width="110%" height={9} />
      </>
    );
    // The ball starts at w - 337, which is 400 at 737.
    const findings = await audit(nodes, { widths: [600, 1200] });
    expect(findings.map(({ nodes: [name], worstWidth }) => [name, worstWidth])).toEqual([
      ['wide', 1200],
      ['post', 737],
    ]);
  });
});

describe('a layout that comes late', () => {
  type Follow = (element: Element, update: () => void) => () => void;

  function Late({ follow }: { follow: Follow }) {
    const canvas = useRef<HTMLDivElement>(null);
    const [width, setWidth] = useState(800);
    useEffect(() => follow(canvas.current!, () => setWidth(innerWidth)), [follow]);
    // Left at its first width, it would leave every narrower screen instead.
    return (
      <RectCanvas ref={canvas}>
        <RectNode name="bar" anchor="left" width={Math.max(width, 350)} height={9} />
      </RectCanvas>
    );
  }

  const nextFrame = (): Promise<void> => new Promise(requestAnimationFrame).then(nextTask);

  const observed: Follow = (element, update) => {
    const observer = new ResizeObserver(update);
    observer.observe(element);
    return () => observer.disconnect();
  };

  const debounced: Follow = (_, update) => {
    let timer: number;
    const later = () => (clearTimeout(timer), (timer = window.setTimeout(update, 30)));
    addEventListener('resize', later);
    return () => (clearTimeout(timer), removeEventListener('resize', later));
  };

  test.each([
    ['a ResizeObserver', observed],
    ['a debounced listener', debounced],
  ])('from %s is seen in a window that nobody watches', async (_, follow) => {
    renderPage(<Late follow={follow} />);
    const findings = await auditWindow(document.body, { widths: [340, 360] }, { nextFrame });
    expect(findings.map(({ widths }) => widths)).toEqual([[340, 349]]);
    expect(findings.coverage.unseen).toEqual([]);
  });
});
