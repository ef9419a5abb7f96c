import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { RectScroll, RectStack } from 'rectnode';
import { RectFocusScope, type RectFocusScopeProps } from 'rectnode/focus';
import { describe, expect, test } from 'vitest';
import { unreachableControls } from '../../../src/review/audit/survey/unreachable.ts';
import { at, focusedId, scoped } from '../../support/focus-table.tsx';
import { keys } from '../../support/input.ts';
import { render, renderPage } from '../../support/render.tsx';

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const rectOf = (id: string): DOMRect => byId(id).getBoundingClientRect();

const button = (id: string, style?: CSSProperties): ReactElement => (
  <button key={id} id={id} style={{ display: 'block', width: 200, height: 50, ...style }} />
);
const ids = (from: number, to: number): string[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => `r${from + Math.sign(to - from) * index}`);
const rows = (from: number, to: number): ReactElement[] => ids(from, to).map((id) => button(id));
const text = (height: number): ReactElement => <div id="text" style={{ height }} />;
const scope = (children: ReactNode, props?: RectFocusScopeProps) => <RectFocusScope {...props} children={children} />;
const box = (children: ReactNode) => <div id="box" style={{ height: 400, overflow: 'auto' }} children={children} />;

/** The ids that have focus after each press. Each must be in view, with nothing over it. */
async function walk(key: string, count: number): Promise<string[]> {
  const visited = [];
  while (visited.length < count) {
    await keys.press(key);
    visited.push(focusedId());
    const { x, top, bottom } = rectOf(focusedId());
    const seen = [top + 2, bottom - 2].map((y) => document.elementFromPoint(x + 9, y)?.closest('button')?.id);
    expect(seen).toEqual([focusedId(), focusedId()]);
  }
  return visited;
}

/** Ways for content to scroll, each with the height of its view. */
const SCROLLERS: [name: string, view: number, wrap: (content: ReactNode) => ReactElement][] = [
  ['a scroller', 400, (content) => scope(box(content))],
  ['a scroller around a trap', 400, (content) => box(scope(content, { trap: true }))],
  ['the page', 600, (content) => scope(content)],
];

describe.each(SCROLLERS)('in %s', (_, view, wrap) => {
  /** Presses a key until it is done, and checks that no press scrolls any text past unseen. */
  async function read(key: string, isDone: () => boolean): Promise<void> {
    for (let count = 0; !isDone(); count++) {
      const before = rectOf('text').top;
      await keys.press(key);
      expect(Math.abs(rectOf('text').top - before)).toBeLessThan(view);
      expect(count).toBeLessThan(8);
    }
  }

  test('text between two buttons is read, both ways', async () => {
    renderPage(
      wrap(
        <>
          {button('a')}
          {text(1500)}
          {button('b')}
        </>,
      ),
    );
    byId('a').focus();
    await read('ArrowDown', () => focusedId() === 'b');
    await read('ArrowUp', () => focusedId() === 'a');
    expect(rectOf('a').top).toBe(0);
  });

  test('text after the last button is read', async () => {
    renderPage(
      wrap(
        <>
          {button('a')}
          {text(1000)}
        </>,
      ),
    );
    byId('a').focus();
    await read('ArrowDown', () => rectOf('text').bottom <= view);
  });

  test.each(['fixed', 'sticky'] as const)('%s bars come before and after all the rows', async (position) => {
    const bar = (id: string, edge: CSSProperties) => (
      <div style={{ position, width: 300, ...edge }} children={button(id, { height: 60 })} />
    );
    const room = <div style={{ height: position === 'fixed' ? 60 : 0 }} />;
    const foot = position === 'fixed' ? { top: view - 60 } : { bottom: 0 };
    const { host } = renderPage(
      wrap(
        <>
          {bar('head', { top: 0 })}
          {room}
          {rows(0, 15)}
          {room}
          {bar('foot', foot)}
        </>,
      ),
    );
    expect(unreachableControls(host)).toEqual([]);
    byId('r4').focus();
    expect(await walk('ArrowDown', 12)).toEqual([...ids(5, 15), 'foot']);
    expect(unreachableControls(host)).toEqual([]);
    byId('r14').focus();
    expect(await walk('ArrowUp', 15)).toEqual([...ids(13, 0), 'head']);
  });
});

