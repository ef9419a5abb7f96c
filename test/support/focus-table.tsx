/** Scenes whose moves were worked out by hand, from their geometry and the manual. Every browser runs them with real keys. */
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { RectCanvas, RectGrid, RectNode, RectScroll, RectStack, type RectNodeProps } from 'rectnode';
import { RectFocusScope, type RectFocusScopeProps } from 'rectnode/focus';

export interface FocusCase {
  scene: ReactElement;
  /** The id that has focus at first, or `-` for none; then each key, and the id that has focus after it. */
  walk: string;
}

const KEY_NAMES: Record<string, string> = {
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  '⇥': 'Tab',
  '⇤': 'Shift+Tab',
};

type Extra = Partial<RectNodeProps<'button'>> & Record<`data-${string}`, string>;

/** A button by its top-left corner. */
export const at = (id: string, x: number, y: number, width = 60, height = 40, extra: Extra = {}): ReactElement => (
  <RectNode as="button" key={id} id={id} anchor="top-left" offset={[x, y]} width={width} height={height} {...extra} />
);

/** A button in a container. */
export const cell = (id: string, width = 60): ReactElement => (
  <RectNode as="button" key={id} id={id} width={width} height={40} />
);

export const scoped = (children: ReactNode, props?: RectFocusScopeProps): ReactElement => (
  <RectFocusScope {...props}>
    <RectCanvas>{children}</RectCanvas>
  </RectFocusScope>
);

const place = (x: number, y: number) => ({ position: 'absolute', left: x, top: y, width: 120, margin: 0 }) as const;

/** A field in the middle, with a button on each side. */
export const amid = (field: ReactNode): ReactElement =>
  scoped([
    at('n', 230, 20),
    at('w', 20, 190),
    at('e', 440, 190),
    at('s', 230, 400),
    <div key="field" style={{ ...place(200, 200), display: 'flex' }}>
      {field}
    </div>,
  ]);

export const input = (props: ComponentProps<'input'>): ReactElement =>
  amid(<input id="f" style={{ width: 120 }} {...props} />);

const caretAtStart = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void =>
  currentTarget.setSelectionRange(0, 0);

const square = [at('a', 0, 0), at('b', 100, 0), at('c', 0, 100), at('d', 100, 100)];

/** Six rows of 40, of which two and a half are in view. */
const list = (
  <RectScroll key="list" id="list" anchor="top-left" offset={[100, 50]} width={100} height={100}>
    <RectStack>{['r1', 'r2', 'r3', 'r4', 'r5', 'r6'].map((id) => cell(id))}</RectStack>
  </RectScroll>
);

