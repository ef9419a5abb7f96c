import { Profiler, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { RectGrid, RectNode, RectScroll, RectStack } from 'rectnode';
import { moveFocus, RectFocusScope, type Direction } from 'rectnode/focus';
import { tabbable } from 'tabbable';
import { expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { amid, at, cell, focusedId, input, scoped } from '../../support/focus-table.tsx';
import { keys } from '../../support/input.ts';
import { frame, render } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { countWork } from '../../support/work.ts';

const byId = <Found extends HTMLElement = HTMLInputElement>(id: string): Found => document.getElementById(id) as Found;
const column = (...ids: string[]): ReactElement[] => ids.map((id) => at(id, 0, 'abcd'.indexOf(id) * 50));

async function press(...names: string[]): Promise<string> {
  for (const name of names) await keys.press(name);
  return focusedId();
}

function host(): HTMLElement {
  const element = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => element.remove());
  return element;
}

test('a scope changes no layout, even between a container and its children', () => {
  const rows = [cell('a'), cell('b'), <RectNode key="c" id="c" anchor="top-left" width={9} height={40} />];
  const rectsOf = (children: ReactElement | ReactElement[]): string => {
    const { unmount } = render(<RectStack height={50} gap={7} children={children} />);
    const rects = JSON.stringify([...'abc'].map((id) => byId(id).getBoundingClientRect()));
    unmount();
    return rects;
  };
  expect(rectsOf(<RectFocusScope>{rows}</RectFocusScope>)).toBe(rectsOf(rows));
});

test('server HTML hydrates, in a list or a table too', async () => {
  const scene = (
    <table>
      <tbody>
        <RectFocusScope autoFocus>
          <tr id="a" tabIndex={0} />
        </RectFocusScope>
      </tbody>
    </table>
  );
  const container = host();
  container.innerHTML = renderToString(scene);
  const root = hydrateRoot(container, scene);
  await expect.poll(focusedId).toBe('a');
  root.unmount();
});

test('arrows visit what the tabbable package finds', () => {
  const html = `<a>no link</a><a href="#">link</a><input type="hidden"><input><textarea></textarea><select></select>
    <fieldset disabled><legend><button>legend</button></legend><button>off</button></fieldset>
    <p contenteditable>edit</p><p contenteditable="false">fixed</p><p tabindex="0">stop</p><p tabindex="-1">script</p>
    <details><summary>shut</summary><button>in</button></details><video controls></video><video></video>
    <p inert><button>inert</button></p><p hidden><button>hidden</button></p><button>last</button>`;
  const { host } = render(scoped(<div style={{ display: 'grid' }} dangerouslySetInnerHTML={{ __html: html }} />));
  const visited = [];
  for (let element; (element = moveFocus('down'));) visited.push(element);
  expect(visited).toEqual(tabbable(host));
  expect(visited).toHaveLength(10);
});

test('moveFocus returns the element or null, and names a bad direction', () => {
  expect(moveFocus('down')).toBeNull();
  render(scoped(column('a', 'b')));
  expect([moveFocus('down'), moveFocus('down'), moveFocus('down')]).toEqual([byId('a'), byId('b'), null]);
  expect(() => moveFocus('Down' as Direction)).toThrow(/"Down"\. Use up, down, left, right/);
});

test('a key that moves focus is used up; one with a modifier, or with nowhere to go, is left to the page', async () => {
  const prevented: boolean[] = [];
  render(scoped(column('a', 'b'), { autoFocus: true }));
  const listen = (event: KeyboardEvent) => event.key === 'ArrowDown' && prevented.push(event.defaultPrevented);
  addEventListener('keydown', listen);
  onTestFinished(() => removeEventListener('keydown', listen));
  expect(await press('Shift+ArrowDown', 'Control+ArrowDown')).toBe('a');
  expect(await press('ArrowDown', 'ArrowDown')).toBe('b');
  expect(prevented).toEqual([false, false, true, false]);
});

function Dialog({ id, onBack }: { id: string; onBack(): void }): ReactElement {
  return (
    <RectFocusScope autoFocus trap onBack={onBack}>
      {at(id, 200, 0)}
    </RectFocusScope>
  );
}

function Menu({ log }: { log: string[] }): ReactElement {
  const [page, setPage] = useState<'first' | 'second'>();
  return scoped(
    <>
      <div inert={page && ('inert' as unknown as true)}>
        {at('a', 0, 0)}
        {at('open', 0, 50, 60, 40, { onPress: () => setPage('first') })}
      </div>
      {page && <Dialog key={page} id={page} onBack={() => setPage(page === 'first' ? 'second' : undefined)} />}
    </>,
    { autoFocus: true, onBack: () => log.push('menu') },
  );
}

test.each([false, true])('dialogs take focus and Back, and the last gives focus back (strict: %s)', async (strict) => {
  const log: string[] = [];
  render(<Menu log={log} />, { strict });
  await expect.poll(focusedId).toBe('a');
  await press('ArrowDown', 'Enter');
  await expect.poll(focusedId).toBe('first');
  await keys.down('Escape');
  await expect.poll(focusedId).toBe('second');
  await keys.down('Escape');
  await keys.up('Escape');
  expect(focusedId()).toBe('second');
  await press('Escape');
  await expect.poll(focusedId).toBe('open');
  expect(log).toEqual([]);
  await press('Escape');
  expect(log).toEqual(['menu']);
});

test('the only scope gives focus back to plain HTML, unless focus has left it', async () => {
  const scene = (isOpen: boolean) => [
    ...column('a', 'b'),
    isOpen && (
      <RectFocusScope key="scope" autoFocus>
        <button id="first" />
        <input id="own" autoFocus />
      </RectFocusScope>
    ),
  ];
  const { rerender } = render(scene(false));
  byId('a').focus();
  rerender(scene(true));
  await frame();
  expect(focusedId()).toBe('own');
  rerender(scene(false));
  await expect.poll(focusedId).toBe('a');

  rerender(scene(true));
  byId('b').focus();
  rerender(scene(false));
  await frame();
  expect(focusedId()).toBe('b');
});

test.each([
  [{ key: 'GoBack' }, 1],
  [{ key: 'BrowserBack' }, 1],
  [{ key: 'XF86Back' }, 1],
  [{ keyCode: 4 }, 1],
  [{ keyCode: 461 }, 1],
  [{ keyCode: 10009 }, 1],
  [{ key: 'XF86PlayBack', keyCode: 10252 }, 0],
  [{ key: 'Backspace', keyCode: 8 }, 0],
])('%o goes back %i times', async (init, times) => {
  let count = 0;
  render(scoped(column('a'), { onBack: () => count++ }));
  await frame();
  document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true }));
  expect(count).toBe(times);
});

