import { Code } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { merged, type Content, type Draft, type Part, type Props } from '../draft.ts';
import type { Pair, Span } from '../layout/rect.ts';
import type { State as ControlState } from '../looks/paint.ts';
import { callsOf, isSwitch } from '../read/events.ts';
import type { Color, Fields } from '../read/fields.ts';
import type { GameObject } from '../read/hierarchy.ts';
import type { Sprite } from '../read/sprites.ts';
import { nameControl } from './naming.ts';

/** What controls make of one object: their own, or one that they refer to. */
export interface Wiring extends Part {
  /** Input on its descendants is its own. */
  isControl?: boolean;
  /** It is a `RectScroll`. */
  scrolls?: boolean;
  /** Multiplies the colour of its graphic. */
  tint?: Color;
  /** The same in each state of its control, if they differ. Then its colour is a CSS variable. */
  tints?: Record<ControlState, Color>;
  /** What its image shows in some states of its control. */
  sprites?: Partial<Record<ControlState, Sprite>>;
  /** The native element that takes focus for it. */
  native?: Draft;
  /** In place of its text. */
  content?: Content[];
  /** Goes after its children. */
  overlay?: Draft[];
  /** In place of its image's own. */
  fillAmount?: Code;
  /** Changes its RectTransform as the control would when the game runs. */
  drive?(spans: Pair<Span>): Pair<Span>;
  /** Props that set its anchors from state. */
  anchors?: Props;
  /** Puts an element around it. */
  wrap?(node: Draft): Draft;
}

/** One component that is being wired. */
export interface Control {
  object: GameObject;
  fields: Fields;
  isDisabled: boolean;
  context: Context;
}

export function wire({ wiring }: Context, object: GameObject | undefined, more: Wiring): void {
  if (object) wiring.set(object, { ...wiring.get(object), ...more, ...merged(wiring.get(object), more) });
}

/** The methods that a UnityEvent calls and that are left to its handler. */
export function hintOf(event: unknown, { switched }: Context): string {
  const left = callsOf(event).filter((call) => !isSwitch(call) || !switched.has(call.target!.owner!));
  const methods = left.map(({ method, argument }) => ('value' in argument ? `${method}(${argument.value})` : method));
  return methods.length ? ` In Unity it called ${methods.join(', ')}.` : '';
}

/** Adds a handler to the component's props. */
export function addHandler({ object, context }: Control, wanted: string, parameter: string, event: unknown): Code {
  // A button that is called "Name Change" must not take the prop of a field that is called "Name".
  const name = context.names.take(wanted);
  context.parameters.push({ name, type: `(${parameter}) => void`, doc: `${object.path}.${hintOf(event, context)}` });
  return new Code(name);
}

export interface State {
  value: string;
  set: string;
}

/** Adds a piece of state, the prop that starts it, and the prop that hears of each change to it. */
export function addState(control: Control, suffix: string, initial: string | number | boolean): State {
  const type = typeof initial;
  const { object, context, fields } = control;
  const { names } = context;
  const { stem, variable } = nameControl(object, names);
  const event = fields.m_OnValueChanged ?? fields.onValueChanged;
  const start = names.take(`default${stem}`);
  const doc = `What ${object.name} starts as.`;
  context.parameters.push({ name: start, type, doc, initial: JSON.stringify(initial) });
  const handler = addHandler(control, `on${stem}Change`, `${suffix.toLowerCase()}: ${type}`, event);
  const state = { value: names.take(variable + suffix), set: names.take(`set${stem}${suffix}`) };
  const call = `${context.helper('useValue').source}(${start}, ${handler.source})`;
  context.statements.push(`const [${state.value}, ${state.set}] = ${call};`);
  return state;
}

/** Shows an object only while a condition holds. It keeps its place, as in Unity. */
export const shownIf = (condition: string): Part => ({
  liveStyle: { visibility: new Code(`${condition} ? undefined : 'hidden'`) },
});
