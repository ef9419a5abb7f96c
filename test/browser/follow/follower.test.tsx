import { createRef, forwardRef, Profiler, Suspense, lazy, useState, type ComponentProps, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  getDrawRect,
  RectCanvas,
  RectEnvironment,
  RectFollower,
  RectImage,
  RectMarker,
  RectMarkers,
  RectNode,
  RectOverrides,
  RectSafeArea,
  RectScroll,
  RectStack,
  RectText,
  type RectMarkersElement,
  type Vec2,
} from 'rectnode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectClose, expectRect } from '../../support/expect-close.ts';
import { atPaint, grown, isShown, rectOf } from '../../support/followers.ts';
import { keys, mouse, touch } from '../../support/input.ts';
import { byName, frame, render, renderPage } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { countWork } from '../../support/work.ts';
import { absolute, at, createLog, show, tapOf } from '../touch/log.tsx';

const target = createRef<HTMLDivElement>();
const Target = (props: ComponentProps<typeof RectNode<'div'>>) => <RectNode name="target" ref={target} {...props} />;
const ring = <RectFollower name="ring" target={target} anchor="stretch" />;
const BELOW = { anchor: 'bottom', pivot: 'top', offset: [0, 8] } as const;
const Tip = forwardRef<HTMLDivElement, Record<string, unknown>>((props, ref) => (
  <RectFollower name="tip" ref={ref} target={target} {...BELOW} width={100} height={30} {...(props as object)} />
));

async function expectRingOnTarget(label = ''): Promise<void> {
  const [own, wanted] = await atPaint(() => [rectOf('ring'), target.current!.getBoundingClientRect()]);
  expectRect(own, wanted!, { label, tolerance: 0.05 });
}

const centreFromTip = () =>
  ['x', 'y'].map((axis) => parseFloat(getComputedStyle(byName('tip')).getPropertyValue(`--rect-target-${axis}`)));

/** Lets what a mount sets off come to its end. */
async function rest(): Promise<void> {
  for (let count = 0; count < 6; count++) await frame();
}