test("Escape closes the browser's own dialog before it goes back", async () => {
  let count = 0;
  render(scoped(<dialog id="dialog" children={<button />} />, { onBack: () => count++ }));
  byId<HTMLDialogElement>('dialog').showModal();
  await press('Escape');
  expect([byId<HTMLDialogElement>('dialog').open, count]).toEqual([false, 0]);
});

test.each([
  ['auto', false, 0],
  ['manual', true, 1],
] as const)('Escape with popover=%s: stays open %s, goes back %i times', async (popover, isOpen, backs) => {
  for (const focused of ['a', 'inside']) {
    let count = 0;
    const overlay = <div key="popover" id="popover" popover={popover} children={<button id="inside" />} />;
    const { unmount } = render(scoped([...column('a'), overlay], { onBack: () => count++ }));
    byId('popover').showPopover();
    byId(focused).focus();
    await press('Escape');
    expect([byId('popover').matches(':popover-open'), count]).toEqual([isOpen, backs]);
    unmount();
  }
});

test('Escape goes to the scope of the upper of two modal dialogs', async () => {
  let count = 0;
  render(
    <>
      <dialog id="lower" children={<button />} />
      <dialog id="upper" children={<RectFocusScope onBack={() => count++} children={<button />} />} />
    </>,
  );
  for (const id of ['lower', 'upper']) byId<HTMLDialogElement>(id).showModal();
  await press('Escape');
  expect([byId<HTMLDialogElement>('upper').open, count]).toEqual([true, 1]);
});

