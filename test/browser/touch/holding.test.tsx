import type { ElementType } from 'react';
import { Button } from 'react-aria-components';
import { RectNode, type RectEvent } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { describe, expect, test } from 'vitest';
import { keys } from '../../support/input.ts';
import { plugPad } from '../../support/pad.ts';
import { byName, frame } from '../../support/render.tsx';
import { at, createLog, show, tapOf } from './log.tsx';

interface Holder {
  down(): Promise<unknown>;
  up(): Promise<unknown>;
}

const key = (name: string) => async (): Promise<Holder> => ({
  // The second and third are repeats.
  down: async () => void [await keys.down(name), await keys.down(name), await keys.down(name)],
  up: () => keys.up(name),
});

const HOLDERS = {
  Space: key('Space'),
  Enter: key('Enter'),
  async A(): Promise<Holder> {
    const pad = plugPad();
    await frame();
    return { down: () => pad.down('A'), up: () => pad.up('A') };
  },
};

async function focused(as: ElementType, propsOf: (log: ReturnType<typeof createLog>) => object) {
  const log = createLog();
  const scene = (more: object | null = {}) => (
    <RectFocusScope gamepad>
      {more && (
        <RectNode name="a" as={as as 'div'} tabIndex={0} {...at(100, 100, 60, 40)} {...propsOf(log)} {...more} />
      )}
      <button id="twin" onClick={log.note('twin click')} />
    </RectFocusScope>
  );
  const { update } = await show(scene());
  byName('a').focus();
  return { log, change: (more: object | null) => update(scene(more)) };
}

const twin = () => document.getElementById('twin')!;
const looksPressed = () => byName('a').matches('[data-pressed], :active');

describe.each(Object.entries(HOLDERS))('%s', (name, plug) => {
  describe.each([
    ['div', 'div'],
    ['button', 'button'],
    ["design system's button", Button],
  ] as const)('on a %s', (_, as) => {
    test('starts once, and ends before it presses', async () => {
      const { log } = await focused(as, (log) => log.press('a'));
      const holder = await plug();
      await holder.down();
      await log.expect('a start');
      expect(looksPressed()).toBe(true);
      await holder.up();
      await log.expect('a end', 'a press');
      expect(looksPressed()).toBe(false);
    });

    test('held long, gives onLongPress in place of onPress', async () => {
      const { log } = await focused(as, (log) => ({ ...log.press('a'), onLongPress: log.note('a long') }));
      const holder = await plug();
      await holder.down();
      await log.expect('a start', 'a long');
      await holder.up();
      await log.expect('a end');
      expect(looksPressed()).toBe(false);
    });
  });

  test('is cancelled by losing focus, and clicks nothing', async () => {
    const { log } = await focused('button', (log) => log.press('a'));
    const holder = await plug();
    await holder.down();
    twin().focus();
    await log.expect('a start', 'a end cancelled');
    await holder.up();
    await log.expect();
    expect(looksPressed()).toBe(false);
  });

  test.each([
    ['disabled', { disabled: true }],
    ['unmounted', null],
    ['left with no handlers', { onPress: undefined, onPressStart: undefined, onPressEnd: undefined }],
  ])('is cancelled when its node is %s', async (_, more) => {
    const { log, change } = await focused('div', (log) => log.press('a'));
    const holder = await plug();
    await holder.down();
    change(more);
    await log.expect('a start', 'a end cancelled');
    change({});
    await holder.up();
    await log.expect();
  });

  test('still presses a node that its onPressEnd unmounts, as a finger does', async () => {
    const { log, change } = await focused('button', (log) => log.press('a'));
    change({ onPressEnd: () => (log.entries.push('a end'), queueMicrotask(() => change(null))) });
    const holder = await plug();
    await holder.down();
    await holder.up();
    await log.expect(...tapOf('a'));
  });

  test('holds a node that has no onPress, and clicks it just when it clicks a plain button', async () => {
    const { log } = await focused('button', (log) => ({
      ...log.press('a'),
      onPress: undefined,
      onClick: log.note('a click'),
    }));
    const holder = name === 'A' ? await plug() : { down: () => keys.down(name), up: () => keys.up(name) };
    const moments = async () => [
      (await holder.down(), log.entries.splice(0)),
      (await holder.up(), log.entries.splice(0)),
    ];
    const own = await moments();
    twin().focus();
    const [down, up] = (await moments()).map((clicks) => clicks.map(() => 'a click'));
    expect([...down!, ...up!]).toHaveLength(1);
    expect(own).toEqual([
      ['a start', ...down!],
      ['a end', ...up!],
    ]);
  });

  test('says what holds it, at the centre of the node', async () => {
    const events: RectEvent[] = [];
    const note = (event: RectEvent) => events.push(event);
    await focused('div', () => ({ onPressStart: note, onPressEnd: note, onPress: note }));
    const holder = await plug();
    await holder.down();
    await holder.up();
    const said = { pointerType: name === 'A' ? 'virtual' : 'keyboard', pointerId: -1, canvasPoint: [130, 120] };
    expect(events).toMatchObject([said, said, said]);
  });
});

test.each(['div', 'button'] as const)('Enter presses a %s that waits for no end as it goes down', async (as) => {
  const { log } = await focused(as, (log) => ({ ...log.press('a'), onPressEnd: undefined }));
  await keys.down('Enter');
  await log.expect('a start', 'a press');
  await keys.up('Enter');
  await log.expect();
});

test('a second key adds nothing to a hold', async () => {
  const { log } = await focused('button', (log) => log.press('a'));
  for (const [first, second] of [
    ['Space', 'Enter'],
    ['Enter', 'Space'],
  ] as const) {
    await keys.down(first);
    await keys.press(second);
    await log.expect('a start');
    await keys.up(first);
    await log.expect('a end', 'a press');
  }
});

test('unplugging the pad cancels its hold', async () => {
  const { log } = await focused('button', (log) => log.press('a'));
  const pad = plugPad();
  await frame();
  await pad.down('A');
  await pad.unplug();
  await log.expect('a start', 'a end cancelled');
});

test('the Enter that A sends to the trigger of a menu starts no second hold', async () => {
  const { log } = await focused('button', (log) => ({ ...log.press('a'), 'aria-haspopup': 'menu' }));
  const pad = plugPad();
  await frame();
  await pad.press('A');
  await log.expect(...tapOf('a'));
});

test('a key whose own handler moves focus starts no hold that could never end', async () => {
  const { log } = await focused('div', (log) => ({ ...log.press('a'), onKeyDown: () => twin().focus() }));
  await keys.press('Space');
  await log.expect();
  expect(looksPressed()).toBe(false);
});

test('a slider is not held, as a plain one is not', async () => {
  const { log } = await focused('div', (log) => ({ ...log.press('a'), onPress: undefined, role: 'slider' }));
  for (const plug of Object.values(HOLDERS)) {
    const holder = await plug();
    await holder.down();
    await holder.up();
  }
  await log.expect();
});
