/** Explicit navigation, which says where each arrow key leads from a control. */
import { Code } from '../../core/print/jsx.ts';
import type { Props } from '../draft.ts';
import { camel, pascal } from '../names.ts';
import { fieldsOf, numberOf, type Fields } from '../read/fields.ts';
import { objectAt, type GameObject } from '../read/hierarchy.ts';
import { tellingWords } from './naming.ts';
import { wire, type Control } from './wiring.ts';

const DIRECTIONS = ['up', 'down', 'left', 'right'];

const [NONE, HORIZONTAL, VERTICAL, AUTOMATIC, EXPLICIT] = [0, 1, 2, 3, 4];

const modeOf = ({ m_Navigation }: Fields): number => numberOf(fieldsOf(m_Navigation).m_Mode, AUTOMATIC);

/** With no navigation, a control does not stay selected after a click. */
export const isSelectable = (fields: Fields): boolean => modeOf(fields) !== NONE;

export function wireNavigation(controls: Control[], objects: GameObject[]): void {
  const named = new Map<string, number>();
  for (const { name } of objects) named.set(name, (named.get(name) ?? 0) + 1);
  const ids = new Map<GameObject, Code>();

  /** By its name, unless that could mean something else. */
  function nameFor(target: GameObject, { context }: Control): string | Code {
    if ((named.get(target.name) ?? 0) < 2 && !['', 'none'].includes(target.name)) return target.name;
    if (!ids.has(target)) {
      const id = new Code(context.names.take(camel([...tellingWords(target.name), 'id'], 'control')));
      context.statements.push(`const ${id.source} = useId();`);
      wire(context, target, { props: { id } });
      ids.set(target, id);
    }
    return ids.get(target)!;
  }

  for (const control of controls) {
    const mode = modeOf(control.fields);
    const focusProps: Props = {};
    for (const [i, direction] of DIRECTIONS.entries()) {
      const target = objectAt(fieldsOf(control.fields.m_Navigation)[`m_SelectOn${pascal([direction])}`]);
      const isClosed = mode === (i < 2 ? HORIZONTAL : VERTICAL);
      const leadsTo = mode === EXPLICIT ? (target ? nameFor(target, control) : 'none') : isClosed && 'none';
      if (leadsTo) focusProps[`data-focus-${direction}`] = leadsTo;
    }
    const native = control.context.wiring.get(control.object)?.native;
    if (native) Object.assign(native.props!, focusProps);
    else wire(control.context, control.object, { props: focusProps });
  }
}
