import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { RectGrid, RectNode, RectScroll, RectStack } from 'rectnode';
import { moveFocus, RectFocusScope } from 'rectnode/focus';
import { expect, onTestFinished, test } from 'vitest';
import { DIRECTIONS } from '../../../src/core/focus/rule.ts';
import { unreachableControls } from '../../../src/review/audit/survey/unreachable.ts';
import { at, cell, scoped } from '../../support/focus-table.tsx';
import { freeRects, missedFrom, randomNest, type Nest } from '../../support/random-focus-scenes.ts';
import { createRandom } from '../../support/random.ts';
import { render } from '../../support/render.tsx';

const idsIn = (root: Element): string[] => unreachableControls(root).map(({ id }) => id);
const walled = [at('a', 0, 0), at('b', 100, 0, 60, 40, { 'data-focus-right': 'none' }), at('c', 200, 0)];

/** Where the four arrows really lead from a control. Focus comes to it afresh, so that no earlier move is remembered. */
function realMoves(from: HTMLElement): HTMLElement[] {
  return DIRECTIONS.flatMap((direction) => {
    from.blur();
    from.focus();
    return moveFocus(direction) ?? [];
  });
}

test('it finds what an override walls off, under the root only, and moves no focus', () => {
  const { host } = render(scoped([...walled, at('off', 300, 0, 60, 40, { disabled: true })]));
  expect(idsIn(host)).toEqual(['c']);
  expect(idsIn(host.querySelector('[data-rect-canvas]')!)).toEqual(['c']);
  expect(idsIn(document.getElementById('a')!)).toEqual([]);
  expect(document.activeElement).toBe(document.body);
});

test('controls in no scope, and scopes that stand apart, are no fault', () => {
  const { host } = render(
    <>
      {walled}
      <RectFocusScope>{at('one', 0, 100)}</RectFocusScope>
      <RectFocusScope>{at('two', 0, 200)}</RectFocusScope>
    </>,
  );
  expect(idsIn(host)).toEqual([]);
});

test('a trap is walked from its own first, and bars the way through it', () => {
  const trap = (
    <RectFocusScope key="trap" trap>
      {at('inside', 100, 0)}
    </RectFocusScope>
  );
  expect(idsIn(render(scoped([trap, at('a', 0, 0), at('beyond', 200, 0)])).host)).toEqual(['beyond']);
});

test('rows that are scrolled out of view can be reached', () => {
  const rows = Array.from({ length: 60 }, (_, index) => cell(`cell${index}`));
  const { host } = render(
    scoped([
      at('a', 0, 0),
      <RectScroll key="list" id="list" anchor="top-left" offset={[100, 0]} width={220} height={100}>
        <RectGrid columns={3}>{rows}</RectGrid>
      </RectScroll>,
      at('z', 100, 110),
    ]),
  );
  document.getElementById('list')!.scrollTop = 300;
  expect(idsIn(host)).toEqual([]);
});

test("it needs only the HTML, even in another frame's document", () => {
  const frame = document.body.appendChild(document.createElement('iframe'));
  onTestFinished(() => frame.remove());
  const { body } = frame.contentDocument!;
  body.innerHTML = renderToString(
    <RectFocusScope>
      <button id="a" data-focus-right="none" />
      <button id="b" />
    </RectFocusScope>,
  );
  expect(idsIn(body)).toEqual(['b']);
});

test.each([0, 10, 20, 30])(
  'among controls with walls, it finds just those that real moves miss, from seed %i',
  (first) => {
    let faults = 0;
    for (let seed = first; seed < first + 10; seed++) {
      const random = createRandom(seed);
      const controls = freeRects(seed).map(({ x, y, width, height }, index) => {
        const walls = DIRECTIONS.filter(() => random.chance(0.3)).map((side) => [`data-focus-${side}`, 'none']);
        return at(`c${index}`, x, y, width, height, Object.fromEntries(walls));
      });
      const { host, unmount } = render(scoped(controls));
      const buttons = [...host.querySelectorAll<HTMLElement>('button')];
      const missed = missedFrom(buttons[0]!, buttons, realMoves);
      expect(unreachableControls(host), `seed ${seed}`).toEqual(missed);
      faults += missed.length;
      unmount();
    }
    expect(faults).toBeGreaterThan(5);
  },
);

function viewOf(nest: Nest, key = 0): ReactElement {
  if (!('kind' in nest)) return <RectNode key={key} as="button" {...nest} />;
  const { kind, columns, gap } = nest;
  const children = nest.children.map(viewOf);
  const align = (['start', 'center', 'end'] as const)[nest.align * 2];
  return kind === 'grid' ? (
    <RectGrid key={key} columns={columns} gap={gap} children={children} />
  ) : (
    <RectStack key={key} direction={kind} gap={gap} align={align} children={children} />
  );
}

test.each(Array.from({ length: 10 }, (_, seed) => seed))(
  'in real stacks and grids, real moves lead from every control to every other: seed %i',
  (seed) => {
    const { host } = render(scoped(viewOf(randomNest(seed))));
    const buttons = [...host.querySelectorAll<HTMLElement>('button')];
    const links = new Map(buttons.map((button) => [button, realMoves(button)]));
    const missed = buttons.flatMap((start) => missedFrom(start, buttons, (from) => links.get(from)!));
    expect([...missed, ...unreachableControls(host)]).toEqual([]);
  },
);