describe('keepInside', () => {
  test('in a safe area it keeps clear of the insets, as they change and on another screen', async () => {
    const phone = (right: number) => ({ width: 800, height: 600, safeArea: { right, bottom: 60 } });
    const scene = (right: number) => (
      <RectEnvironment viewport={phone(right)}>
        <RectCanvas referenceSize={[1600, 1200]}>
          <RectSafeArea>
            <Target anchor="bottom-right" inset={{ bottom: 40 }} width={40} height={40} />
            <Tip />
          </RectSafeArea>
        </RectCanvas>
      </RectEnvironment>
    );
    const { rerender } = render(scene(50));
    await frame();
    // At half scale the target is from 500 to 520 down. Below it, the tip would end 1 px above the insets.
    expectRect(rectOf('tip'), { x: 700, y: 524, width: 50, height: 15 });
    rerender(scene(20));
    await frame();
    expectRect(rectOf('tip'), { x: 730, y: 524, width: 50, height: 15 });
    expectClose(getDrawRect(byName('tip'), phone(100)).x, 1300);
  });

  test.each<[string, Vec2, object, Vec2, boolean]>([
    ['with room it stays put', [300, 300], {}, [270, 348], false],
    ['at the foot it flips', [300, 550], {}, [270, 512], true],
    ['at the side it slides', [0, 300], {}, [0, 348], false],
    ['in a corner it does both', [760, 560], {}, [700, 522], true],
    [
      'beside its target it flips across',
      [740, 300],
      { anchor: 'right', pivot: 'left', offset: [8, 0] },
      [632, 305],
      true,
    ],
    ['lined up with an edge it slides', [740, 300], { anchor: 'bottom-left', pivot: 'top-left' }, [700, 348], false],
    ['with no room either way it takes the larger', [300, 400], { height: 500 }, [270, 0], true],
    [
      'as wide as its target it only flips',
      [-10, 550],
      { anchor: 'stretch-bottom', width: undefined },
      [-10, 512],
      true,
    ],
    [
      'stretched it does neither',
      [780, 580],
      { anchor: 'stretch', offset: undefined, width: undefined, height: undefined },
      [780, 580],
      false,
    ],
    ['off, it does neither', [760, 560], { keepInside: false }, [730, 608], false],
    [
      'under a condition',
      [300, 0],
      { when: { landscape: { anchor: 'top', pivot: 'bottom', offset: [0, -4] } } },
      [270, 44],
      true,
    ],
    ['scaled, what is drawn counts', [300, 500], { scale: 2 }, [220, 432], true],
  ])('%s', async (_, [x, y], props, expected, isFlipped) => {
    await show(
      <>
        <Target {...at(x, y, 40)} />
        <Tip {...props} />
      </>,
    );
    expectClose([rectOf('tip').x, rectOf('tip').y], expected);
    expect(byName('tip').hasAttribute('data-flipped')).toBe(isFlipped);
  });

  test('on a scaled, mirrored canvas, the arrow still finds the target, and it flips back', async () => {
    const scene = (y: number) => (
      <>
        <Target {...at(0, y, 40)} />
        <Tip />
      </>
    );
    const { update } = await show(scene(1150), { referenceSize: [1600, 1200], mirror: true });
    expectRect(rectOf('tip'), { x: 750, y: 556, width: 50, height: 15 });
    expectClose(centreFromTip(), [80, 58]);
    update(scene(100));
    expectRect(await atPaint(() => rectOf('tip')), { x: 750, y: 74, width: 50, height: 15 });
    expectClose(centreFromTip(), [80, -28]);
    expect(byName('tip').hasAttribute('data-flipped')).toBe(false);
  });

  test('a style for data-flipped that makes it small enough does not flip it back', async () => {
    await show(
      <>
        <style>{'.tip { height: 60px } .tip[data-flipped] { height: 20px }'}</style>
        <Target {...at(300, 520, 40)} />
        <Tip height={undefined} className="tip" />
      </>,
    );
    await rest();
    expectRect(rectOf('tip'), { x: 270, y: 492, width: 100, height: 20 });
    expect((await countWork(() => {})).reads).toBe(0);
  });

  test('text has the width of the canvas, and a class may narrow it', async () => {
    const words = 'Spend your gold here ';
    await show(
      <>
        <style>{'.narrow { max-width: 90px }'}</style>
        <Target {...at(700, 100, 20)} />
        <span id="twin" style={{ position: 'absolute', whiteSpace: 'nowrap' }} children={words} />
        <Tip width={undefined} height={undefined} children={words} />
        <Tip name="long" width={undefined} height={undefined} children={words.repeat(20)} />
        <Tip name="ending" pivot="top-right" width={undefined} height={undefined} children={words.repeat(20)} />
        <Tip name="narrow" width={undefined} height={undefined} className="narrow" children={words} />
      </>,
    );
    expectClose(rectOf('tip').width, document.getElementById('twin')!.getBoundingClientRect().width);
    expectClose([rectOf('long').left, rectOf('long').right], [0, 800]);
    expectClose([rectOf('ending').left, rectOf('ending').right], [0, 800]);
    expectClose(rectOf('narrow').width, 90);
  });

  test('outside any canvas it stays in the window', async () => {
    render(
      <>
        <div ref={target} style={absolute(760, 560, 40)} />
        {createPortal(<Tip />, document.body)}
      </>,
    );
    expectRect(await atPaint(() => rectOf('tip')), { x: 700, y: 522, width: 100, height: 30 });
  });
});

