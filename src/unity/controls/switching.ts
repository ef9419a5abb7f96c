/** Calls to `SetActive`, as changes to one piece of state. */
import { Code, printValue } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { at } from '../error.ts';
import { camel, Namer, wordsOf } from '../names.ts';
import { callsOf, isSwitch, type Call } from '../read/events.ts';
import { ancestryOf, canvasOf, componentOf, isEnabled, subtreeOf, type GameObject } from '../read/hierarchy.ts';

export function isOffAtFirst(object: GameObject): boolean {
  const canvas = canvasOf(object);
  return !object.isActive || (!!canvas && !isEnabled(canvas));
}

/** The objects in and around some roots that a button or a toggle shows or hides, each with a key. */
export function findSwitched(roots: GameObject[]): Map<GameObject, string> {
  const inside = roots.flatMap((root) => subtreeOf(root));
  const shown = new Set([...inside, ...roots.flatMap(ancestryOf)]);
  const targets = inside.flatMap((object) => {
    const { m_OnClick, onValueChanged } = componentOf(object, 'Button', 'Toggle')?.fields ?? {};
    const calls = at(object, () => callsOf(m_OnClick ?? onValueChanged));
    return calls.filter(isSwitch).flatMap(({ target }) => (shown.has(target!.owner!) ? target!.owner! : []));
  });
  const keys = new Namer(Object.getOwnPropertyNames(Object.prototype));
  return new Map([...new Set(targets)].map((object) => [object, keys.take(camel(wordsOf(object.name), 'object'))]));
}

/** Whether any of these objects is off: always, never, or as the state says. */
export function hiddenUnless(objects: GameObject[], { switched, switching }: Context): Code | boolean {
  if (objects.some((object) => !switched.has(object) && isOffAtFirst(object))) return true;
  const tests = objects.flatMap((object) => (switched.has(object) ? `!active.${switched.get(object)}` : []));
  if (tests.length) switching.add('active');
  return tests.length > 0 && new Code(tests.join(' || '));
}

/** Some calls, and the value that their event passes. */
export type Firing = [calls: Call[], value?: Code | boolean];

/** An event handler that makes the switches of some calls, and then runs a statement. With no switches there is none. */
export function switchingThen(parameter: string, firings: Firing[], last: string, context: Context): Code | undefined {
  const changes: Record<string, Code | boolean> = {};
  for (const [calls, value] of firings) {
    for (const { target, argument } of calls.filter(isSwitch)) {
      const key = context.switched.get(target!.owner!);
      const isOn = 'value' in argument ? !!argument.value : value;
      if (key && isOn != null) changes[key] = isOn;
    }
  }
  if (!Object.keys(changes).length) return;
  context.switching.add('setActive');
  return new Code(`(${parameter}) => {\n  setActive(${printValue(changes)});\n  ${last};\n}`);
}
