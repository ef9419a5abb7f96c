import { createPortal } from 'react-dom';
import { getChildAtPoint, getTouchRect, RectCanvas, RectNode, RectScroll } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { mouse, pen, touch } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { absolute, at, createLog, Floor, show, tapOf } from './log.tsx';

describe('a margin', () => {
  test('reaches out of a tight parent', async () => {
    const log = createLog();
    await show(
      <RectNode {...at(100, 100, 24)}>
        <RectNode anchor="stretch" hitSlop={10} {...log.press('a')} />
      </RectNode>,
    );
    await mouse.click([92, 112]);
    await log.expect(...tapOf('a'));
    await mouse.click([89, 112]);
    await log.expect();
  });

  test('is gone where it is scrolled out of a clip', async () => {
    const log = createLog();
    await show(
      <RectScroll name="list" {...at(100, 100, 100)}>
        <RectNode {...at(0, 0, 24)} hitSlop={10} {...log.press('a')} />
        <RectNode height={400} />
      </RectScroll>,
    );
    byName('list').scrollTop = 40;
    await frame();
    for (const y of [72, 90, 99]) await mouse.click([112, y]);
    await log.expect();
  });

  test('fires a plain onClick with a trusted click, and focuses its control', async () => {
    const log = createLog();
    await show(<RectNode as="button" {...at(100, 100, 20)} hitSlop={12} {...log.native('a')} />);
    await mouse.click([131, 131]);
    await log.expect('a down', 'a focus', 'a up', 'a click');
  });

  test('is measured from the border box, however uneven the border', async () => {
    const log = createLog();
    const style = { border: '1px solid', borderLeftWidth: 9 };
    await show(<RectNode {...at(100, 100, 30)} hitSlop={10} style={style} {...log.press('a')} />);
    for (const x of [89, 91, 139, 141]) await mouse.click([x, 115]);
    await log.expect(...tapOf('a'), ...tapOf('a'));
  });

  test('has a size for each kind of pointer', async () => {
    const log = createLog();
    await show(
      <>
        <Floor {...log.press('floor')} />
        <RectNode {...at(100, 100, 20)} minTouchSize={{ touch: 44, mouse: 0 }} {...log.press('a')} />
      </>,
    );
    for (const precise of [mouse, pen]) {
      await precise.click([130, 110]);
      await log.expect(...tapOf('floor'));
      await touch.tap([130, 110]);
      await log.expect(...tapOf('a'));
    }
  });

  test('keeps its size in screen px under a scale, and after a resize', async () => {
    const log = createLog();
    const { resize } = render(
      <RectCanvas referenceSize={[1600, 1200]} minTouchSize={44}>
        <RectNode width={20} height={20} {...log.press('a')} />
      </RectCanvas>,
    );
    await frame();
    for (const x of [421, 423]) await mouse.click([x, 300]);
    await log.expect(...tapOf('a'));
    await resize(400, 300);
    for (const x of [221, 223]) await mouse.click([x, 150]);
    await log.expect(...tapOf('a'));
  });

  test("follows an ancestor's scale as it changes", async () => {
    const log = createLog();
    const scene = (scale: number) => (
      <RectNode width={100} height={100} scale={scale}>
        <RectNode width={20} height={20} minTouchSize={44} {...log.press('a')} />
      </RectNode>
    );
    const { update } = await show(scene(1));
    update(scene(0.25));
    await frame();
    for (const x of [421, 423]) await mouse.click([x, 300]);
    await log.expect(...tapOf('a'));
  });

  test('turns with its control', async () => {
    const log = createLog();
    await show(<RectNode width={20} height={20} rotation={90} hitSlop={{ right: 40 }} {...log.press('a')} />);
    await mouse.click([440, 300]);
    await log.expect();
    await mouse.click([400, 340]);
    await log.expect(...tapOf('a'));
  });

  test("is cut by an ancestor's clip, but not by its own", async () => {
    const log = createLog();
    await show(
      <RectNode {...at(100, 100, 100)} clip>
        <RectNode {...at(0, 40, 20)} clip hitSlop={10} {...log.press('a')} />
      </RectNode>,
    );
    await mouse.click([95, 150]);
    await log.expect();
    await mouse.click([125, 150]);
    await log.expect(...tapOf('a'));
  });

  test('can be negative, and then what is beneath gets the rim', async () => {
    const log = createLog();
    await show(
      <>
        <Floor {...log.press('floor')} />
        <RectNode {...at(100, 100, 100)} hitSlop={-20} {...log.press('a')}>
          <span style={absolute(0, 0, 100)} />
        </RectNode>
      </>,
    );
    await mouse.click([118, 150]);
    await mouse.click([122, 150]);
    await log.expect(...tapOf('floor'), ...tapOf('a'));
    expect(getTouchRect(byName('a'))).toEqual({ x: 120, y: 120, width: 60, height: 60 });
  });

  test("leaves a large control as its own events' target", async () => {
    const targets: EventTarget[] = [];
    await show(<Floor name="backdrop" onClick={(event: Event) => targets.push(event.target!)} />, { minTouchSize: 44 });
    await mouse.click([10, 10]);
    expect(targets).toEqual([byName('backdrop')]);
  });

  test("covers none of its node's content", async () => {
    const log = createLog();
    await show(
      <RectNode {...at(100, 100, 100)} hitSlop={10} {...log.press('card')}>
        <button style={{ width: 40, height: 40 }} onClick={log.note('inner click')} />
      </RectNode>,
    );
    await mouse.click([120, 120]);
    await log.expect('inner click');
  });
});