describe('its target', () => {
  test('may mount later, be replaced and go, with no render of the follower', async () => {
    const onRender = vi.fn();
    let setKey: (key: number) => void;
    function Late() {
      const [key, set] = useState(0);
      setKey = (next) => flushSync(() => set(next));
      return key ? <div key={key} ref={target} style={absolute(key * 100, 50, 40)} /> : null;
    }
    await show(
      <>
        <Profiler id="" onRender={onRender} children={ring} />
        <Late />
      </>,
    );
    expect(isShown('ring')).toBe(false);
    onRender.mockClear();
    for (const key of [1, 2]) {
      setKey!(key);
      expectRect(await atPaint(() => rectOf('ring')), { x: key * 100, y: 50, width: 40, height: 40 });
    }
    setKey!(0);
    expect(await atPaint(() => isShown('ring'))).toBe(false);
    expect(onRender).not.toHaveBeenCalled();
  });

  test('may be an element: inline text, a part of an SVG, or one in a shadow root', async () => {
    const { host, update } = await show(null);
    const page = host.appendChild(document.createElement('div'));
    page.innerHTML = `<p style="width: 90px">Some <b>words over two lines</b></p>
      <svg width="200" viewBox="0 0 20 10"><circle cx="5" cy="5" r="3" /></svg><div></div>`;
    const shadow = page.lastElementChild!.attachShadow({ mode: 'open' });
    shadow.innerHTML = '<div style="height: 60px; overflow: auto"><p style="margin: 30px 0 200px">Deep</p></div>';
    for (const element of [page.querySelector('b')!, page.querySelector('circle')!, shadow.querySelector('p')!]) {
      update(<RectFollower name="ring" target={element} anchor="stretch" />);
      expectRect(await atPaint(() => rectOf('ring')), element.getBoundingClientRect());
    }
    await rest();
    shadow.firstElementChild!.scrollTop = 20;
    expectRect(await atPaint(() => rectOf('ring')), shadow.querySelector('p')!.getBoundingClientRect());
  });

  test('may be a marker, which update() moves and hides', async () => {
    const layer = createRef<RectMarkersElement>();
    let point: Vec2 | null = [0.2, 0.2];
    await show(
      <>
        {ring}
        <RectMarkers ref={layer}>
          <RectMarker ref={target} at={() => point} width={30} height={30} />
        </RectMarkers>
      </>,
    );
    await rest();
    point = [0.5, 0.5];
    requestAnimationFrame(() => layer.current!.update());
    expectRect(await atPaint(() => rectOf('ring')), { x: 385, y: 285, width: 30, height: 30 });
    point = null;
    layer.current!.update();
    expect(await atPaint(() => isShown('ring'))).toBe(false);
  });

  test('may be another follower, written later', async () => {
    const middle = createRef<HTMLDivElement>();
    const scene = (x: number) => (
      <>
        <RectFollower name="ring" target={middle} anchor="stretch" />
        <Tip ref={middle} />
        <Target {...at(x, 100, 40)} />
      </>
    );
    const { update } = await show(scene(100));
    update(scene(300));
    expectRect(await atPaint(() => rectOf('ring')), { x: 270, y: 148, width: 100, height: 30 });
  });

  test('turned with the follower, is followed along its own edges', async () => {
    await show(
      <RectNode width={300} height={200} rotation={30}>
        <Target {...at(20, 20, 100, 40)} />
        {ring}
      </RectNode>,
    );
    await expectRingOnTarget();
    expectClose([byName('ring').offsetWidth, byName('ring').offsetHeight], [100, 40]);
  });

  test('is followed when an attribute, a hover or a sibling moves it', async () => {
    await show(
      <>
        <style>{'.moves[data-open] { translate: 40px } .moves:hover { scale: 1.5 }'}</style>
        <RectStack anchor="top-left">
          <p id="above">One</p>
          <Target className="moves" width={80} height={80} touch="solid" />
        </RectStack>
        {ring}
      </>,
    );
    await rest();
    target.current!.dataset.open = '';
    await expectRingOnTarget('an attribute');
    await rest();
    document.getElementById('above')!.append(document.createElement('br'), 'Two');
    await expectRingOnTarget('a sibling');
    await rest();
    await mouse.move([80, 110]);
    expect(target.current!.getBoundingClientRect().width).toBe(120);
    await expectRingOnTarget('a hover');
  });

  test.each([{ translate: '200px' }, { scale: 0.2 }, { marginTop: '90px' }])(
    'is caught up with when a timer animates it to %o, and then kept up with',
    async (to) => {
      await show(
        <>
          <div ref={target} style={absolute(100, 100, 80)} />
          {ring}
        </>,
      );
      await rest();
      const before = JSON.stringify(rectOf('ring'));
      const animation = target.current!.animate([to], { duration: 3000, fill: 'forwards' });
      await expect.poll(() => JSON.stringify(rectOf('ring')), { interval: 10 }).not.toBe(before);
      expect(animation.playState).toBe('running');
      for (let count = 0; count < 4; count++) await expectRingOnTarget();
      animation.finish();
      await expectRingOnTarget();
    },
  );

  test('is followed from a fixed canvas as the page scrolls, until it has left the window', async () => {
    onTestFinished(() => scrollTo(0, 0));
    renderPage(
      <>
        <div style={{ height: 3000, paddingTop: 300 }} children={<p ref={target}>Here</p>} />
        <div style={{ position: 'fixed', inset: 0 }} children={<RectCanvas children={ring} />} />
      </>,
    );
    await rest();
    scrollTo(0, 200);
    await expectRingOnTarget();
    scrollTo(0, 900);
    expect(await atPaint(() => isShown('ring'))).toBe(false);
  });

  test('growing deep in the page resizes a control and its text, with no observer loop', async () => {
    const nested = Array.from({ length: 8 }).reduce<ReactNode>(
      (inner) => <div>{inner}</div>,
      <div ref={target} className="grows" />,
    );
    await show(
      <>
        <style id="sheet">{'.grows { width: 60px; height: 20px }'}</style>
        {nested}
        <RectFollower name="ring" target={target} anchor="stretch" onPress={() => {}}>
          <RectText name="text" anchor="stretch" children="Go" />
        </RectFollower>
      </>,
    );
    await rest();
    (document.getElementById('sheet') as HTMLStyleElement).sheet!.insertRule(
      'div.grows { width: 200px; height: 90px }',
    );
    const [drawn, font] = await atPaint(() => [rectOf('ring'), byName('text').style.fontSize] as const);
    expectRect(drawn, { x: 0, y: 0, width: 200, height: 90 });
    expect(font).toBe('40px');
    await rest();
  });
});