export const FOCUS_TABLE: Record<string, FocusCase> = {
  'the first arrow focuses the first, and an edge stops the rest': {
    scene: scoped(square),
    walk: '- ↑ a ↑ a ← a → b → b ↓ d ← c ↑ a',
  },
  'straight ahead beats near but off to the side': {
    scene: scoped([at('a', 0, 0), at('near', 70, 45), at('wide', 0, 200, 400)]),
    walk: 'a ↓ wide',
  },
  'with nothing straight ahead, the nearest at the side': {
    scene: scoped([at('a', 200, 0), at('far', 0, 60), at('near', 280, 80)]),
    walk: 'a ↓ near',
  },
  'of equals, the better aligned': {
    scene: scoped([at('a', 100, 0, 100), at('sliver', 20, 60, 100), at('most', 130, 60, 100)]),
    walk: 'a ↓ most',
  },
  'a taller neighbour in the row is not below': {
    scene: scoped([at('a', 0, 0), at('tall', 70, 10, 60, 200)]),
    walk: 'a ↓ a → tall ↑ tall',
  },
  'the opposite arrow takes you back, more than once': {
    scene: scoped([at('l', 0, 0), at('m', 100, 0), at('bar', 90, 60, 200), at('far', 400, 120)]),
    walk: 'l ↓ bar ↓ far ↑ bar ↑ l',
  },
  'a ragged grid keeps its column': {
    scene: scoped([
      ...[0, 1, 2].map((column) => at(`a${column}`, column * 70, 0)),
      at('wide', 0, 50, 200),
      ...[0, 1, 2].map((column) => at(`b${column}`, column * 70, 100)),
      at('last', 0, 150),
    ]),
    walk: 'a2 ↓ wide ↓ b2 ↓ last ↑ b2 ← b1 ← b0 ↑ wide ↑ a0',
  },
  'the middle of a five is not passed by': {
    scene: scoped([at('a', 0, 0), at('b', 200, 0), at('mid', 90, 60), at('c', 0, 140), at('d', 200, 140)]),
    walk: 'a → mid ← a ↓ c → d ↑ b',
  },
  'a control that lies around the others comes last': {
    scene: scoped([at('all', 0, 0, 400, 300), at('bar', 20, 220, 360, 4), at('play', 20, 240)]),
    walk: 'play ↑ bar ↑ all ↓ bar',
  },
  'a scaled canvas': {
    scene: (
      <RectFocusScope>
        <RectCanvas referenceSize={[3200, 2400]}>{square}</RectCanvas>
      </RectFocusScope>
    ),
    walk: 'a → b ↓ d ← c',
  },
  'turned a quarter clockwise, right becomes down': {
    scene: scoped(
      <RectNode width={160} height={140} rotation={90}>
        {square}
      </RectNode>,
    ),
    walk: 'a ↓ b ← d ↑ c',
  },
  'flipped, right becomes left': {
    scene: scoped(
      <RectNode width={160} height={140} scale={[-1, 1]}>
        {square}
      </RectNode>,
    ),
    walk: 'a → a ← b ↓ d → c',
  },
  'a mirrored canvas': {
    scene: (
      <RectFocusScope>
        <RectCanvas mirror>{square}</RectCanvas>
      </RectFocusScope>
    ),
    walk: 'a → a ← b ↓ d → c',
  },
  'what `when` has moved or hidden': {
    scene: scoped([
      at('a', 0, 0),
      at('gone', 0, 50, 60, 40, { when: { landscape: { hidden: true } } }),
      at('moved', 100, 0, 60, 40, { when: { landscape: { offset: [0, 100] } } }),
    ]),
    walk: 'a → a ↓ moved',
  },
  'what is disabled, hidden, inert or for script alone is skipped': {
    scene: scoped([
      at('a', 0, 0),
      at('disabled', 70, 0, 60, 40, { disabled: true }),
      at('hidden', 140, 0, 60, 40, { hidden: true }),
      at('invisible', 210, 0, 60, 40, { style: { visibility: 'hidden' } }),
      at('inert', 280, 0, 60, 40, { inert: 'inert' as unknown as true }),
      at('script', 350, 0, 60, 40, { tabIndex: -1 }),
      <RectNode key="div" anchor="top-left" offset={[420, 0]} width={60} height={40} tabIndex={0} disabled />,
      at('z', 490, 0),
    ]),
    walk: 'a → z ← a',
  },
  'plain HTML and a node with onPress': {
    scene: scoped([
      <RectNode key="node" id="node" anchor="top-left" width={60} height={40} onPress={() => {}} />,
      <a key="link" id="link" href="#link" style={place(0, 60)}>
        link
      </a>,
      <details key="details" style={place(0, 100)}>
        <summary id="summary">more</summary>
        <button>shut away</button>
      </details>,
      <input key="box" id="box" type="checkbox" style={place(0, 200)} />,
    ]),
    walk: 'node ↓ link ↓ summary ↓ box ↑ summary',
  },
  'a modal dialog covers the rest': {
    scene: scoped([
      ...square,
      <dialog key="dialog" ref={(dialog) => dialog?.showModal()}>
        <button id="yes">yes</button>
        <button id="no">no</button>
      </dialog>,
    ]),
    walk: 'yes ← yes ↑ yes → no',
  },
  'so does aria-modal': {
    scene: scoped([
      ...square,
      <div key="dialog" role="dialog" aria-modal>
        {at('yes', 200, 0)}
        {at('no', 300, 0)}
      </div>,
    ]),
    walk: 'no ← yes ← yes ↓ yes',
  },
  'a scroller shows its rows before it is left': {
    scene: scoped([at('top', 100, 0), list, at('foot', 100, 160)]),
    walk: 'top ↓ r1 ↓ r2 ↓ r3 ↓ r4 ↓ r5 ↓ r6 ↓ foot',
  },
  'a scroller is entered at a row that is in view': {
    scene: scoped([at('top', 100, 0), list, at('foot', 100, 200), at('side', 0, 250)]),
    walk: 'foot ↑ r3 ↑ r2 ↑ r1 ↑ top',
  },
  'a scroller that has focus hands it to a row': { scene: scoped(list), walk: 'list ↓ r1' },
  'a tab panel is a stop only if it holds no control': {
    scene: scoped([
      at('tab', 0, 0),
      <div key="full" role="tabpanel" tabIndex={0} style={{ ...place(0, 50), height: 120 }}>
        {[at('a', 10, 10), at('b', 10, 70)]}
      </div>,
      <div key="text" id="text" role="tabpanel" tabIndex={0} style={{ ...place(0, 200), height: 40 }} />,
    ]),
    walk: 'tab ↓ a ↓ b ↓ text ↑ b ↑ a ↑ tab',
  },
  'a short row with no box of its own is passed by, unless an override names it': {
    scene: scoped([
      at('a', 100, 0),
      at('b', 200, 0, 60, 40, { 'data-focus-down': 'row' }),
      <RectNode key="row" name="row" anchor="stretch">
        {at('short', 0, 50)}
      </RectNode>,
      at('c', 100, 100),
    ]),
    walk: 'a ↓ c ↑ a → b ↓ short',
  },
  'every rail is stopped in, however short, and the column is kept': {
    scene: scoped(
      <RectStack anchor="top-left" gap={10} align="start">
        {Object.entries({ a: 5, b: 1, c: 3, d: 5 }).map(([rail, count]) => (
          <RectStack key={rail} direction="row" gap={10}>
            {Array.from({ length: count }, (_, index) => cell(`${rail}${index}`))}
          </RectStack>
        ))}
      </RectStack>,
    ),
    walk: 'a4 ↓ b0 ↓ c0 ↓ d4 ← d3 ↑ c2 ↑ b0 ↑ a3',
  },
  'a hole in a grid of wrapped cells is crossed': {
    scene: scoped(
      <RectGrid columns={2} anchor="top-left">
        {[...'abc-ef'].map((id) => (
          <div key={id}>{id !== '-' && <button id={id} style={{ width: 60, height: 40 }} />}</div>
        ))}
      </RectGrid>,
    ),
    walk: 'b ↓ f',
  },
  'a remembered control starts its own row': {
    scene: scoped([
      at('list0', 0, 0),
      at('list1', 0, 50),
      <RectFocusScope key="grid">
        {[at('a', 100, 0), at('b', 200, 0), at('c', 100, 50), at('d', 200, 50)]}
      </RectFocusScope>,
    ]),
    walk: 'c ← list1 ↑ list0 → c → d ← c ← list0',
  },
  'so does the target of an override': {
    scene: scoped([
      at('from', 0, 0, 60, 40, { 'data-focus-right': 'c' }),
      at('b', 200, 0),
      at('c', 100, 50),
      at('d', 200, 50),
    ]),
    walk: 'from → c → d',
  },
  'a scroller of text is read to its end, and then left': {
    scene: scoped([
      at('top', 0, 0),
      <RectScroll key="text" id="text" anchor="top-left" offset={[0, 50]} width={100} height={100}>
        <RectNode width={50} height={190} />
      </RectScroll>,
      at('foot', 0, 160),
    ]),
    walk: 'top ↓ text ↓ text ↓ text ↓ foot',
  },
  'wrap keeps the row or the column': {
    scene: scoped(<RectGrid columns={3}>{[...'abcdef'].map((id) => cell(id))}</RectGrid>, { wrap: true }),
    walk: 'a ← c ↑ f → d ↓ a',
  },
  'wrap goes to the far end of a scroller': { scene: scoped(list, { wrap: true }), walk: 'r1 ↑ r6 ↓ r1 → r1' },
  'the innermost scope is searched first': {
    scene: scoped([
      <RectFocusScope key="inner">{[at('a', 0, 0), at('b', 100, 200)]}</RectFocusScope>,
      at('between', 0, 100),
      at('below', 100, 300),
    ]),
    walk: 'a ↓ b ↓ below',
  },
  'a scope that is entered again remembers': {
    scene: scoped([
      at('menu1', 0, 0),
      at('menu2', 0, 100),
      <RectFocusScope key="inner">{[at('a', 100, 0), at('b', 100, 100)]}</RectFocusScope>,
    ]),
    walk: 'menu1 → a ↓ b ← menu2 ↑ menu1 → b',
  },
  'Tab leaves a scope as ever, and arrows do not': {
    scene: <RectCanvas>{[<RectFocusScope key="in">{square}</RectFocusScope>, at('out', 200, 100)]}</RectCanvas>,
    walk: 'd → d ⇥ out ← out ⇤ d',
  },
  'a trap holds the arrows and Tab': {
    scene: scoped([
      at('before', 200, 0),
      <RectFocusScope key="trap" trap>
        {square}
      </RectFocusScope>,
      at('after', 200, 100),
    ]),
    walk: 'b → b ⇥ c ⇥ d ⇥ a ⇤ d',
  },
  'a portal belongs to the scope that rendered it': {
    scene: <WithPortal />,
    walk: 'a → far ← a ⇥ far ⇥ a',
  },
  'overrides name a node, an id or none': {
    scene: scoped([
      at('a', 0, 0, 60, 40, { 'data-focus-right': 'none', 'data-focus-up': 'corner' }),
      at('b', 100, 0),
      at('d', 100, 100, 60, 40, { name: 'corner', 'data-focus-down': 'b' }),
    ]),
    walk: 'a → a ↑ d ↓ b',
  },
  'a handler that prevents a key keeps it': {
    scene: scoped([
      at('a', 0, 0, 60, 40, { onKeyDown: (event) => event.key === 'ArrowRight' && event.preventDefault() }),
      ...square.slice(1),
    ]),
    walk: 'a → a ↓ c',
  },
  'a text field keeps left and right until its caret is at an end': {
    scene: input({ defaultValue: 'ab', onFocus: caretAtStart }),
    walk: 'f → f → f → e ← f ← w → f ↓ s',
  },
  'an email field, which hides its caret, lets go too': {
    scene: input({ type: 'email', defaultValue: 'ab' }),
    walk: 'f → f → f → e ← f ↑ n',
  },
  'a text area keeps down until its last line': {
    scene: amid(<textarea id="f" defaultValue={'a\n'} onFocus={caretAtStart} />),
    walk: 'f ↓ f ↓ s ↑ f ↑ n',
  },
  'a text area of one line lets go once its caret is at the end': {
    scene: amid(<textarea id="f" defaultValue="ab" onFocus={caretAtStart} />),
    walk: 'f ↓ f ↓ s',
  },
  'a range keeps its own axis until its end': {
    scene: input({ type: 'range', min: 0, max: 5, step: 2, defaultValue: 0 }),
    walk: 'f → f → f → e ← f ↓ s',
  },
  'a number field keeps up and down until its limit': {
    scene: input({ type: 'number', min: 1, max: 2, defaultValue: 2 }),
    walk: 'f ↓ f ↓ s ↑ f ↑ f ↑ n',
  },
  'a select keeps up and down while it has options that way': {
    scene: amid(
      <select id="f" style={{ width: 120 }}>
        <option>one</option>
        <option>two</option>
      </select>,
    ),
    walk: 'f ↑ n ↓ f ↓ f ↓ s ↑ f → e',
  },
  'radio buttons do not go round': {
    scene: amid(['x', 'y'].map((id) => <input key={id} id={id} type="radio" name="group" />)),
    walk: 'x → y → e',
  },
};

function WithPortal(): ReactElement {
  const far = createPortal(<button id="far" style={place(300, 10)} />, document.body);
  return scoped(
    <>
      <RectFocusScope trap>
        {at('a', 0, 0)}
        {far}
      </RectFocusScope>
      {at('between', 100, 0)}
    </>,
  );
}

export const focusedId = (): string => document.activeElement!.id || '-';

/** A walk's keys, and the id that has focus before the first and after each. */
export function readWalk(walk: string): { keys: string[]; expected: string[] } {
  const words = walk.split(' ');
  return { keys: words.flatMap((word) => KEY_NAMES[word] ?? []), expected: words.filter((word) => !KEY_NAMES[word]) };
}