test('a fixed bar is walked along, and left for the first row in view', async () => {
  const bar = (
    <div style={{ position: 'fixed', top: 0, display: 'flex', gap: 300 }}>{[button('home'), button('search')]}</div>
  );
  renderPage(
    scope(
      <>
        {bar}
        {ids(0, 29).map((id) => button(id, { marginLeft: 150 }))}
      </>,
    ),
  );
  scrollTo(0, 500);
  byId('home').focus();
  expect([...(await walk('ArrowRight', 1)), ...(await walk('ArrowLeft', 1))]).toEqual(['search', 'home']);
  // The bar covers 500 to 550, which is r10.
  expect(await walk('ArrowDown', 1)).toEqual(['r11']);
  expect(await walk('ArrowUp', 2)).toEqual(['r10', 'r9']);
});

test('sticky headings are met between their sections', async () => {
  const sections = [0, 1].map((index) => (
    <section key={index}>
      {button(`h${index}`, { position: 'sticky', top: 0, marginBottom: 10 })}
      {rows(index * 9, index * 9 + 8)}
    </section>
  ));
  renderPage(scope(box(sections)));
  byId('r17').focus();
  expect(await walk('ArrowUp', 12)).toEqual([...ids(16, 9), 'h1', ...ids(8, 6)]);
});

test('a bar that is anchored over a scroller covers no focused row', async () => {
  render(
    scoped([
      <RectScroll key="list" anchor="top-left" width={200} height={200}>
        <RectStack anchor="top-left" padding={{ top: 50 }} children={rows(0, 7)} />
      </RectScroll>,
      at('bar', 0, 0, 200, 44),
    ]),
  );
  byId('r7').focus();
  expect(await walk('ArrowUp', 8)).toEqual([...ids(6, 0), 'bar']);
});

test('plain text that scrolls is a stop, though a control gets focus first', async () => {
  renderPage(
    scope(
      <>
        {box(text(800))}
        {button('ok')}
      </>,
      { autoFocus: true, trap: true },
    ),
  );
  await expect.poll(focusedId).toBe('ok');
  const seen = [];
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Tab']) {
    await keys.press(key);
    seen.push(`${focusedId()} ${byId('box').scrollTop}`);
  }
  expect(seen).toEqual(['box 0', 'box 200', 'box 400', 'ok 400', 'box 400']);
});

test('a short rail is stopped in among rails that scroll', async () => {
  const rails = Object.entries({ a: 9, b: 1, c: 9 }).map(([rail, count]) => (
    <section key={rail}>
      <h2>{rail}</h2>
      <div style={{ display: 'flex', overflow: 'auto' }}>
        {Array.from({ length: count }, (_, index) => button(`${rail}${index}`, { flex: 'none', height: 250 }))}
      </div>
    </section>
  ));
  renderPage(scope(rails));
  byId('a2').focus();
  expect(await walk('ArrowDown', 2)).toEqual(['b0', 'c2']);
});

test.each(['fixed', 'absolute'])(
  'a menu that expands (%s) is walked, and left for the first poster',
  async (position) => {
    const posters = [0, 1, 2].flatMap((row) =>
      [0, 1, 2].map((column) =>
        button(`p${row}${column}`, {
          position: 'absolute',
          left: 80 + column * 130,
          top: row * 110,
          width: 120,
          height: 100,
        }),
      ),
    );
    const { host } = render(
      scope(
        <>
          <style>{`nav { position: ${position}; z-index: 1; width: 60px; height: 600px } nav:focus-within { width: 260px }`}</style>
          <nav>{['m0', 'm1'].map((id) => button(id, { width: '100%', marginBottom: 190 }))}</nav>
          {posters}
        </>,
      ),
    );
    byId('p00').focus();
    expect([...(await walk('ArrowLeft', 2)), ...(await walk('ArrowDown', 1))]).toEqual(['m0', 'm0', 'm1']);
    expect(unreachableControls(host)).toEqual([]);
    expect(await walk('ArrowRight', 2)).toEqual(['p20', 'p21']);
  },
);
