/** A tap control is an element like any other, until a pointer on it drags. */
import userEvent from '@testing-library/user-event';
import { createRef, forwardRef, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { getChildAtPoint, RectMarker, RectMarkers, RectNode, RectScroll, RectText, type Vec2 } from 'rectnode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { keys, mouse, touch } from '../../support/input.ts';
import { byName, frame } from '../../support/render.tsx';
import { absolute, at, createLog, Floor, show, tapOf } from './log.tsx';

const POINTERS = [
  ['a mouse', mouse],
  ['a finger', touch],
] as const;

const marker = (props: object) => (
  <RectMarkers>
    <RectMarker name="pin" at={() => [0.25, 0.25]} width={40} height={40} {...props} />
  </RectMarkers>
);

describe('test runners', () => {
  test.each(['click', 'tap'] as const)("Playwright's %s() presses a marker", async (action) => {
    const log = createLog();
    await show([<Floor key="map" onClick={log.note('map')} />, <div key="pin">{marker(log.press('pin'))}</div>]);
    await commands.actOn(action, '[data-rect-node=pin]');
    await log.expect(...tapOf('pin'));
  });

  test.each([
    ['click', RectNode],
    ['tap', RectNode],
    ['click', RectText],
  ] as const)("Playwright's %s() takes a label in a node that only pans", async (action, Label) => {
    const log = createLog();
    await show(
      <RectNode {...at(100, 100, 200)} onPan={() => {}} onPressStart={log.note('panel start')}>
        <Label width={100} height={30} children="Title" />
      </RectNode>,
    );
    await commands.actOn(action, 'text=Title');
    await log.expect('panel start');
  });

  test('user-event presses a marker', async () => {
    const log = createLog();
    await show(marker(log.press('pin')));
    await userEvent.click(byName('pin'));
    await log.expect(...tapOf('pin'));
  });
});

test.each(POINTERS)('a label in a control still lets %s through to what it covers', async (_, pointer) => {
  const log = createLog();
  const { host } = await show(
    <>
      <Floor {...log.press('floor')} />
      <RectNode {...at(100, 100, 200)} {...log.pan('panel')}>
        <RectNode {...at(0, 0, 60)} {...log.press('button')} />
        <RectNode {...at(0, 0, 300, 60)} children="A title that sticks out" />
      </RectNode>
    </>,
  );
  for (const [x, name] of [
    [130, 'button'],
    [360, 'floor'],
  ] as const) {
    await pointer.down([x, 130]);
    await pointer.up();
    await log.expect(...tapOf(name));
    expect(getChildAtPoint(host.firstElementChild!, [x, 130])).toBe(byName(name));
  }
  await pointer.drag([230, 130], [230, 230], { steps: 2 });
  await log.expect('panel panstart', 'panel pan', 'panel panend');
});

describe.each(['beside', 'inside', 'portalled into'] as const)('%s a map', (place) => {
  async function overMap(hud: (log: ReturnType<typeof createLog>) => ReactNode) {
    const log = createLog();
    const map = createRef<HTMLDivElement>();
    const scene = (children?: ReactNode) => (
      <div onClickCapture={log.note('captured')}>
        <div ref={map} style={{ ...absolute(0, 0, 800, 600), touchAction: 'none' }}>
          {place === 'inside' && children}
        </div>
        {place === 'beside' && children}
        {place === 'portalled into' && children && createPortal(children, map.current!)}
      </div>
    );
    const { update } = await show(scene());
    map.current!.addEventListener('click', log.note('map click'));
    update(scene(hud(log)));
    await frame();
    return log;
  }

  test("a link gets the browser's own click, with its modifier keys", async () => {
    const clicks: Event[] = [];
    const onClick = (click: MouseEvent) => {
      click.preventDefault();
      log.entries.push(`meta ${click.metaKey}`);
    };
    const log = await overMap(() => marker({ as: 'a', href: '#away', onClick }));
    byName('pin').addEventListener('click', (click) => clicks.push(click));
    await keys.down('Meta');
    await mouse.click([200, 150]);
    await log.expect('captured', 'meta true');
    expect(clicks).toMatchObject([{ isTrusted: true, metaKey: true, defaultPrevented: true }]);
  });

  test("a router's link gets its click, and is not followed by a drag", async () => {
    const Link = forwardRef<HTMLAnchorElement, ComponentProps<'a'>>(function Link({ onClick, ...props }, ref) {
      const navigate = (click: MouseEvent<HTMLAnchorElement>) => {
        onClick?.(click);
        click.preventDefault();
        log.entries.push('navigate');
      };
      return <a {...props} ref={ref} onClick={navigate} />;
    });
    const log = await overMap(() => marker({ as: Link, href: '#away' }));
    await mouse.click([200, 150]);
    // React and the map listen on one element there, so neither can hear it alone.
    await log.expect(...(place === 'portalled into' ? ['captured', 'map click'] : ['captured']), 'navigate');
    await mouse.drag([190, 150], [210, 150], { steps: 4 });
    await log.expect();
    expect(location.hash).toBe('');
  });

  test('its own pointer handlers hear a pointer as it goes down', async () => {
    const log = await overMap(({ note }) => marker({ onPointerDown: note('down'), onPointerUp: note('up') }));
    await mouse.down([200, 150]);
    await log.expect('down');
    await mouse.up();
    await log.expect('up', 'captured');
  });
});

describe.each(['beside', 'inside'] as const)('%s a native scroller', (place) => {
  const plate = <RectNode {...at(100, 200, 100)} touch="tap" onPress={() => {}} />;
  const scene = (control?: ReactNode) => (
    <>
      <div id="list" style={{ ...absolute(0, 0, 400), overflow: 'auto' }}>
        <div style={{ height: 2000 }} />
        {place === 'inside' && control}
      </div>
      {place === 'beside' && control}
    </>
  );

  test.each([undefined, plate])(
    'the wheel scrolls it by its delta, from bare ground and from a control (%#)',
    async (control) => {
      await show(scene(control));
      await mouse.wheel([150, 250], [0, 120]);
      await expect.poll(() => document.getElementById('list')!.scrollTop).toBe(120);
    },
  );

  // How far Chromium itself scrolls for one injected drag varies by up to a step, on bare ground too. So it is no yardstick.
  const outcome =
    place === 'inside' ? 'leaves the scrolling to the browser' : "scrolls it, less Chromium's 15 px of slop";
  test(`a finger ${outcome}`, async () => {
    await show(scene(plate));
    const list = document.getElementById('list')!;
    const scripted = vi.spyOn(list, 'scrollTo');
    const moves: TouchEvent[] = [];
    const note = (move: TouchEvent) => void (move.isTrusted && moves.push(move));
    addEventListener('touchmove', note, { capture: true, passive: true });
    onTestFinished(() => removeEventListener('touchmove', note, true));
    await touch.drag([150, 250], [150, 100], { steps: 5 });
    if (place === 'beside') return expect(list.scrollTop).toBe(150 - 15);
    await expect.poll(() => list.scrollTop).toBeGreaterThan(150 / 2);
    expect(new Set(moves.map((move) => move.defaultPrevented))).toEqual(new Set([false]));
    expect(scripted).not.toHaveBeenCalled();
  });
});

test('a mouse drags a RectScroll beneath', async () => {
  await show(
    <>
      <RectScroll name="list" children={<div style={{ height: 2000 }} />} />
      <RectNode {...at(100, 200, 100)} touch="tap" onPress={() => {}} />
    </>,
  );
  await mouse.drag([150, 250], [150, 100], { steps: 5 });
  expect(byName('list').scrollTop).toBe(150);
});

describe.each(POINTERS)('%s', (_, pointer) => {
  describe.each(['beside', 'inside', 'over a picture in'] as const)('%s a node that pans, at scale 2', (place) => {
    test.each(['stays', 'is hidden', 'is removed'] as const)('pans it all the way as the marker %s', async (fate) => {
      const log = createLog();
      const moved = [0, 0];
      const onPan = ({ delta }: { delta: Vec2 }) => delta.forEach((step, axis) => (moved[axis]! += step));
      const scene = (pin: ReactNode) => (
        <>
          <Floor {...log.pan('map')} onPan={onPan} onPress={log.note('map press')}>
            {place === 'over a picture in' && <div style={absolute(0, 0, 400)} />}
            {place !== 'beside' && pin}
          </Floor>
          {place === 'beside' && pin}
        </>
      );
      const { update } = await show(scene(marker(log.press('pin'))), { referenceSize: [400, 300] });
      await pointer.down([200, 150]);
      await pointer.move([220, 150], { steps: 4 });
      if (fate === 'is hidden') update(scene(marker({ ...log.press('pin'), at: () => null })));
      if (fate === 'is removed') update(scene(null));
      await pointer.move([320, 190], { steps: 2 });
      await pointer.up();
      await log.expect('pin start', 'pin end cancelled', 'map panstart', 'map panend');
      expect(moved).toEqual([expect.closeTo(60), expect.closeTo(20)]);
    });
  });

  test('does not press a marker that is hidden while it is down', async () => {
    const log = createLog();
    const { update } = await show(marker(log.press('pin')));
    await pointer.down([200, 150]);
    update(marker({ ...log.press('pin'), at: () => null }));
    await pointer.up();
    await log.expect('pin start', 'pin end cancelled');
  });

  test('may wander within panThreshold, and hold for a long press', async () => {
    const log = createLog();
    await show(
      <>
        <Floor {...log.pan('map')} />
        {marker({ ...log.press('pin'), panThreshold: 25, onLongPress: log.note('pin long') })}
      </>,
    );
    await pointer.down([190, 150]);
    await pointer.move([208, 150]);
    await log.expect('pin start', 'pin long');
    await pointer.up();
    await log.expect('pin end');
  });
});

test('a finger on a stick leaves another free to tap', async () => {
  const log = createLog();
  await show(
    <>
      <Floor onClick={log.note('map')} />
      <RectNode {...at(500, 300, 100)} onPan={() => {}} />
      {marker(log.press('pin'))}
    </>,
  );
  await touch.down([550, 350]);
  await touch.tap([200, 150], { id: 1 });
  await log.expect(...tapOf('pin'));
});

describe('over a map in a page that scrolls', () => {
  async function showCrowd() {
    const heard = { moved: 0, wheeled: 0, cancels: 0 };
    await show(
      <div id="page" style={{ ...absolute(0, 0, 600), overflow: 'auto' }}>
        <div id="map" style={{ height: 2000, touchAction: 'none' }} onPointerCancel={() => heard.cancels++} />
        <RectNode {...at(100, 300, 20)} hitSlop={30} touch="tap" onPress={() => {}} />
        <RectNode {...at(140, 300, 20)} hitSlop={30} touch="tap" onPress={() => {}} />
      </div>,
    );
    const map = document.getElementById('map')!;
    map.addEventListener('touchmove', ({ targetTouches }) => (heard.moved = 310 - targetTouches[0]!.clientY));
    map.addEventListener('wheel', (wheel) => {
      wheel.preventDefault();
      heard.wheeled += wheel.deltaY;
    });
    await frame();
    return { heard, page: document.getElementById('page')! };
  }

  test.each([
    ['its own margin', 90],
    ["a margin that it wins from its neighbour's", 124],
  ])('a finger and the wheel in %s move the map, and not the page', async (_, x) => {
    const { heard, page } = await showCrowd();
    await touch.drag([x, 310], [x, 160], { steps: 3 });
    await mouse.wheel([x, 310], [0, 120]);
    await expect.poll(() => heard).toEqual({ moved: 150, wheeled: 120, cancels: 0 });
    await frame();
    expect(page.scrollTop).toBe(0);
  });
});