describe.each([
  ['mouse', mouse.click],
  ['pen', pen.click],
  ['finger', touch.tap],
] as const)('a contested point, by %s', (_, tap) => {
  const both = (log: ReturnType<typeof createLog>, name: string) => ({ ...log.press(name), ...log.native(name) });
  const wholeTap = (log: ReturnType<typeof createLog>, name: string) =>
    // A finger focuses as it lifts, and the others as they go down.
    tap === touch.tap
      ? log.expect(...['down', 'start', 'end', 'up', 'focus', 'click', 'press'].map((event) => `${name} ${event}`))
      : log.expect(...['down', 'start', 'focus', 'end', 'up', 'click', 'press'].map((event) => `${name} ${event}`));

  test.each(['first', 'last'])("goes to a control's visible part, when that comes %s", async (order) => {
    const log = createLog();
    const nodes = [
      <RectNode key="a" {...at(0, 100, 40)} {...both(log, 'a')} />,
      <RectNode key="b" {...at(40, 100, 40)} {...both(log, 'b')} />,
    ];
    await show(order === 'first' ? nodes : nodes.toReversed(), { minTouchSize: 48 });
    await tap([38, 120]);
    await wholeTap(log, 'a');
  });

  test('goes to the nearer of two margins, again and again', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode {...at(100, 100, 20)} {...both(log, 'a')} />
        <RectNode {...at(130, 100, 20)} {...both(log, 'b')} />
      </>,
      { minTouchSize: 44 },
    );
    for (let round = 0; round < 2; round++) {
      await tap([124, 110]);
      await wholeTap(log, 'a');
      await tap([126, 110]);
      await wholeTap(log, 'b');
    }
  });

  test('goes to a margin over what its control stands on', async () => {
    const log = createLog();
    await show(
      <>
        <Floor {...both(log, 'video')} />
        <RectNode {...at(100, 100, 20)} hitSlop={20} {...both(log, 'a')} />
      </>,
    );
    await tap([135, 110]);
    await wholeTap(log, 'a');
  });

  test('goes to what is painted above a margin, by z-index too', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode {...at(125, 50, 200)} style={{ zIndex: 1 }} onPointerUp={log.note('panel up')} />
        <RectNode {...at(100, 100, 20)} hitSlop={60} {...log.press('a')} />
      </>,
    );
    await tap([170, 110]);
    await log.expect('panel up');
  });

  test('goes to a native link, input or clickable element under a margin', async () => {
    const log = createLog();
    await show(
      <>
        <a href="#followed" style={absolute(60, 100, 30, 20)} onClick={log.note('link click')} />
        <input type="checkbox" style={absolute(130, 100, 20)} onChange={log.note('checkbox change')} />
        <div style={absolute(100, 130, 20)} onClick={log.note('div click')} />
        <RectNode {...at(100, 100, 20)} hitSlop={40} {...log.press('a')} />
      </>,
    );
    for (const point of [
      [85, 110],
      [135, 110],
      [110, 135],
    ] as const)
      await tap(point);
    await log.expect('link click', 'checkbox change', 'div click');
    expect(location.hash).toBe('#followed');
    history.replaceState(null, '', location.pathname + location.search);
  });

  test('goes to the right control across nested canvases', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode {...at(100, 100, 20)} hitSlop={20} {...log.press('a')} />
        <RectNode {...at(130, 100, 100)}>
          <RectCanvas referenceSize={[200, 200]}>
            <RectNode {...at(0, 0, 40)} hitSlop={40} {...log.press('b')} />
          </RectCanvas>
        </RectNode>
      </>,
    );
    await tap([124, 110]);
    await tap([126, 110]);
    await log.expect(...tapOf('a'), ...tapOf('b'));
  });

  test.each(['shadow root', 'iframe'])('is settled in a %s', async (kind) => {
    const log = createLog();
    const { host, rerender } = render(null);
    const holder = document.body.appendChild(document.createElement(kind === 'iframe' ? 'iframe' : 'div'));
    holder.style.cssText = 'position: absolute; left: 0; top: 0; width: 400px; height: 300px; border: 0';
    const inside =
      holder instanceof HTMLIFrameElement ? holder.contentDocument!.body : holder.attachShadow({ mode: 'open' });
    rerender(
      createPortal(
        <RectCanvas minTouchSize={44}>
          <RectNode {...at(100, 100, 20)} {...log.press('a')} />
          <RectNode {...at(130, 100, 20)} {...log.press('b')} />
          <RectNode anchor="stretch" />
        </RectCanvas>,
        inside,
      ),
    );
    try {
      await frame();
      await tap([124, 110]);
      await tap([126, 110]);
      await log.expect(...tapOf('a'), ...tapOf('b'));
      expect(host.childElementCount).toBe(0);
    } finally {
      rerender(null);
      holder.remove();
    }
  });

  test('is lent to the one native control inside', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode {...at(100, 100, 16)} hitSlop={30}>
          <input type="checkbox" style={absolute(0, 0, 16)} {...log.native('box')} />
        </RectNode>
        <RectNode {...at(300, 100, 60, 16)} hitSlop={30}>
          <input style={absolute(0, 0, 60, 16)} />
        </RectNode>
      </>,
    );
    const [checkbox, field] = document.querySelectorAll('input');
    await tap([143, 108]);
    // Chromium aims a finger's click by a fresh hit test, which cannot find a control that is not there.
    if (tap === touch.tap) await log.expect('box down', 'box up', 'box focus', 'box click by script');
    else await log.expect('box down', 'box focus', 'box up', 'box click');
    expect(checkbox!.checked).toBe(true);
    await tap([330, 143]);
    await expect.poll(() => document.activeElement).toBe(field);
  });
});

