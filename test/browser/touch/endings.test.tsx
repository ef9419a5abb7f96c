import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { RectNode, useTransformGesture } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { mouse, touch } from '../../support/input.ts';
import { byName, frame } from '../../support/render.tsx';
import { at, createLog, Floor, show, tapOf } from './log.tsx';

/* Every start has its end, whatever becomes of the node in between. */

const PLACE = at(100, 100, 100);

/** Ways to put a node out of reach that only its ancestors know of. */
const OUT_OF_REACH = {
  hidden: { hidden: true },
  invisible: { style: { visibility: 'hidden' } },
  inert: { ref: (element: HTMLElement | null) => void (element && (element.inert = true)) },
  disabled: { disabled: true },
} as const;

const inFieldset = (node: ReactNode, props?: object) => <fieldset {...props}>{node}</fieldset>;

describe.each([
  ['mouse', mouse],
  ['finger', touch],
] as const)('by %s', (_, pointer) => {
  test.each(['div', 'button'] as const)('a %s that loses its handlers hears one cancel first', async (as) => {
    const log = createLog();
    const scene = (name?: string) => (
      <RectNode as={as} {...PLACE} panThreshold={0} {...(name && { ...log.press(name), ...log.pan(name) })} />
    );
    const { update, host } = await show(scene('first'));
    await pointer.down([120, 120]);
    update(scene('last'));
    update(scene());
    expect(host.querySelector('[data-pressed], [data-panning]')).toBeNull();
    update(scene('again'));
    await pointer.up();
    await log.expect('first start', 'first panstart', 'last panend cancelled', 'last end cancelled');
  });

  test('handlers that come and go with the gesture do not disturb it', async () => {
    const log = createLog();
    const { onPressStart, onPressEnd, onPress } = log.press('a');
    const { update } = await show(<RectNode {...PLACE} onPress={onPress} onPressStart={onPressStart} />);
    await pointer.down([120, 120]);
    update(<RectNode {...PLACE} onPress={onPress} onPressEnd={onPressEnd} />);
    await pointer.up();
    await log.expect(...tapOf('a'));
  });

  test('a button that gains its handlers while held hears no end without a start', async () => {
    const log = createLog();
    const { update } = await show(<RectNode as="button" {...PLACE} />);
    await pointer.down([120, 120]);
    update(<RectNode as="button" {...PLACE} {...log.press('a')} />);
    await pointer.up();
    await log.expect('a press');
  });

  test.each(Object.entries(OUT_OF_REACH))('a press in what becomes %s ends cancelled', async (_, props) => {
    const log = createLog();
    const button = <RectNode as="button" {...PLACE} {...log.press('a')} />;
    const { update } = await show(inFieldset(button));
    await pointer.down([120, 120]);
    update(inFieldset(button, props));
    await pointer.up();
    await log.expect('a start', 'a end cancelled');
  });

  test.each(['itself', 'its canvas'])('a pan goes on to its release when it hides %s', async (what) => {
    const ends: unknown[] = [];
    const scene = (hidden: boolean) => <RectNode {...PLACE} hidden={hidden} onPanEnd={(end) => ends.push(end)} />;
    const { update, host } = await show(scene(false));
    await pointer.down([120, 120]);
    await pointer.move([150, 120], { steps: 2 });
    if (what === 'itself') update(scene(true));
    else host.hidden = true;
    await pointer.move([170, 120]);
    await pointer.up();
    await expect.poll(() => ends).toMatchObject([{ cancelled: false, movement: [50, 0] }]);
  });

  describe.each(['sorted', 'given another parent'])('a node that is %s', (change) => {
    async function showMovable(props: object) {
      const nodes = [<RectNode key="a" {...PLACE} {...props} />, <RectNode key="b" {...at(0, 0, 10)} />];
      const scene = (nodes: ReactNode) => [<Floor key={1} name="one" children={nodes} />, <Floor key={2} name="two" />];
      const { update } = await show(scene(nodes));
      return () => (change === 'sorted' ? update(scene([...nodes].reverse())) : byName('two').append(byName('one')));
    }

    test('keeps its press', async () => {
      const log = createLog();
      const move = await showMovable(log.press('a'));
      await pointer.down([120, 120]);
      move();
      await pointer.up();
      await log.expect(...tapOf('a'));
      byName('two').before(byName('one'));
    });

    test('keeps its pan, and its hold on the pointer', async () => {
      const log = createLog();
      const move = await showMovable({ ...log.pan('a'), onPointerUp: log.note('a up') });
      await pointer.down([120, 120]);
      await pointer.move([150, 120], { steps: 2 });
      move();
      await pointer.move([400, 120], { steps: 2 });
      await pointer.up();
      await log.expect('a panstart', 'a pan', 'a panend', 'a up');
      byName('two').before(byName('one'));
    });
  });

  test('a pan does not start on a node that the end of a press has just removed', async () => {
    const log = createLog();
    function Panel() {
      const [isOpen, setOpen] = useState(true);
      const button = <RectNode {...PLACE} onPressEnd={() => flushSync(() => setOpen(false))} />;
      return isOpen && <Floor {...log.pan('panel')} children={button} />;
    }
    const { host } = await show(<Panel />);
    await pointer.drag([120, 120], [160, 120], { steps: 2 });
    await log.expect();
    expect(host.querySelector('[data-rect-node]')).toBeNull();
  });
});

test('a hidden control has no long press', async () => {
  const log = createLog();
  const scene = (hidden: boolean) => [
    <RectNode key="a" {...PLACE} hidden={hidden} onLongPress={log.note('a long')} />,
    <RectNode key="b" {...at(300, 100, 100)} onLongPress={log.note('b long')} />,
  ];
  const { update } = await show(scene(false));
  await touch.down([120, 120]);
  update(scene(true));
  await touch.down([320, 120], { id: 1 });
  await log.expect('b long');
});

test.each(['loses its props', 'is disabled'])('a pinch is over once its node %s', async (change) => {
  let steps = 0;
  function Board({ isChanged }: { isChanged: boolean }) {
    const gesture = useTransformGesture(() => steps++);
    const props = !isChanged ? gesture : change === 'is disabled' ? { ...gesture, disabled: true } : {};
    return <Floor touch="solid" style={{ touchAction: 'none' }} {...props} />;
  }
  const { update } = await show(<Board isChanged={false} />);
  await touch.down([200, 200]);
  await touch.down([300, 200], { id: 1 });
  await touch.move([304, 200], { id: 1 });
  await expect.poll(() => steps).toBe(1);
  update(<Board isChanged />);
  await touch.move([360, 200], { id: 1 });
  update(<Board isChanged={false} />);
  await touch.move([400, 200], { id: 1 });
  await frame();
  expect(steps).toBe(1);
});
