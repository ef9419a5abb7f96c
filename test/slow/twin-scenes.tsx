import { createElement, type ReactNode } from 'react';
import { RectCanvas, RectNode, RectScroll } from 'rectnode';
import type { Random } from '../support/random.ts';

type Kind = keyof typeof ELEMENTS;
type State = keyof typeof STATES;

/** One element of a scene, which is drawn both as a node and as plain HTML. */
export interface Spec {
  id: string;
  kind: Kind;
  state: State;
  rect: [x: number, y: number, width: number, height: number];
  children: Spec[];
}

const ELEMENTS = {
  press: ['button', { type: 'button' }],
  'div with onPress': ['button', { type: 'button' }],
  submit: ['button', { type: 'submit' }],
  checkbox: ['input', { type: 'checkbox' }],
  radio: ['input', { type: 'radio', name: 'choice' }],
  text: ['input', { type: 'text' }],
  range: ['input', { type: 'range' }],
  link: ['a', { href: '#nowhere' }],
  label: ['label', {}],
  form: ['form', {}],
  fieldset: ['fieldset', {}],
  panel: ['div', {}],
  scroller: ['div', { tabIndex: 0 }],
} as const;

const STATES = {
  usual: {},
  disabled: { disabled: true },
  hidden: { hidden: true },
  invisible: { style: { visibility: 'hidden' } },
  inert: { ref: (element: HTMLElement | null) => void (element && (element.inert = true)) },
} as const;

const CONTROLS = [
  'press',
  'press',
  'div with onPress',
  'submit',
  'checkbox',
  'radio',
  'text',
  'range',
  'link',
  'label',
] as const;

function randomState(random: Random, kind: Kind): State {
  const state = random.chance(0.25) ? random.pick(['disabled', 'disabled', 'hidden', 'invisible', 'inert']) : 'usual';
  return state === 'disabled' && !/^(button|input|fieldset)$/.test(ELEMENTS[kind][0]) ? 'usual' : state;
}

/** Six groups, some inside another, each with a column of controls that may overlap. */
export function randomSpecs(random: Random): Spec[] {
  function group(id: string, rect: Spec['rect'], kind: Kind, nests: boolean): Spec {
    const control = (_: unknown, row: number): Spec => {
      const kind = random.pick(CONTROLS);
      const rect: Spec['rect'] = [
        random.integer(10, 60),
        10 + row * 50,
        random.integer(60, 120),
        random.integer(30, 60),
      ];
      return { id: `${id}.${row}`, kind, state: randomState(random, kind), rect, children: [] };
    };
    const children = nests
      ? [group(`${id}.in`, [5, 5, 210, 230], random.pick(['fieldset', 'scroller', 'panel']), false)]
      : Array.from({ length: kind === 'scroller' ? 9 : 4 }, control);
    return { id, kind, state: random.chance(0.6) ? 'usual' : randomState(random, kind), rect, children };
  }
  return Array.from({ length: 6 }, (_, index) => {
    const kind = random.pick(['form', 'form', 'fieldset', 'panel', 'scroller']);
    const rect: Spec['rect'] = [20 + (index % 3) * 250, 20 + Math.floor(index / 3) * 270, 220, 240];
    return group(`g${index}`, rect, kind, kind === 'form' && random.chance(0.6));
  });
}

const BARE = { border: 0, padding: 0, minWidth: 0 };

export type Twin = 'html' | 'nodes' | 'nodes with no margins';

/** `pressed` hears `onPress` of the nodes, and `onClick` of the buttons that stand for them. */
export function twinScene(specs: Spec[], as: Twin, pressed: (id: string) => void): ReactNode {
  function draw({ id, kind, state, rect: [x, y, width, height], children }: Spec): ReactNode {
    const [tag, attributes] = ELEMENTS[kind];
    const { style: stateStyle, ...stateProps } = STATES[state] as { style?: object };
    const press = /press/i.test(kind) ? () => pressed(id) : undefined;
    const content = kind === 'label' ? [<input key="" id={`${id}.box`} type="checkbox" />] : children.map(draw);
    const shared = { key: id, id, ...stateProps, ...(content.length > 0 && { children: content }) };
    const style = { ...BARE, ...stateStyle };
    if (as === 'html') {
      const placed = { position: 'absolute', boxSizing: 'border-box', margin: 0, left: x, top: y, width, height };
      const overflow = kind === 'scroller' && { overflow: 'hidden auto', display: 'flex', flexDirection: 'column' };
      return createElement(tag, {
        ...attributes,
        ...shared,
        onClick: press,
        style: { ...style, ...placed, ...overflow },
      });
    }
    const placed = { anchor: 'top-left', offset: [x, y], width, height, style };
    if (kind === 'scroller') return createElement(RectScroll as never, { ...shared, ...placed });
    const element = kind === 'div with onPress' ? {} : { as: tag, ...attributes };
    return createElement(RectNode as never, {
      ...element,
      ...shared,
      ...placed,
      onPress: press,
      touch: children.length ? 'solid' : undefined,
    });
  }
  return as === 'html' ? (
    specs.map(draw)
  ) : (
    <RectCanvas minTouchSize={as === 'nodes' ? undefined : 0}>{specs.map(draw)}</RectCanvas>
  );
}