describe('hover and cursor', () => {
  test('follow the winner, and a loser hears nothing', async () => {
    const log = createLog();
    const hover = (name: string) => ({
      name,
      onClick() {},
      onPointerEnter: log.note(`${name} enter`),
      onPointerLeave: log.note(`${name} leave`),
    });
    await show(
      <>
        <RectNode {...at(0, 100, 40)} {...hover('a')} style={{ cursor: 'help' }} />
        <RectNode {...at(40, 100, 40)} {...hover('b')} style={{ cursor: 'move' }} />
      </>,
      { minTouchSize: 48 },
    );
    byName('b').addEventListener('mouseenter', log.note('b native enter'));
    await mouse.move([300, 300]);
    await mouse.move([38, 120]);
    await log.expect('a enter');
    await expect.poll(() => [byName('a').matches(':hover'), byName('b').matches(':hover')]).toEqual([true, false]);
    expect(getComputedStyle(document.elementFromPoint(38, 120)!).cursor).toBe('help');
    await mouse.move([42, 120]);
    await log.expect('a leave', 'b enter', 'b native enter');
    await expect.poll(() => byName('b').matches(':hover')).toBe(true);
  });
});

describe('a scroller beside a margin', () => {
  const scene = (log: ReturnType<typeof createLog>) => (
    <>
      <div data-testid="list" style={{ ...absolute(100, 100, 200), overflow: 'auto' }}>
        <div style={{ height: 2000 }} />
      </div>
      <RectNode {...at(100, 305, 200, 4)} hitSlop={60} panThreshold={0} {...log.pan('slider')} />
    </>
  );
  const scrollTop = () => document.querySelector('[data-testid=list]')!.scrollTop;

  test('keeps the wheel', async () => {
    const log = createLog();
    await show(scene(log));
    await mouse.wheel([200, 280], [0, 100]);
    await expect.poll(scrollTop).toBeGreaterThan(0);
  });

  test("keeps a finger's swipe", async () => {
    const log = createLog();
    await show(scene(log));
    await touch.drag([200, 280], [200, 180]);
    await expect.poll(scrollTop).toBeGreaterThan(50);
    await log.expect();
  });
});

