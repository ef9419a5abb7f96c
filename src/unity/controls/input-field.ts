import { Code, SPREAD } from '../../core/print/jsx.ts';
import type { Draft, Props, Style } from '../draft.ts';
import { cssColor } from '../looks/color.ts';
import { readText } from '../looks/text-settings.ts';
import { plainTextOf } from '../looks/text.ts';
import { entityOf } from '../read/entity.ts';
import { colorOf, flagOf, numberOf, textOf, type Fields } from '../read/fields.ts';
import { objectAt } from '../read/hierarchy.ts';
import { labelOf } from './naming.ts';
import { labelFor } from './overlay.ts';
import { addState, shownIf, wire, type Control } from './wiring.ts';

/** By Unity's Content Type. */
const CONTENT_TYPES: Record<number, Props> = {
  2: { inputMode: 'numeric' },
  3: { inputMode: 'decimal' },
  6: { type: 'email' },
  7: { type: 'password' },
  8: { type: 'password', inputMode: 'numeric' },
};

const CUSTOM = 9;

/** By Unity's Keyboard Type. */
const INPUT_MODES: Record<number, string> = {
  3: 'url',
  4: 'numeric',
  5: 'tel',
  7: 'email',
  10: 'search',
  11: 'decimal',
};

function kindOf({ m_ContentType, m_InputType, m_KeyboardType }: Fields): Props | undefined {
  if (numberOf(m_ContentType) !== CUSTOM) return CONTENT_TYPES[numberOf(m_ContentType)];
  return {
    type: numberOf(m_InputType) === 2 ? 'password' : undefined,
    inputMode: INPUT_MODES[numberOf(m_KeyboardType)],
  };
}

/** What each Content Type drops from typed or pasted text. */
const REFUSED: Record<number, RegExp> = {
  2: /[^\d-]|(?!^)-/g,
  3: /[^\d.,-]|(?!^)-|(?<=[.,].*)[.,]/g,
  4: /[^A-Za-z\d]/g,
  8: /\D/g,
};

/** A browser puts an input's one line in its middle. For the top or the bottom, it is only as high as that line. */
function lineStyle({ m_TextComponent }: Fields): Style {
  const text = entityOf(m_TextComponent);
  const down = text ? readText(text).down : 'center';
  return down === 'center' ? {} : { height: 'auto', inset: down === 'start' ? '0 0 auto' : 'auto 0 0' };
}

export function wireInputField(control: Control): void {
  const { object, fields, isDisabled, context } = control;
  // TextMeshPro keeps a zero-width space in a field that is empty.
  const { value, set } = addState(control, 'Text', textOf(fields.m_Text).replaceAll('\u200b', ''));
  const placeholder = objectAt(fields.m_Placeholder);
  const kind = kindOf(fields);
  const refused = REFUSED[numberOf(fields.m_ContentType)];
  const isMultiline = !kind?.type && numberOf(fields.m_LineType) > 0;
  const selection = fields.m_SelectionColor ? cssColor(colorOf(fields.m_SelectionColor)) : undefined;
  if (selection) context.addRules('field');
  const field: Draft = {
    tag: isMultiline ? 'textarea' : 'input',
    label: 'field',
    props: {
      ...kind,
      className: selection && 'unity-field',
      'aria-label': (placeholder && plainTextOf(placeholder)) || labelOf(object),
      value: new Code(value),
      maxLength: Math.max(Math.round(numberOf(fields.m_CharacterLimit)), 0) || undefined,
      readOnly: flagOf(fields.m_ReadOnly),
      disabled: isDisabled,
      onChange: new Code(`(event) => ${set}(event.target.value${refused ? `.replace(${refused}, "")` : ''})`),
    },
    style: {
      [SPREAD]: context.helper('overlay'),
      ...(!isMultiline && lineStyle(fields)),
      color: 'inherit',
      textAlign: 'inherit',
      textShadow: 'inherit',
      textTransform: 'inherit',
      letterSpacing: 'inherit',
      '--selection': selection,
      caretColor: flagOf(fields.m_CustomCaretColor) ? cssColor(colorOf(fields.m_CaretColor)) : undefined,
      cursor: 'text',
      resize: 'none',
    },
  };
  const text = objectAt(fields.m_TextComponent);
  if (numberOf(fields.m_CharacterValidation) && !refused) context.leave('setting', 'Character Validation', object);
  wire(context, object, labelFor(field));
  wire(context, text ?? object, { content: [], overlay: [field] });
  wire(context, placeholder, { props: { 'aria-hidden': true }, ...shownIf(`${value} === ''`) });
}
