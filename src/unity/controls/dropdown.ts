import { Code } from '../../core/print/jsx.ts';
import { unstyledIn } from '../looks/text.ts';
import { clamp, fieldsOf, listOf, numberOf, textOf } from '../read/fields.ts';
import { ancestryOf, componentOf, objectAt, subtreeOf, type GameObject } from '../read/hierarchy.ts';
import { labelOf } from './naming.ts';
import { coveredBy, overlay } from './overlay.ts';
import { addState, shownIf, wire, type Control } from './wiring.ts';

/** The browser draws a dropdown's list, so the template for Unity's is of no use. */
export function removeTemplates(root: GameObject): void {
  for (const object of subtreeOf(root)) {
    const template = objectAt(componentOf(object, 'Dropdown', 'TMP_Dropdown')?.fields.m_Template);
    if (!template?.parent || ancestryOf(object).includes(template)) continue;
    template.parent.children = template.parent.children.filter((child) => child !== template);
  }
}

export function wireDropdown(control: Control): void {
  const { object, fields, isDisabled, context } = control;
  const caption = objectAt(fields.m_CaptionText);
  const texts = listOf(fieldsOf(fields.m_Options).m_Options).map((option) =>
    unstyledIn(caption, textOf(fieldsOf(option).m_Text)),
  );
  // TextMeshPro's has nothing chosen at -1, if it has a placeholder to show then.
  const placeholder = objectAt(fields.m_Placeholder);
  const index = clamp(Math.round(numberOf(fields.m_Value)), placeholder ? -1 : 0, texts.length - 1);
  const { value, set } = addState(control, 'Index', index);
  const options = context.names.take(`${value.replace(/Index\d*$/, '')}Options`);
  context.statements.push(`const ${options}: string[] = [${texts.map((text) => JSON.stringify(text)).join(', ')}];`);
  const props = {
    'aria-label': labelOf(object),
    value: new Code(value),
    disabled: isDisabled,
    onChange: new Code(`(event) => ${set}(Number(event.target.value))`),
  };
  const nothing = placeholder ? [{ tag: 'option', props: { value: -1, hidden: true } }] : [];
  const children = [...nothing, new Code(`${options}.map(${context.helper('toOption').source})`)];
  const select = { ...overlay('select', props, context, { color: 'transparent' }), children };
  wire(context, object, coveredBy(select));
  wire(context, placeholder, shownIf(`${value} < 0`));
  wire(context, caption, { content: [new Code(`${options}[${value}]`)] });
}