test("a slider that wins a finger from a button's margin can be dragged", async () => {
  const log = createLog();
  await show(
    <>
      <RectNode {...at(100, 100, 300, 4)} hitSlop={20} {...log.pan('slider')} />
      <RectNode {...at(100, 130, 20)} hitSlop={30} {...log.press('a')} />
    </>,
  );
  await touch.drag([110, 108], [250, 108]);
  await log.expect('slider panstart', 'slider pan', 'slider panend');
});

describe('decoration', () => {
  test('lets a drag and the wheel through to a canvas', async () => {
    const log = createLog();
    const heard = (event: { type: string; isTrusted: boolean }) => log.entries.push(`${event.type} ${event.isTrusted}`);
    render(
      <>
        <canvas style={absolute(0, 0, 800, 600)} onPointerDown={heard} onPointerUp={heard} onWheel={heard} />
        <RectCanvas>
          <Floor>
            <Floor>
              <Floor>
                <RectNode anchor="top-right" width={40} height={40} {...log.press('a')} />
              </Floor>
            </Floor>
          </Floor>
        </RectCanvas>
      </>,
    );
    await mouse.drag([400, 300], [450, 320]);
    await mouse.wheel([400, 300], [0, 50]);
    await log.expect('pointerdown true', 'pointerup true', 'wheel true');
  });

  test.each([
    [undefined, ['panel start', 'panel end', 'panel press', 'inner']],
    ['solid', ['panel start', 'panel end', 'panel press', 'inner']],
    ['through', [...tapOf('floor'), 'inner']],
    ['none', [...tapOf('floor'), ...tapOf('floor')]],
  ] as const)('touch=%s', async (mode, expected) => {
    const log = createLog();
    await show(
      <>
        <Floor {...log.press('floor')} />
        <RectNode {...at(100, 100, 200)} touch={mode} {...log.press('panel')}>
          <button style={absolute(0, 0, 40)} onClick={log.note('inner')} />
        </RectNode>
      </>,
    );
    await mouse.click([250, 250]);
    await mouse.click([110, 110]);
    await log.expect(...expected);
  });

  test('a dialog is solid, and keeps a press from the backdrop around it', async () => {
    const log = createLog();
    const { host } = await show(
      <Floor {...log.press('backdrop')}>
        <RectNode name="dialog" role="dialog" width={200} height={200} />
      </Floor>,
    );
    await mouse.click([400, 300]);
    await log.expect();
    expect(getChildAtPoint(host.firstElementChild!, [400, 300])).toBe(byName('dialog'));
  });
});

test('hitSlop warns where there can be no margin', async () => {
  expectWarning(/"field".*hitSlop is 9.*<input>.*Wrap it/);
  expectWarning(/"cut".*hitSlop is 9.*overflow.*clip prop/);
  await show(
    <>
      <RectNode name="field" as="input" {...at(0, 0, 20)} hitSlop={9} />
      <RectNode name="cut" {...at(50, 0, 20)} hitSlop={9} style={{ overflow: 'hidden' }} />
    </>,
  );
  expect(getTouchRect(byName('cut'))).toEqual({ x: 50, y: 0, width: 20, height: 20 });
});