describe('it is hidden while its target', () => {
  test.each<[string, object]>([
    ['is hidden', { hidden: true }],
    ['is invisible', { style: { visibility: 'hidden' } }],
    ['is hidden by a condition', { when: { landscape: { hidden: true } } }],
    ['is clipped away', { offset: [300, 0] }],
  ])('%s', async (_, props) => {
    const scene = (more: object) => (
      <>
        <RectNode {...at(0, 0, 200)} clip children={<Target {...at(10, 10, 40)} {...more} />} />
        {ring}
      </>
    );
    const { update } = await show(scene({}));
    update(scene(props));
    expect(await atPaint(() => isShown('ring'))).toBe(false);
    update(scene({}));
    await expectRingOnTarget();
  });

  test('is scrolled wholly out of view, and not a px sooner', async () => {
    await show(
      <>
        <RectScroll name="list" {...at(100, 100, 200)}>
          <Target height={40} />
          <RectNode height={900} />
        </RectScroll>
        {ring}
      </>,
    );
    for (const [top, shows] of [
      [39, true],
      [40, false],
      [10, true],
    ] as const) {
      byName('list').scrollTop = top;
      expect(await atPaint(() => isShown('ring'))).toBe(shows);
    }
    await expectRingOnTarget();
  });

  test('is in a closed <details>, but not while it only escapes a clip', async () => {
    await show(
      <>
        <details style={{ overflow: 'hidden', height: 20 }}>
          <div ref={target} style={absolute(300, 300, 40)} />
        </details>
        {ring}
      </>,
    );
    expect(isShown('ring')).toBe(false);
    document.querySelector('details')!.open = true;
    await expectRingOnTarget();
  });
});

