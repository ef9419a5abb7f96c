import { entityOf, type Entity } from './entity.ts';
import { fieldsOf, flagOf, listOf, numberOf, textOf } from './fields.ts';

/** One entry of a UnityEvent, such as a button's On Click. */
export interface Call {
  /** Unset if it is in another file. */
  target: Entity | undefined;
  method: string;
  /** What it passes. `event` is the event's own value, such as whether a toggle is on. */
  argument: { is: 'event' | 'nothing' } | { is: 'fixed'; value: string | boolean };
}

function argumentOf(mode: number, saved: unknown): Call['argument'] {
  const { m_IntArgument, m_FloatArgument, m_StringArgument, m_BoolArgument } = fieldsOf(saved);
  const text = { 3: m_IntArgument, 4: m_FloatArgument, 5: m_StringArgument }[mode];
  if (mode === 6) return { is: 'fixed', value: flagOf(m_BoolArgument) };
  return textOf(text) ? { is: 'fixed', value: textOf(text) } : { is: mode ? 'nothing' : 'event' };
}

/** The calls that are switched on, in order. */
export const callsOf = (event: unknown): Call[] =>
  listOf(fieldsOf(fieldsOf(event).m_PersistentCalls).m_Calls)
    .map(fieldsOf)
    .filter(({ m_MethodName, m_CallState }) => textOf(m_MethodName) && flagOf(m_CallState, true))
    .map(({ m_Target, m_MethodName, m_Mode, m_Arguments }) => ({
      target: entityOf(m_Target),
      method: textOf(m_MethodName),
      argument: argumentOf(numberOf(m_Mode, 1), m_Arguments),
    }));

/** Whether a call shows or hides its target's object. */
export const isSwitch = ({ target, method }: Call): boolean =>
  target?.kind === 'GameObject' ? method === 'SetActive' : target?.kind === 'Canvas' && method === 'set_enabled';
