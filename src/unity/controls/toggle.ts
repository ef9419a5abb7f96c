import { Code } from '../../core/print/jsx.ts';
import type { Props } from '../draft.ts';
import { Namer } from '../names.ts';
import { entityOf, type Entity } from '../read/entity.ts';
import { callsOf } from '../read/events.ts';
import { flagOf } from '../read/fields.ts';
import { isEnabled, objectAt } from '../read/hierarchy.ts';
import { labelOf, textWithin } from './naming.ts';
import { coveredBy, overlay } from './overlay.ts';
import { switchingThen, type Firing } from './switching.ts';
import { addState, shownIf, wire, type Control } from './wiring.ts';

/** A toggle's `onChange`. Those of its group that it switches off tell their own listeners so. */
function onToggle({ fields, context }: Control, group: Control[], parameter: 'event' | '', statement: string): Code {
  const offs = group.map(({ fields }): Firing => [
    callsOf(fields.onValueChanged).filter(({ argument }) => argument.is === 'event'),
    false,
  ]);
  const own: Firing = [callsOf(fields.onValueChanged), !parameter || new Code('event.target.checked')];
  return switchingThen(parameter, [...offs, own], statement, context) ?? new Code(`(${parameter}) => ${statement}`);
}

function wireOneToggle({ object, fields, isDisabled, context }: Control, isOn: string, props: Props): void {
  const label = textWithin(object) ? undefined : labelOf(object);
  const input = { ...props, 'aria-label': label, checked: new Code(isOn), disabled: isDisabled };
  wire(context, object, coveredBy(overlay('input', input, context)));
  wire(context, objectAt(fields.graphic), shownIf(isOn));
}

function wireToggleGroup(group: Entity, toggles: Control[]): void {
  const { context } = toggles[0]!;
  const choices = new Namer();
  const values = toggles.map(({ object }) => choices.take(object.name || 'Toggle'));
  const mayBeOff = flagOf(group.fields.m_AllowSwitchOff);
  const chosen = values[toggles.findIndex(({ fields }) => flagOf(fields.m_IsOn))];
  // A group that must have one on switches on its first.
  const initial = chosen ?? (mayBeOff ? '' : (values[toggles.findIndex(({ object }) => object.isActive)] ?? ''));
  const state = addState({ ...toggles[0]!, object: group.owner! }, 'Choice', initial);
  // A radio button cannot be switched off.
  const name = mayBeOff ? undefined : context.names.take(`${state.value}Name`);
  if (name) context.statements.push(`const ${name} = useId();`);
  const listening = toggles.filter(({ fields }) => callsOf(fields.onValueChanged).length);
  for (const [i, toggle] of toggles.entries()) {
    const value = JSON.stringify(values[i]);
    const props = name
      ? { type: 'radio', name: new Code(name), onChange: onToggle(toggle, listening, '', `${state.set}(${value})`) }
      : {
          type: 'checkbox',
          onChange: onToggle(toggle, listening, 'event', `${state.set}(event.target.checked ? ${value} : "")`),
        };
    wireOneToggle(toggle, `${state.value} === ${value}`, props);
  }
}

/** Toggles of one ToggleGroup have one state between them. */
export function wireToggles(toggles: Control[]): void {
  const groups = new Map<Entity, Control[]>();
  for (const toggle of toggles) {
    const group = entityOf(toggle.fields.m_Group);
    if (group?.owner && isEnabled(group)) {
      (groups.get(group) ?? groups.set(group, []).get(group)!).push(toggle);
      continue;
    }
    const { value, set } = addState(toggle, 'Checked', flagOf(toggle.fields.m_IsOn));
    wireOneToggle(toggle, value, {
      type: 'checkbox',
      onChange: onToggle(toggle, [], 'event', `${set}(event.target.checked)`),
    });
  }
  for (const [group, members] of groups) wireToggleGroup(group, members);
}
