import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { RectFocusScope } from 'rectnode/focus';
import { describe, expect, test } from 'vitest';
import { at, focusedId, scoped } from '../../support/focus-table.tsx';
import { keys, mouse } from '../../support/input.ts';
import { plugPad } from '../../support/pad.ts';
import { createRandom } from '../../support/random.ts';
import { frame, render } from '../../support/render.tsx';

async function press(...names: string[]): Promise<string> {
  for (const name of names) await keys.press(name);
  return focusedId();
}

/** A page with two buttons, the second of them focused. */
function openPage(strict = false) {
  const log: string[] = [];
  const note = (words: string) => () => void log.push(words);
  const scene = (over: ReactNode) =>
    scoped(
      <>
        {['first', 'opener'].map((id, row) => at(id, 0, row * 50, 60, 40, { onPress: note(`${id} press`) }))}
        {over}
      </>,
      { autoFocus: true, gamepad: true, onBack: note('page back') },
    );
  const { rerender } = render(scene(null), { strict });
  document.getElementById('opener')!.focus();
  const trap = (id: string, children: ReactNode): ReactElement => (
    <RectFocusScope key={id} autoFocus trap onBack={note(`${id} back`)} children={children} />
  );
  return { log, note, trap, show: (over: ReactNode) => (rerender(scene(over)), frame()) };
}

const STUCK: Record<string, ReactNode> = {
  disabled: at('save', 200, 0, 60, 40, { disabled: true }),
  'replaced by words': <p>Saving…</p>,
  removed: null,
};

describe.each(Object.entries(STUCK))('a trap whose only button is %s', (_, stuck) => {
  test.each([true, false])('keeps the keys and the pad (it had focus first: %s)', async (hadButton) => {
    const { log, trap, show } = openPage();
    if (hadButton) await show(trap('dialog', at('save', 200, 0)));
    await show(trap('dialog', stuck));
    expect(await press('Escape', 'ArrowLeft', 'Shift+Tab', 'Enter')).toBe('-');
    const pad = plugPad();
    for (const button of ['left', 'A', 'A', 'B'] as const) await pad.press(button);
    expect([focusedId(), log]).toEqual(['-', ['dialog back', 'dialog back']]);
    await show(null);
    expect(focusedId()).toBe('opener');
  });
});

test.each([false, true])(
  'of two traps that mount at once, the outer gets focus from the inner (strict: %s)',
  async (strict) => {
    const { trap, show } = openPage(strict);
    await show(trap('outer', [at('a', 200, 0), trap('inner', at('b', 300, 0))]));
    expect(focusedId()).toBe('b');
    await show(trap('outer', [at('a', 200, 0)]));
    expect(focusedId()).toBe('a');
    await show(null);
    expect(focusedId()).toBe('opener');
  },
);

test('a scope that loads behind a trap waits for it to close', async () => {
  const dialog = <RectFocusScope key="dialog" autoFocus trap children={at('ok', 200, 0)} />;
  const page = <RectFocusScope key="page" autoFocus children={at('a', 0, 0)} />;
  const { rerender } = render([dialog]);
  rerender([dialog, page]);
  await frame();
  expect(focusedId()).toBe('ok');
  rerender([page]);
  await expect.poll(focusedId).toBe('a');
});

test('a trap that is hidden, or has shut with nothing in it, holds nothing', async () => {
  const { log, show } = openPage();
  for (const shut of [<div hidden children={at('ok', 200, 0)} />, null]) {
    await show(<RectFocusScope trap autoFocus children={at('ok', 200, 0)} />);
    await show(<RectFocusScope trap children={shut} />);
    expect(await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'Escape')).toBe('first');
  }
  expect(log).toEqual(['page back', 'page back']);
});

test('a click on what is around a trap does not leave it, and one on another control does', async () => {
  const { log, trap, show } = openPage();
  const style = { position: 'absolute', left: 100, width: 400, height: 400, pointerEvents: 'auto' } as const;
  await show(<div id="around" tabIndex={-1} style={style} children={trap('dialog', at('ok', 200, 0))} />);
  await mouse.click([300, 300]);
  expect([focusedId(), await press('Escape', 'ArrowLeft')]).toEqual(['around', 'ok']);
  await mouse.click([30, 20]);
  expect(await press('Escape', 'ArrowDown')).toBe('opener');
  expect(log).toEqual(['dialog back', 'first press', 'page back']);
});

test('a trap holds in a fixed layer that it shares with other controls', async () => {
  const { trap, show } = openPage();
  const page = [
    <div key="long" style={{ height: 2000 }} />,
    <div key="layer" id="layer" style={{ position: 'fixed', top: 0, left: 200 }} children={<button id="other" />} />,
  ];
  await show(page);
  await show([...page, trap('dialog', createPortal(<button id="ok" />, document.getElementById('layer')!))]);
  expect(await press('ArrowLeft')).toBe('ok');
});

interface Dialog {
  id: string;
  /** The dialog that renders it. With none, the page does. */
  parent: Dialog | undefined;
  isPortal: boolean;
  buttons: (typeof BUTTONS)[number];
}

