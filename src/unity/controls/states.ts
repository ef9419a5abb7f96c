/** A control's look while it is highlighted, selected, pressed or disabled. CSS switches it, with no render. */
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import type { Style } from '../draft.ts';
import { cssColor, multiply, opaque } from '../looks/color.ts';
import { textColorOf } from '../looks/font.ts';
import { imageColorOf, imageComponentOf, sourceOf, spriteAt } from '../looks/image.ts';
import { STATES, type State } from '../looks/paint.ts';
import { readText } from '../looks/text-settings.ts';
import { textComponentOf } from '../looks/text.ts';
import { pascal } from '../names.ts';
import { clamp, colorOf, fieldsOf, numberOf, type Color, type Fields } from '../read/fields.ts';
import { ancestryOf, objectAt, type GameObject } from '../read/hierarchy.ts';
import { isSelectable } from './navigation.ts';
import { graphicOf } from './raycast.ts';
import { wire, type Control } from './wiring.ts';

const [COLOR_TINT, SPRITE_SWAP] = [1, 2];

const perState = <Value>(valueIn: (state: State) => Value): Record<State, Value> =>
  Object.fromEntries(STATES.map((state) => [state, valueIn(state)])) as Record<State, Value>;

/** Before Unity 2019.1 a selected control was highlighted. */
const savedFor = (saved: Fields, state: State, what: 'Color' | 'Sprite'): unknown =>
  saved[`m_${pascal([state])}${what}`] ?? (state === 'selected' ? saved[`m_Highlighted${what}`] : undefined);

function tintsOf({ m_Colors }: Fields): Record<State, Color> {
  const colors = fieldsOf(m_Colors);
  const gain = numberOf(colors.m_ColorMultiplier, 1);
  return perState((state) => {
    const [r, g, b, a] = colorOf(savedFor(colors, state, 'Color') ?? colors.m_NormalColor);
    return [clamp(r * gain), clamp(g * gain), clamp(b * gain), clamp(a * gain)];
  });
}

/** The CSS colour that a graphic needs under a tint. A picture's transparency is not in its tint. */
function colorUnder(tint: Color, graphic: GameObject, context: Context): string {
  const [image, text] = [imageComponentOf(graphic), textComponentOf(graphic)];
  if (!image) return cssColor(text ? multiply(textColorOf(readText(text), context), tint) : tint);
  const color = multiply(imageColorOf(image.fields, context), tint);
  return cssColor(typeof sourceOf(image.fields, context) === 'object' ? opaque(color) : color);
}

function wireSwitch({ object, fields, isDisabled, context }: Control, style?: Style): void {
  context.addRules('states');
  const words = [
    isSelectable(fields) && 'selects',
    isDisabled && !context.wiring.get(object)?.props?.disabled && 'off',
  ];
  wire(context, object, { props: { 'data-states': words.filter(Boolean).join(' ') }, style });
}

/** Call it once the control itself is wired. */
export function wireStates(control: Control): void {
  const { object, fields, isDisabled, context } = control;
  // With none set, Unity takes the control's own.
  const graphic = objectAt(fields.m_TargetGraphic) ?? (graphicOf(object) && object);
  const transition = numberOf(fields.m_Transition);
  if (!graphic || (transition !== COLOR_TINT && transition !== SPRITE_SWAP)) return;
  // CSS variables reach only what is inside the control.
  const isReached = ancestryOf(graphic).includes(object);
  if (!isReached) context.leave('setting', 'the states of a Target Graphic outside its control', object);

  if (transition === COLOR_TINT) {
    const tints = tintsOf(fields);
    const varies = isReached && STATES.some((state) => `${tints[state]}` !== `${tints.normal}`);
    wire(context, graphic, { tint: tints[isDisabled ? 'disabled' : 'normal'], ...(varies && { tints }) });
    const colors = STATES.map((state) => [`--${state}-tint`, colorUnder(tints[state], graphic, context)]);
    const seconds = round(numberOf(fieldsOf(fields.m_Colors).m_FadeDuration), 3);
    const transitionDuration = seconds > 0 ? `${seconds}s` : undefined;
    if (varies) wireSwitch(control, { ...Object.fromEntries(colors), transitionDuration });
  } else if (isReached) {
    const sprites = perState((state) => {
      const sprite = spriteAt(savedFor(fieldsOf(fields.m_SpriteState), state, 'Sprite'), context);
      if (typeof sprite === 'object') return sprite;
      if (sprite) context.leave('sprite', sprite, object);
    });
    if (!Object.values(sprites).some(Boolean)) return;
    wire(context, graphic, { sprites });
    wireSwitch(control);
  }
}