describe('as a node', () => {
  test('it takes no space in a container, and its z-index counts', async () => {
    await show(
      <RectStack name="stack" anchor="top-left" gap={10}>
        <Target width={50} height={50} />
        <RectFollower
          name="tip"
          target={target}
          {...BELOW}
          width={50}
          height={50}
          touch="solid"
          style={{ zIndex: 1 }}
        />
        <RectNode width={50} height={50} touch="solid" />
      </RectStack>,
    );
    expectRect(rectOf('stack'), { x: 0, y: 0, width: 50, height: 110 });
    expect(document.elementFromPoint(25, 80)).toBe(byName('tip'));
  });

  test('it is a control with a margin, takes autoFocus, and a ring lets input through', async () => {
    const log = createLog();
    await show(
      <>
        <Target {...at(300, 100, 40)} {...log.press('target')} />
        {ring}
        <Tip as="button" autoFocus hitSlop={{ x: 20 }} {...log.press('tip')} />
      </>,
    );
    await keys.press('Space');
    await log.expect(...tapOf('tip'));
    await touch.tap([255, 160]);
    await log.expect(...tapOf('tip'));
    await mouse.click([320, 120]);
    await log.expect(...tapOf('target'));
  });

  test('it follows in a modal dialog on a scaled canvas', async () => {
    const dialog = createRef<HTMLDialogElement>();
    await show(
      <RectNode as="dialog" ref={dialog} width={600} height={400}>
        <Target {...at(100, 100, 80)} />
        <RectFollower name="ring" target={target} anchor="stretch" inset={-10} />
      </RectNode>,
      { referenceSize: [1600, 1200] },
    );
    dialog.current!.showModal();
    await frame();
    expectClose(rectOf('target').width, 40);
    expectRect(rectOf('ring'), grown(rectOf('target'), 5));
  });

  test('it flips to stay inside a modal dialog, which would cut it off', async () => {
    const dialog = createRef<HTMLDialogElement>();
    await show(
      <RectNode as="dialog" ref={dialog} width={300} height={200} style={{ border: 0 }}>
        <Target anchor="bottom-right" width={40} height={40} />
        <Tip />
      </RectNode>,
    );
    dialog.current!.showModal();
    await frame();
    expectRect(await atPaint(() => rectOf('tip')), { x: 450, y: 322, width: 100, height: 30 });
    expect([dialog.current!.scrollWidth, dialog.current!.scrollHeight]).toEqual([300, 200]);
  });

  test('with RectImage for its element, it takes the size of its content, over a picture', async () => {
    const src = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')}`;
    await show(
      <>
        <Target {...at(100, 100, 40)} />
        <RectFollower as={RectImage} name="tip" target={target} {...BELOW} src={src} slice={3} style={{ padding: 10 }}>
          <div style={{ width: 80, height: 20 }} />
        </RectFollower>
      </>,
    );
    const expected = { x: 70, y: 148, width: 100, height: 40 };
    expectRect(await atPaint(() => rectOf('tip')), expected);
    const picture = byName('tip').querySelector('[data-rect-part=picture]')!;
    expectRect(picture.getBoundingClientRect(), expected);
    expect(getComputedStyle(picture).borderImageSource).toContain(src);
  });

  test('overrides reach it, and a query says where it would be on another screen', async () => {
    const { resize } = await show(
      <RectOverrides nodes={{ tip: { offset: [0, 20] } }}>
        <Target anchor="top-right" offset={[0, 300]} width={40} height={40} />
        <Tip />
      </RectOverrides>,
    );
    const expected = { x: 300, y: 250, width: 100, height: 30 };
    expectRect(getDrawRect(byName('tip'), { width: 400, height: 360 }), expected);
    await resize(400, 360);
    expectRect(rectOf('tip'), expected);
  });

  test('a query finds it in place at once, in the task that moved its target', async () => {
    await show(
      <>
        <Target {...at(100, 100, 40)} />
        <Tip />
      </>,
    );
    target.current!.style.translate = '50px';
    expectRect(getDrawRect(byName('tip')), { x: 120, y: 148, width: 100, height: 30 });
  });

  test('it comes back from Suspense', async () => {
    const Never = lazy(() => new Promise<never>(() => {}));
    const scene = (waits: boolean, x: number) => (
      <>
        <Target {...at(x, 100, 40)} />
        <Suspense>
          {ring}
          {waits && <Never />}
        </Suspense>
      </>
    );
    const { update } = await show(scene(false, 100));
    update(scene(true, 200));
    expect(await atPaint(() => isShown('ring'))).toBe(false);
    update(scene(false, 300));
    await expectRingOnTarget();
  });

  test('server HTML hides it, and hydrating places it', async () => {
    const scene = (
      <RectCanvas>
        <Tip />
        <Target {...at(300, 300, 40)} />
      </RectCanvas>
    );
    const host = render(null).host.appendChild(document.createElement('div'));
    host.innerHTML = renderToString(scene);
    expect(isShown('tip')).toBe(false);
    const root = hydrateRoot(host, scene);
    onTestFinished(() => root.unmount());
    await expect.poll(() => isShown('tip')).toBe(true);
    expectRect(rectOf('tip'), { x: 270, y: 348, width: 100, height: 30 });
  });
});

