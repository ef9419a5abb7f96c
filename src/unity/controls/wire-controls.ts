import type { Context } from '../context.ts';
import { at } from '../error.ts';
import { flagOf } from '../read/fields.ts';
import { componentOf, subtreeOf, type GameObject } from '../read/hierarchy.ts';
import type { ComponentKind } from '../read/scripts.ts';
import { wireButton } from './button.ts';
import { wireDropdown } from './dropdown.ts';
import { wireInputField } from './input-field.ts';
import { wireNavigation } from './navigation.ts';
import { groupsOver } from './raycast.ts';
import { wireScrollbar, wireScrollRect } from './scroll.ts';
import { wireSlider } from './slider.ts';
import { wireStates } from './states.ts';
import { wireToggles } from './toggle.ts';
import type { Control } from './wiring.ts';

/** Unity allows one of these on an object. Toggles are wired together, for the sake of their groups. */
const SELECTABLES: Partial<Record<ComponentKind, ((control: Control) => void) | undefined>> = {
  Button: wireButton,
  Slider: wireSlider,
  InputField: wireInputField,
  TMP_InputField: wireInputField,
  Dropdown: wireDropdown,
  TMP_Dropdown: wireDropdown,
  Scrollbar: wireScrollbar,
  Toggle: undefined,
  Selectable: undefined,
};

const groupAllows = (object: GameObject): boolean =>
  flagOf(componentOf(object, 'CanvasGroup')?.fields.m_Interactable, true);

/** Works out what every control beneath a root does to the objects that it refers to, before any is converted. */
export function wireControls(root: GameObject, context: Context): void {
  const objects = subtreeOf(root);
  const controls: Control[] = [];
  const toggles: Control[] = [];
  for (const object of objects) {
    at(object, () => {
      const selectable = componentOf(object, ...(Object.keys(SELECTABLES) as ComponentKind[]));
      if (!selectable) return;
      const { kind, fields } = selectable;
      const isDisabled = !flagOf(fields.m_Interactable, true) || !groupsOver(object).every(groupAllows);
      const control = { object, fields, isDisabled, context };
      SELECTABLES[kind as ComponentKind]?.(control);
      wireStates(control);
      if (kind === 'Toggle') toggles.push(control);
      if (kind !== 'Scrollbar' && kind !== 'Selectable') controls.push(control);
    });
  }
  at(root, () => wireToggles(toggles));
  at(root, () => wireNavigation(controls, objects));

  for (const object of objects) {
    const scroller = at(object, () => componentOf(object, 'ScrollRect'));
    if (scroller) at(object, () => wireScrollRect({ object, fields: scroller.fields, isDisabled: false, context }));
  }
  for (const object of objects) {
    const isIdle = componentOf(object, 'Scrollbar') && !context.wiring.get(object)?.wrap;
    if (isIdle) context.leave('component', 'Scrollbar with no ScrollRect (it is drawn, and does nothing)', object);
  }
}