const BUTTONS = ['enabled', 'enabled', 'disabled', 'hidden', 'removed'] as const;
const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Tab', 'Shift+Tab', 'Enter', 'Space', 'Escape'];

test.each([0, 1, 2, 3, 4, 5])(
  'among random traps, only the top one has focus, presses and Back (seed %i)',
  async (seed) => {
    const random = createRandom(seed);
    const { log, note, trap, show } = openPage(seed % 2 === 1);
    /** Oldest first, so the last is on top. */
    let open: Dialog[] = [];
    let count = 0;

    function viewOf(dialog: Dialog): ReactElement {
      const { id, buttons, isPortal } = dialog;
      const panel = (
        <div style={{ position: 'absolute', left: 70 + 70 * (+id.slice(1) % 8), top: 0 }}>
          {id}
          {(buttons === 'removed' ? [] : ['a', 'b']).map((name) => (
            <p key={name} hidden={buttons === 'hidden'}>
              <button id={`${id} ${name}`} disabled={buttons === 'disabled'} onClick={note(`${id} press`)} />
            </p>
          ))}
          {open.filter(({ parent }) => parent === dialog).map(viewOf)}
        </div>
      );
      return <div key={id}>{isPortal ? createPortal(trap(id, panel), document.body) : trap(id, panel)}</div>;
    }

    function add(parent: Dialog | undefined): void {
      open.push({ id: `d${count++}`, parent, isPortal: random.chance(0.3), buttons: random.pick(BUTTONS) });
    }

    function close(dialog: Dialog): void {
      open = open.filter((each) => each !== dialog);
      open.filter(({ parent }) => parent === dialog).forEach(close);
    }

    const story: string[] = [];
    for (let step = 0; step < 20; step++) {
      const before = open.at(-1);
      const change = open.length ? random.pick(['open', 'close', 'close', 'alter', 'alter']) : 'open';
      if (change === 'open') add(random.pick([undefined, open.at(-1)]));
      if (change === 'open' && random.chance(0.3)) add(open.at(-1));
      if (change === 'close') close(random.pick([...open, open.at(-1)!]));
      if (change === 'alter') random.pick([...open, open.at(-1)!]).buttons = random.pick(BUTTONS);
      await show(open.filter(({ parent }) => !parent).map(viewOf));
      story.push(open.map(({ id, parent, buttons }) => `${id} in ${parent?.id ?? 'page'} ${buttons}`).join(', '));

      const top = open.at(-1);
      if (!top) {
        expect(focusedId(), story.join('\n')).toBe('opener');
        continue;
      }
      const allowed = top.buttons === 'enabled' ? [`${top.id} a`, `${top.id} b`] : ['-'];
      // A button that is enabled again waits for an arrow.
      expect(top === before ? [...allowed, '-'] : allowed, story.join('\n')).toContain(focusedId());
      for (const key of [random.pick(KEYS), random.pick(KEYS)]) {
        story.push(key);
        log.length = 0;
        const presses = /Enter|Space/.test(key) && focusedId() !== '-' ? [`${top.id} press`] : [];
        expect(/Arrow|Tab/.test(key) ? allowed : [focusedId()], story.join('\n')).toContain(await press(key));
        expect(log, story.join('\n')).toEqual(key === 'Escape' ? [`${top.id} back`] : presses);
      }
    }
  },
);

describe('a trap that stays mounted', () => {
  test('takes hold when it is shown, and gives focus back when it is hidden', async () => {
    const { log, note, trap, show } = openPage();
    const dialog = (hidden: boolean) => (
      <div hidden={hidden}>{trap('dialog', at('ok', 200, 0, 60, 40, { onPress: note('ok press') }))}</div>
    );
    await show(dialog(true));
    for (let time = 0; time < 2; time++) {
      await show(dialog(false));
      expect(await press('Enter', 'Escape')).toBe('ok');
      await show(dialog(true));
      expect(await press('Enter')).toBe('opener');
      expect(log.splice(0)).toEqual(['ok press', 'dialog back', 'opener press']);
    }
  });

  test.each(Object.entries(STUCK))('focuses a control that arrives, which was %s', async (_, waiting) => {
    const { log, note, trap, show } = openPage();
    await show(trap('dialog', waiting));
    await show(trap('dialog', at('save', 200, 0, 60, 40, { onPress: note('save press') })));
    await press('Enter');
    expect(log).toEqual(['save press']);
  });
});

test('a scope that wraps shows the last lines of a text before it does', async () => {
  render(
    <RectFocusScope autoFocus wrap>
      <div id="text" style={{ width: 500, height: 400, overflow: 'auto' }}>
        {['top', 'next'].map((id) => (
          <button key={id} id={id} style={{ display: 'block', height: 48 }} />
        ))}
        <p style={{ height: 1200, margin: 0 }} />
      </div>
    </RectFocusScope>,
  );
  await frame();
  // One press to the second button, and then 896 px in steps of 200.
  expect(await press(...Array(6).fill('ArrowDown'))).toBe('next');
  expect(document.getElementById('text')!.scrollTop).toBe(896);
  expect(await press('ArrowDown')).toBe('top');
});