describe('bad values warn', () => {
  test('a target that is no element hides it', async () => {
    expectWarning(/"tip": target is "#shop".*an element, or a ref to one/, { times: 1 });
    expectWarning(/"other": the target's ref holds/, { times: 1 });
    await show(
      <>
        <Tip target="#shop" />
        <Tip name="other" target={{ current: { focus: true } }} />
      </>,
    );
    expect(['tip', 'other'].map(isShown)).toEqual([false, false]);
  });

  test('keepInside falls back to on', async () => {
    expectWarning(/keepInside is "no".*true or false/, { times: 1 });
    await show(
      <>
        <Target {...at(300, 550, 40)} />
        <Tip keepInside="no" />
      </>,
    );
    expect(byName('tip').hasAttribute('data-flipped')).toBe(true);
  });

  test('followers that chase each other are hidden', async () => {
    expectWarning(/the target moves with the follower/, { times: 2 });
    const other = createRef<HTMLDivElement>();
    await show(
      <>
        <Tip ref={other} />
        <Tip name="other" ref={target} target={other} />
      </>,
    );
    expect(['tip', 'other'].map(isShown)).toEqual([false, false]);
  });
});

test('at rest it reads nothing and asks for no frame, whatever else goes on', async () => {
  const scene = (score: number) => (
    <>
      <style>{'@keyframes pulse { to { scale: 1.2 } } @keyframes glow { to { opacity: 0.5 } }'}</style>
      <RectNode name="bar" {...at(0, 0, score, 10)} children={score} />
      <Target {...at(300, 300, 40)} style={{ animation: 'glow 1s infinite' }} />
      <Tip style={{ animation: 'pulse 1s infinite' }} />
    </>
  );
  const { update, unmount } = await show(scene(10));
  await rest();
  const frames = vi.spyOn(window, 'requestAnimationFrame');
  onTestFinished(() => frames.mockRestore());
  expect((await countWork(() => update(scene(20)))).reads).toBe(0);
  // Those of `countWork` itself.
  expect(frames).toHaveBeenCalledTimes(3);
  unmount();
  frames.mockClear();
  document.body.click();
  expect(frames).not.toHaveBeenCalled();
});
