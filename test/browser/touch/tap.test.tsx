import type { ReactNode } from 'react';
import { getChildAtPoint, RectNode, type RectNodeProps } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { keys, mouse, touch, type Point } from '../../support/input.ts';
import { byName } from '../../support/render.tsx';
import { absolute, at, createLog, show, tapOf } from './log.tsx';

async function overScene(more: ReactNode = null, hovers = false) {
  const log = createLog();
  const heard = (event: { type: string; isTrusted: boolean }) =>
    void log.entries.push(`scene ${event.type}${event.isTrusted ? '' : ' by script'}`);
  const rendered = await show(
    <>
      <div
        id="scene"
        style={{ ...absolute(0, 0, 600), touchAction: 'none' }}
        onPointerDown={heard}
        onPointerUp={heard}
        onClick={heard}
        onDoubleClick={heard}
        onWheel={heard}
      />
      <RectNode
        as="button"
        {...at(100, 100, 100, 40)}
        hitSlop={10}
        touch="tap"
        style={{ cursor: 'pointer' }}
        onMouseEnter={hovers ? log.note('enter') : undefined}
        onMouseLeave={hovers ? log.note('leave') : undefined}
        {...log.press('plate')}
      >
        <b>Name</b>
      </RectNode>
      {more}
    </>,
  );
  return { log, ...rendered };
}

describe.each([
  ['a mouse', mouse.click, mouse.drag],
  ['a finger', touch.tap, touch.drag],
] as const)('%s', (_, press, drag) => {
  test.each([
    ['its art', 150],
    ['its margin', 95],
  ])('on %s presses it, and does not click the scene', async (_, x) => {
    const { log } = await overScene();
    await press([x, 120]);
    await log.expect(...tapOf('plate'));
    expect(document.activeElement).toBe(byName('plate'));
  });

  test("that drags from it is the scene's", async () => {
    const { log } = await overScene();
    await drag([150, 120], [400, 300]);
    await log.expect('plate start', 'plate end cancelled', 'scene pointerdown by script', 'scene pointerup');
  });

  test('that drags from it pans a node beneath', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode anchor="stretch" {...log.pan('map')} />
        <RectNode {...at(100, 100, 100, 40)} touch="tap" {...log.press('plate')} />
      </>,
    );
    await drag([150, 120], [400, 300]);
    await log.expect('plate start', 'plate end cancelled', 'map panstart', 'map pan', 'map panend');
  });

  test('shares a margin with an ordinary control by the hit rule', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode {...at(100, 100, 20)} hitSlop={20} touch="tap" {...log.press('pin')} />
        <RectNode {...at(140, 100, 20)} hitSlop={20} {...log.press('button')} />
      </>,
    );
    await press([126, 110]);
    await log.expect(...tapOf('pin'));
    await press([134, 110]);
    await log.expect(...tapOf('button'));
  });

  test('does not reach it through what covers it', async () => {
    const { log } = await overScene(<RectNode {...at(0, 0, 300)} touch="solid" />);
    await press([150, 120]);
    await log.expect();
  });
});

test('it has hover and a cursor, and the wheel goes past it', async () => {
  const { log } = await overScene(null, true);
  await mouse.wheel([150, 120], [0, 100]);
  await log.expect('enter', 'scene wheel by script');
  expect([byName('plate').matches(':hover'), getComputedStyle(document.elementFromPoint(150, 120)!).cursor]).toEqual([
    true,
    'pointer',
  ]);
  await mouse.move([400, 400]);
  await log.expect('leave');
  expect(byName('plate').matches(':hover')).toBe(false);
});

test('a pinch that begins on it presses nothing, even if that finger stays still', async () => {
  const { log } = await overScene();
  await touch.down([150, 120]);
  await touch.down([300, 300], { id: 1 });
  await touch.move([400, 400], { id: 1, steps: 3 });
  await touch.up();
  await touch.up({ id: 1 });
  await log.expect(
    'plate start',
    'scene pointerdown',
    'plate end cancelled',
    'scene pointerdown by script',
    'scene pointerup',
    'scene pointerup',
  );
});

describe.each(['beside', 'inside'])('%s a map', (where) => {
  async function overMap(props: (log: ReturnType<typeof createLog>) => RectNodeProps) {
    const log = createLog();
    const pin = <RectNode {...at(100, 100, 40)} touch="tap" {...props(log)} />;
    await show(
      <>
        <div id="map" style={absolute(0, 0, 600)} children={where === 'inside' && pin} />
        {where === 'beside' && pin}
      </>,
    );
    const map = document.getElementById('map')!;
    for (const type of ['dblclick', 'contextmenu']) map.addEventListener(type, log.note(`map ${type}`));
    return log;
  }

  async function doubleClick(point: Point): Promise<void> {
    await mouse.click(point);
    await mouse.click(point, { clickCount: 2 });
  }

  test('it takes a double click and a right click that it has handlers for', async () => {
    const log = await overMap(({ note }) => ({ onDoubleClick: note('double'), onContextMenu: note('menu') }));
    await doubleClick([120, 120]);
    await log.expect('double');
    await mouse.click([120, 120], { button: 'right' });
    await log.expect('menu');
    await doubleClick([300, 300]);
    await mouse.click([300, 300], { button: 'right' });
    await log.expect('map dblclick', 'map contextmenu');
  });

  test("its onContextMenu can prevent the browser's menu", async () => {
    const menus: Event[] = [];
    window.addEventListener('contextmenu', (event) => menus.push(event), { capture: true, once: true });
    await overMap(() => ({ onContextMenu: (event) => event.preventDefault() }));
    await mouse.click([120, 120], { button: 'right' });
    await expect.poll(() => menus.map((menu) => [menu.isTrusted, menu.defaultPrevented])).toEqual([[true, true]]);
  });

  test.each(['no handlers', 'disabled'])('with %s, only the right click goes to the map', async (kind) => {
    const log = await overMap(({ note }) =>
      kind === 'disabled' ? { disabled: true, onDoubleClick: note('double'), onContextMenu: note('menu') } : {},
    );
    await doubleClick([120, 120]);
    await mouse.click([120, 120], { button: 'right' });
    await log.expect('map contextmenu');
  });
});

test('the keyboard and the queries find it', async () => {
  const { log, host } = await overScene();
  byName('plate').focus();
  await keys.press('Enter');
  await log.expect(...tapOf('plate'));
  expect(getChildAtPoint(host.firstElementChild!, [95, 120])).toBe(byName('plate'));
});
