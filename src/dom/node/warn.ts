import { describeFault, show } from '../../core/validate/messages.ts';
import type { Report } from '../../core/validate/rules.ts';
import { CANVAS_ID } from './parts.ts';

const said = new Set<string>();

/** Warns once for each message. Call it only in development, so that a production build drops the words. */
export function warn(props: object, problem: string): void {
  const { name, id, className } = props as Record<string, unknown>;
  const label = name ?? id ?? className;
  const message = `rectnode: ${label ? show(label) : `an unnamed ${CANVAS_ID in props ? 'canvas' : 'node'}`}: ${problem}.`;
  if (!said.has(message)) console.warn(message);
  said.add(message);
}

/** The report of a component. */
export const warnOfFault: Report = (props, key, broken) => {
  if (process.env.NODE_ENV !== 'production') warn(props, describeFault(props, key, broken));
};
