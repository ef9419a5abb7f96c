import { SPREAD } from '../../core/print/jsx.ts';
import { callsOf } from '../read/events.ts';
import { componentOf, subtreeOf, type GameObject } from '../read/hierarchy.ts';
import { labelOf, nameControl, textWithin } from './naming.ts';
import { isRaycastTarget } from './raycast.ts';
import { switchingThen } from './switching.ts';
import { addHandler, wire, type Control } from './wiring.ts';

const isInteractive = (object: GameObject): boolean =>
  !!componentOf(object, 'Button', 'Toggle', 'Slider', 'InputField', 'TMP_InputField', 'Dropdown', 'TMP_Dropdown');

export function wireButton(control: Control): void {
  const { object, fields, isDisabled, context } = control;
  const subtree = subtreeOf(object);
  const handler = addHandler(control, `on${nameControl(object, context.names).stem}`, '', fields.m_OnClick);
  const props = {
    'aria-label': textWithin(object) ? undefined : labelOf(object),
    disabled: isDisabled,
    touch: subtree.some(isRaycastTarget) ? undefined : 'through',
    onPress: switchingThen('', [[callsOf(fields.m_OnClick)]], `${handler.source}?.()`, context) ?? handler,
  };
  // HTML allows no control inside a <button>.
  if (subtree.slice(1).some(isInteractive)) {
    const tabIndex = isDisabled ? undefined : 0;
    return wire(context, object, { isControl: true, props: { role: 'button', tabIndex, ...props } });
  }
  const style = { [SPREAD]: context.helper('bareButton') };
  wire(context, object, { isControl: true, props: { as: 'button', type: 'button', ...props }, style });
}
