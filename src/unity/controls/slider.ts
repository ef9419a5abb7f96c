import type { Dimension } from '../../core/geometry.ts';
import { Code, round } from '../../core/print/jsx.ts';
import type { Props } from '../draft.ts';
import { both, spansOf } from '../layout/rect.ts';
import { clamp, flagOf, numberOf, type Fields } from '../read/fields.ts';
import { componentOf, objectAt, type GameObject } from '../read/hierarchy.ts';
import { labelOf } from './naming.ts';
import { coveredBy, overlay } from './overlay.ts';
import { addState, wire, type Control, type Wiring } from './wiring.ts';

const FILLED_IMAGE = 3;

/** Of a Slider or a Scrollbar. It runs backwards if its value grows to the left or upward. */
export function directionOf({ m_Direction }: Fields): { axis: Dimension; runsBackwards: boolean } {
  const direction = numberOf(m_Direction);
  return { axis: direction >= 2 ? 1 : 0, runsBackwards: direction === 1 || direction === 2 };
}

/** A fill or a handle: its anchors are the control's to set, and Unity saves them as zeros. */
export const drivenBy = (anchors: Props): Wiring => ({
  anchors,
  drive: (spans) => both((i) => ({ ...spans[i], min: 0, max: 1 })),
});

/** Anchors from `start` to `end` on one axis, and across the whole of the other. */
export const between = (axis: Dimension, start: Code | number, end: Code | number): Props => ({
  anchorMin: axis ? [0, start] : [start, 0],
  anchorMax: axis ? [1, end] : [end, 1],
});

/** Keeps the native thumb to the stretch that the handle slides along. */
function trackPadding(slider: GameObject, track: GameObject | undefined, axis: Dimension): string | undefined {
  if (track?.parent !== slider) return;
  const { min, max, pivot, position, delta } = spansOf(track)[axis];
  const [start, end] = [position - delta * pivot, -position - delta * (1 - pivot)].map((side) =>
    round(Math.max(side, 0)),
  );
  if (max - min !== 1 || !(start || end)) return;
  return axis ? `${start}px 0 ${end}px` : `0 ${end}px 0 ${start}px`;
}

export function wireSlider(control: Control): void {
  const { object, fields, isDisabled, context } = control;
  const { axis, runsBackwards } = directionOf(fields);
  const min = numberOf(fields.m_MinValue);
  const max = Math.max(numberOf(fields.m_MaxValue, 1), min);
  const { value, set } = addState(control, 'Value', clamp(numberOf(fields.m_Value), min, max));
  const share = min === 0 && max === 1 ? value : context.names.take(`${value}Share`);
  const offset = min ? `(${value} ${min < 0 ? '+' : '-'} ${Math.abs(min)})` : value;
  if (share !== value) context.statements.push(`const ${share} = ${offset} / ${round(max - min, 6) || 1};`);

  const at = new Code(runsBackwards ? `1 - ${share}` : share);
  const [fill, handle] = [objectAt(fields.m_FillRect), objectAt(fields.m_HandleRect)];
  if (fill && numberOf(componentOf(fill, 'Image')?.fields.m_Type) === FILLED_IMAGE) {
    wire(context, fill, { ...drivenBy(between(axis, 0, 1)), fillAmount: new Code(share) });
  } else {
    wire(context, fill, drivenBy(runsBackwards ? between(axis, at, 1) : between(axis, 0, at)));
  }
  wire(context, handle, drivenBy(between(axis, at, at)));

  const props = {
    type: 'range',
    className: 'unity-slider',
    'aria-label': labelOf(object),
    min,
    max,
    step: flagOf(fields.m_WholeNumbers) ? 1 : 'any',
    value: new Code(value),
    disabled: isDisabled,
    onChange: new Code(`(event) => ${set}(event.target.valueAsNumber)`),
  };
  const input = overlay('input', props, context, {
    padding: trackPadding(object, (handle ?? fill)?.parent, axis),
    writingMode: axis ? 'vertical-lr' : undefined,
    direction: runsBackwards ? 'rtl' : 'ltr',
  });
  context.addRules('slider');
  wire(context, object, coveredBy(input));
}