test("a remote's Back, which closes no dialog, goes back from inside one", async () => {
  let count = 0;
  render(scoped(<dialog id="dialog" children={<button />} />, { onBack: () => count++ }));
  byId<HTMLDialogElement>('dialog').showModal();
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await cdp().send('Input.dispatchKeyEvent', { type, key: 'GoBack' });
  await expect.poll(() => count).toBe(1);
  expect(byId<HTMLDialogElement>('dialog').open).toBe(true);
});

test.each([
  ['column', 'ArrowDown'],
  ['row', 'ArrowRight'],
] as const)('the item that slides up a %s into the place of a removed one is not skipped', async (direction, key) => {
  const list = (ids: string) =>
    scoped(<RectStack anchor="top-left" direction={direction} children={[...ids].map((id) => cell(id))} />);
  const { rerender } = render(list('abcd'));
  byId('b').focus();
  rerender(list('acd'));
  expect([await press(key), await press(key)]).toEqual(['c', 'd']);
});

test.each<[string, ReactElement[]]>([
  ['removed', column('a', 'b', 'd')],
  ['disabled', [...column('a', 'b', 'd'), at('c', 0, 100, 60, 40, { disabled: true })]],
  ['hidden', [...column('a', 'b', 'd'), at('c', 0, 100, 60, 40, { hidden: true })]],
])('when the focused element is %s, the next arrow starts from where it was', async (_, after) => {
  for (const [key, expected] of Object.entries({ ArrowDown: 'd', ArrowUp: 'b' })) {
    const { rerender, unmount } = render(scoped(column('a', 'b', 'd', 'c')));
    byId('c').focus();
    rerender(scoped(after));
    await frame();
    expect(await press(key)).toBe(expected);
    unmount();
  }
});

test('with nothing that way from where it was, focus is not left lost', async () => {
  const { rerender } = render(scoped(column('a', 'b', 'c')));
  await press('ArrowDown', 'ArrowDown', 'ArrowDown');
  rerender(scoped(column('a', 'b')));
  expect(await press('ArrowDown')).toBe('b');
});

test('the way back does not pass a control that has appeared in between', async () => {
  const { rerender } = render(scoped(column('a', 'c')));
  await press('ArrowDown', 'ArrowDown');
  rerender(scoped(column('a', 'b', 'c')));
  expect(await press('ArrowUp')).toBe('b');
});

test('an override that names nothing warns once, and the rule decides', () => {
  expectWarning(/"a": data-focus-down is "x"\]\\", which names nothing/, { times: 1 });
  render(scoped([at('a', 0, 0, 60, 40, { 'data-focus-down': 'x"]\\' }), ...column('b')]));
  for (let round = 0; round < 2; round++) {
    byId('a').focus();
    expect(moveFocus('down')).toBe(byId('b'));
  }
});

test('an override means the closest of that name, may name a container, and cannot leave a trap', () => {
  const card = (index: number) => (
    <div key={index}>
      {at(`from${index}`, index * 100, 0, 60, 40, { 'data-focus-up': 'actions', 'data-focus-left': 'outside' })}
      <RectNode name="actions">{at(`to${index}`, index * 100, 100)}</RectNode>
    </div>
  );
  render(scoped([at('outside', 0, 200), <RectFocusScope key="trap" trap children={[0, 1].map(card)} />]));
  byId('from1').focus();
  expect(moveFocus('up')).toBe(byId('to1'));
  byId('from0').focus();
  expect(moveFocus('left')).toBeNull();
});

test('a range changes only along its own axis, and a held key stops at its end', async () => {
  render(input({ type: 'range', max: 2, defaultValue: 0 }));
  byId('f').focus();
  for (let count = 0; count < 5; count++) await keys.down('ArrowRight');
  await keys.up('ArrowRight');
  expect([focusedId(), byId('f').value]).toEqual(['f', '2']);
  expect([await press('ArrowDown'), byId('f').value]).toEqual(['s', '2']);
});

