import type { Context } from '../context.ts';
import type { Part } from '../draft.ts';
import { shortestEdges } from '../layout/group.ts';
import { imageComponentOf } from '../looks/image.ts';
import { textComponentOf } from '../looks/text.ts';
import type { Entity } from '../read/entity.ts';
import { flagOf, quadOf } from '../read/fields.ts';
import { ancestryOf, canvasOf, componentOf, isEnabled, type GameObject } from '../read/hierarchy.ts';

export const graphicOf = (object: GameObject) => imageComponentOf(object) ?? textComponentOf(object);

const blocksRaycasts = (object: GameObject): boolean =>
  flagOf(componentOf(object, 'CanvasGroup')?.fields.m_BlocksRaycasts, true);

const ignoresParentGroups = (object: GameObject): boolean =>
  flagOf(componentOf(object, 'CanvasGroup')?.fields.m_IgnoreParentGroups);

/** The objects whose CanvasGroups count for this one. */
export function groupsOver(object: GameObject): GameObject[] {
  const ancestry = ancestryOf(object);
  return ancestry.slice(0, ancestry.findIndex(ignoresParentGroups) + 1 || undefined);
}

/** The game's own kind of raycaster is known by the fields that it inherits. A prefab is given its canvas later. */
function hasRaycaster(object: GameObject): boolean {
  const canvas = ancestryOf(object).find(canvasOf);
  const isRaycaster = ({ kind, fields }: Entity): boolean =>
    kind === 'GraphicRaycaster' || 'm_BlockingObjects' in fields;
  return !canvas || canvas.components.some((component) => isRaycaster(component) && isEnabled(component));
}

function isRaycastTarget(object: GameObject): boolean {
  const graphic = graphicOf(object);
  if (!graphic || !flagOf(graphic.fields.m_RaycastTarget, true)) return false;
  return groupsOver(object).every(blocksRaycasts) && hasRaycaster(object);
}

const holders = new WeakMap<GameObject, boolean>();

/** Whether a pointer can land on an object, or on anything in it. */
export function holdsRaycastTarget(object: GameObject): boolean {
  if (!holders.has(object)) holders.set(object, isRaycastTarget(object) || object.children.some(holdsRaycastTarget));
  return holders.get(object)!;
}

function isInControl({ parent }: GameObject, context: Context): boolean {
  return !!parent && (!!context.wiring.get(parent)?.isControl || isInControl(parent, context));
}

const NO_RAYCASTER = 'a canvas with no GraphicRaycaster (its controls take only keys: add one in Unity for taps)';

/** What input an object takes, from its graphic and its CanvasGroup. */
export function raycastPart(object: GameObject, context: Context): Part {
  const { isControl, scrolls } = context.wiring.get(object) ?? {};
  const takesInput = isControl || componentOf(object, 'ScrollRect', 'Scrollbar');
  const isUnheard = !!takesInput && !hasRaycaster(object);
  if (isUnheard) context.leave('setting', NO_RAYCASTER, ancestryOf(object).find(canvasOf));
  const isDeaf = !blocksRaycasts(object) || isUnheard;
  // `none` would pass input for all that is inside, even what ignores this group or has a raycaster of its own.
  if (isDeaf && !holdsRaycastTarget(object)) return { props: { touch: 'none' } };
  if (!isRaycastTarget(object) || scrolls) return {};
  const [left, bottom, right, top] = quadOf(graphicOf(object)!.fields.m_RaycastPadding);
  const hitSlop = shortestEdges({ top: -top, right: -right, bottom: -bottom, left: -left });
  if (hitSlop || isControl) return { props: { hitSlop } };
  // As a solid it would be a target of its own. It is part of the control, even where it sticks out.
  if (isInControl(object, context)) return { style: { pointerEvents: 'auto' } };
  return { props: { touch: 'solid' } };
}
