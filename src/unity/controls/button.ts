import { SPREAD } from '../../core/print/jsx.ts';
import { callsOf } from '../read/events.ts';
import { componentOf, type GameObject } from '../read/hierarchy.ts';
import { labelOf, nameControl, textWithin } from './naming.ts';
import { holdsRaycastTarget } from './raycast.ts';
import { switchingThen } from './switching.ts';
import { addHandler, wire, type Control } from './wiring.ts';

const holdsControl = (object: GameObject): boolean =>
  !!componentOf(object, 'Button', 'Toggle', 'Slider', 'InputField', 'TMP_InputField', 'Dropdown', 'TMP_Dropdown') ||
  object.children.some(holdsControl);

export function wireButton(control: Control): void {
  const { object, fields, isDisabled, context } = control;
  const handler = addHandler(control, `on${nameControl(object, context.names).stem}`, '', fields.m_OnClick);
  const props = {
    'aria-label': textWithin(object) ? undefined : labelOf(object),
    disabled: isDisabled,
    touch: holdsRaycastTarget(object) ? undefined : 'through',
    onPress: switchingThen('', [[callsOf(fields.m_OnClick)]], `${handler.source}?.()`, context) ?? handler,
  };
  // HTML allows no control inside a <button>.
  if (object.children.some(holdsControl)) {
    const tabIndex = isDisabled ? undefined : 0;
    return wire(context, object, { isControl: true, props: { role: 'button', tabIndex, ...props } });
  }
  const style = { [SPREAD]: context.helper('bareButton') };
  wire(context, object, { isControl: true, props: { as: 'button', type: 'button', ...props }, style });
}
