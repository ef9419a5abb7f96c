/* Which parts of a scene a finding can be about: nodes, and the plain controls and text in a canvas. */
import { isControl } from '../../../core/hit/touch.ts';
import { closest, type Part } from '../../../dom/measure/survey.ts';
import { CANVAS, PART } from '../../../dom/node/parts.ts';

export const isOutOfFlow = ({ style }: Part): boolean => /absolute|fixed/.test(style.position);

/** React gives `onclick` to its own container too, but that is never inside a canvas. */
const actsAsControl = ({ node, role, element }: Part): boolean => isControl(role) || (!node && !!element.onclick);

/** A label is a target only where it holds its field, and a link in a sentence is part of the sentence. */
function isPlainControl(part: Part): boolean {
  const { element, style, parent } = part;
  if (!actsAsControl(part) || (style.display === 'inline' && parent!.texts.length > 0 && part.texts.length > 0)) {
    return false;
  }
  if (element.localName === 'label' && !element.contains((element as HTMLLabelElement).control)) return false;
  // What lies in a label, or in a node that lends it a margin, is pressed through that.
  const around = closest(parent, actsAsControl);
  return (
    !around || !(around.element.localName === 'label' || around.node?.props.hitSlop || around.node?.props.minTouchSize)
  );
}

/** `control` if it is meant to be pressed, whether or not it can be just now. */
export type Standing = 'control' | 'other';

function standingOf(part: Part): Standing | undefined {
  const { node, stage, element, parent } = part;
  if (node) return isControl(part.role) ? 'control' : 'other';
  if (!stage || !parent || element.matches(CANVAS)) return;
  if (element.matches(PART)) return part === stage && part.texts.length ? 'other' : undefined;
  if (isPlainControl(part)) return 'control';
  // Text in the flow of a node or a control is that one's own.
  const standsAlone = parent === stage || isOutOfFlow(part);
  return standsAlone && !element.matches('svg') && element.textContent.trim() ? 'other' : undefined;
}

export const subjectsIn = (parts: Part[]): Map<Part, Standing> =>
  new Map(
    parts.flatMap((part): [Part, Standing][] => {
      const standing = standingOf(part);
      return standing ? [[part, standing]] : [];
    }),
  );
