import { motion } from 'motion/react';
import type { ReactNode } from 'react';
import { RectNode, RectScroll, type RectEvent, type RectPanEvent } from 'rectnode';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { mouse, touch } from '../../support/input.ts';
import { byName, frame } from '../../support/render.tsx';
import { absolute, at, createLog, Floor, show, tapOf } from './log.tsx';

const rows = (count: number) => Array.from({ length: count }, (_, key) => <RectNode key={key} height={40} />);

describe.each([
  ['mouse', mouse],
  ['finger', touch],
] as const)('by %s', (_, pointer) => {
  const tap = pointer === mouse ? mouse.click : touch.tap;

  async function inPanel(content: ReactNode, props = {}) {
    const log = createLog();
    const moved = { y: 0 };
    const onPanEnd = ({ movement, cancelled }: RectPanEvent & { cancelled: boolean }) => {
      moved.y = movement[1];
      log.entries.push(cancelled ? 'cancelled' : 'end');
    };
    await show(
      <RectNode
        {...at(100, 100, 300)}
        {...props}
        onPanStart={log.note('start')}
        onPanEnd={onPanEnd}
        children={content}
      />,
    );
    return { log, moved };
  }

  test('a list with somewhere to go scrolls, and its panel hears nothing', async () => {
    const { log } = await inPanel(<RectScroll name="list">{rows(30)}</RectScroll>);
    await pointer.drag([200, 350], [200, 190]);
    await log.expect();
    expect(byName('list').scrollTop).toBeGreaterThan(100);
  });

  test.each([
    ['nothing to scroll', 4],
    ['nowhere to go that way', 30],
  ])('a list with %s leaves the whole drag to its panel', async (_, count) => {
    const { log, moved } = await inPanel(<RectScroll>{rows(count)}</RectScroll>, { panAxis: 'y' });
    await pointer.drag([200, 150], [200, 310]);
    await log.expect('start', 'end');
    expect(moved.y).toBe(160);
  });

  test.each([
    ['a slider', <div role="slider" style={absolute(0, 0, 300)} />],
    ['an element with its own touch-action', <div style={{ ...absolute(0, 0, 300), touchAction: 'none' }} />],
    [
      "a node with a drag library's listeners",
      <RectNode anchor="stretch" onPointerDown={() => {}} style={{ touchAction: 'none' }} />,
    ],
  ])('%s keeps its drag from a panel', async (_, content) => {
    const { log } = await inPanel(content);
    await pointer.drag([150, 150], [250, 150]);
    await log.expect();
  });

  test("motion's drag moves a node", async () => {
    await show(<RectNode as={motion.div} name="card" {...at(100, 100, 100)} drag dragMomentum={false} />);
    await frame();
    await pointer.drag([150, 150], [250, 150]);
    await expect.poll(() => byName('card').getBoundingClientRect().x).toBe(200);
  });

  test("stopPropagation in onPress keeps the click from React's ancestors", async () => {
    const log = createLog();
    const stop = (event: RectEvent) => (log.entries.push('stopper'), event.stopPropagation());
    await show(
      <div onClick={log.note('map')}>
        <RectNode {...at(100, 100, 40)} onPress={stop} />
        <RectNode {...at(200, 100, 40)} onPress={log.note('other')} />
      </div>,
    );
    await tap([120, 120]);
    await tap([220, 120]);
    await log.expect('stopper', 'other', 'map');
  });

  test('a body that a modal menu has switched off reaches our nodes, and a wrapper that is off does not', async () => {
    const log = createLog();
    await show(
      <div style={{ pointerEvents: 'none' }}>
        <RectNode {...at(100, 100, 40)} {...log.press('hud')} />
        <div style={{ pointerEvents: 'auto' }}>
          <RectNode {...at(200, 100, 40)} {...log.press('menu')} />
        </div>
      </div>,
    );
    await tap([120, 120]);
    await log.expect(...tapOf('hud'));
    document.body.style.pointerEvents = 'none';
    onTestFinished(() => void (document.body.style.pointerEvents = ''));
    await tap([121, 120]);
    await tap([220, 120]);
    await log.expect(...tapOf('menu'));
  });
});

test('a slider in a scroller keeps the mouse', async () => {
  await show(
    <RectScroll name="list" axis="x" {...at(100, 100, 300)}>
      <div role="slider" style={{ width: 900, height: 100 }} />
    </RectScroll>,
  );
  await mouse.drag([300, 150], [200, 150]);
  expect(byName('list').scrollLeft).toBe(0);
});

test('a drop goes to the control that a click there would', async () => {
  const log = createLog();
  const slot = (name: string) => ({
    onClick() {},
    onDragOver: (event: { preventDefault(): void }) => event.preventDefault(),
    onDrop: log.note(name),
  });
  await show(
    [0, 1].map((i) => <RectNode key={i} {...at(100 + 32 * i, 100, 32)} {...slot(`slot ${i}`)} />),
    { minTouchSize: { touch: 44, mouse: 44 } },
  );
  const { x, y } = window.frameElement!.getBoundingClientRect();
  const data = { items: [{ mimeType: 'text/plain', data: 'sword' }], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await cdp().send('Input.dispatchDragEvent', { type, x: x + 129, y: y + 116, data });
  }
  await log.expect('slot 0');
});

test("a screen reader's pointer presses alone, as virtual", async () => {
  const log = createLog();
  const onPress = ({ pointerType }: RectEvent) => log.entries.push(pointerType);
  await show(
    <RectNode {...at(100, 100, 40)} {...log.press('a')} {...log.pan('a')} panThreshold={0} onPress={onPress} />,
  );
  const { x, y } = window.frameElement!.getBoundingClientRect();
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    await cdp().send('Input.dispatchMouseEvent', {
      type,
      x: x + 120,
      y: y + 120,
      button: 'left',
      clickCount: 1,
      force: 0,
    });
  }
  await log.expect('virtual');
});

test.each([0, 0.333])("VoiceOver's finger, %d px wide, presses alone, as virtual", async (width) => {
  const log = createLog();
  const onPress = ({ pointerType }: RectEvent) => log.entries.push(pointerType);
  await show(<RectNode {...at(100, 100, 40)} {...log.press('a')} onPress={onPress} />);
  const finger = {
    bubbles: true,
    pointerType: 'touch',
    pointerId: 5,
    width,
    height: width,
    clientX: 120,
    clientY: 120,
  };
  for (const type of ['pointerdown', 'pointerup', 'click']) {
    byName('a').dispatchEvent(new PointerEvent(type, { ...finger, detail: Number(type === 'click') }));
  }
  await log.expect('virtual');
});

test('the rules come back after the page replaces its adopted stylesheets', async () => {
  const log = createLog();
  await show(
    <>
      <button style={absolute(100, 100, 40)} onClick={log.note('beneath')} />
      <Floor />
    </>,
  );
  document.adoptedStyleSheets = [];
  await mouse.move([110, 110]);
  await mouse.click([120, 120]);
  await log.expect('beneath');
});