test('number and date fields keep up and down, and are left sideways', async () => {
  for (const [type, defaultValue] of Object.entries({ number: '5', date: '2020-05-05' })) {
    const { unmount } = render(input({ type, defaultValue }));
    byId('f').focus();
    expect(await press('ArrowUp')).toBe('f');
    expect(byId('f').value).not.toBe(defaultValue);
    expect(await press(...Array(8).fill('ArrowRight'))).toBe('e');
    unmount();
  }
});

test('right-to-left and editable text let go at the right end', async () => {
  const { rerender } = render(input({ dir: 'rtl', defaultValue: 'אב' }));
  byId('f').focus();
  byId('f').setSelectionRange(0, 0);
  expect([await press('ArrowLeft', 'ArrowLeft'), await press('ArrowLeft')]).toEqual(['f', 'w']);
  rerender(amid(<div id="text" contentEditable dangerouslySetInnerHTML={{ __html: 'a<b>b</b>' }} />));
  byId('text').focus();
  expect([await press('ArrowRight', 'ArrowRight'), await press('ArrowRight')]).toEqual(['text', 'e']);
});

test('arrows choose within a group of radio buttons, and not on the way in', async () => {
  render(amid([...'xy'].map((id) => <input key={id} id={id} type="radio" name="group" />)));
  byId('w').focus();
  expect([await press('ArrowRight'), byId('x').checked]).toEqual(['x', false]);
  expect([await press('ArrowRight'), byId('y').checked]).toEqual(['y', true]);
  expect([await press('ArrowDown'), byId('y').checked]).toEqual(['s', true]);
});

test("Tab in a trap keeps the browser's order, and brings lost focus in", async () => {
  render(
    scoped([
      <button key="out" />,
      <RectFocusScope key="trap" trap>
        <button id="second" />
        <button id="first" tabIndex={1} />
        <input id="checked" type="radio" name="group" defaultChecked />
        <input type="radio" name="group" />
      </RectFocusScope>,
      <button key="after" />,
    ]),
  );
  const visited = [];
  for (let count = 0; count < 4; count++) visited.push(await press('Tab'));
  expect(visited).toEqual(['first', 'second', 'checked', 'first']);
});

test('a scroller is entered even when it shows none of its controls', async () => {
  const scroller = (
    <RectScroll key="list" id="list" anchor="top-left" offset={[0, 50]} width={100} height={100}>
      <RectNode width={50} height={500} />
      {cell('accept')}
    </RectScroll>
  );
  render(scoped([...column('a', 'd'), scroller], { autoFocus: true }));
  // What lies before the control is shown first, 50 px at a time. From 400, it is in view.
  expect([await press(...Array(8).fill('ArrowDown')), byId('list').scrollTop]).toEqual(['a', 400]);
  expect(await press('ArrowDown')).toBe('accept');
  expect(byId('accept').getBoundingClientRect().bottom).toBe(150);
});

test('a scope works in a shadow root', async () => {
  const shadow = host().attachShadow({ mode: 'open' });
  const root = createRoot(shadow);
  onTestFinished(() => root.unmount());
  flushSync(() => root.render(scoped(column('a', 'b', 'c'))));
  await press('ArrowDown', 'ArrowDown', 'ArrowDown');
  flushSync(() => root.render(scoped(column('a', 'b', 'd'))));
  await press('ArrowDown');
  expect(shadow.activeElement?.id).toBe('d');
});

test('a move among 1,000 controls forces at most one layout, renders nothing, and skips what it must', async () => {
  let renders = 0;
  const cells = Array.from({ length: 1000 }, (_, index) => (
    <RectNode as="button" key={index} id={`c${index}`} height={20} disabled={index === 80} />
  ));
  render(
    <Profiler id="grid" onRender={() => renders++} children={scoped(<RectGrid columns={40} children={cells} />)} />,
  );
  byId('c0').focus();
  await new Promise((resolve) => setTimeout(resolve, 200));
  renders = 0;
  for (const expected of ['c40', 'c120']) {
    const { layouts } = await countWork(() => keys.press('ArrowDown'));
    expect(focusedId()).toBe(expected);
    expect(layouts).toBeLessThanOrEqual(1);
  }
  expect(renders).toBe(0);
});
