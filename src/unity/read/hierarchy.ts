import { ImportError, RESTORE } from '../error.ts';
import { entityOf, isTransform, type Entity, type Prefab } from './entity.ts';
import { flagOf, listOf, numberOf, textOf, type Fields } from './fields.ts';
import { checkDepth } from './limits.ts';
import { MISSING_PREFAB } from './prefabs.ts';
import type { ComponentKind } from './scripts.ts';

export interface GameObject {
  name: string;
  /** The names from the top of the file down to it, joined by `/`. */
  path: string;
  isActive: boolean;
  /** False for a plain Transform. */
  hasRect: boolean;
  transform: Fields;
  components: Entity[];
  /** The prefab that it is a use of, and then those that that is a variant of. */
  prefabs: Prefab[];
  parent: GameObject | undefined;
  children: GameObject[];
}

export interface Hierarchy {
  roots: GameObject[];
  /** Prefabs of UI that could not be found, and where each belongs. */
  missing: { name: string; parent: GameObject | undefined }[];
}

export const isEnabled = ({ fields }: Entity): boolean => flagOf(fields.m_Enabled, true);

/** An object's first enabled component of one of these kinds. */
export const componentOf = ({ components }: GameObject, ...kinds: ComponentKind[]): Entity | undefined =>
  components.find((component) => kinds.includes(component.kind as ComponentKind) && isEnabled(component));

/** The object that a reference leads to, be it to the object or to one of its components. */
export const objectAt = (reference: unknown): GameObject | undefined => entityOf(reference)?.owner;

/** An object and all above it, nearest first. */
export function ancestryOf(object: GameObject | undefined): GameObject[] {
  const ancestry: GameObject[] = [];
  for (let step = object; step; step = step.parent) ancestry.push(step);
  return ancestry;
}

/** An object's Canvas, enabled or not. */
export const canvasOf = ({ components }: GameObject): Entity | undefined =>
  components.find(({ kind }) => kind === 'Canvas');

const WORLD_SPACE = 2;

/** Whether it is an outermost canvas that fills the screen. Unity sets its rect, whatever was saved. */
export function fillsScreen(object: GameObject): boolean {
  const canvas = canvasOf(object);
  return !!canvas && numberOf(canvas.fields.m_RenderMode) !== WORLD_SPACE && !ancestryOf(object.parent).some(canvasOf);
}

/** An object and all beneath it, parents first. */
export function subtreeOf(object: GameObject, found: GameObject[] = []): GameObject[] {
  found.push(object);
  for (const child of object.children) subtreeOf(child, found);
  return found;
}

function groupBy(entities: Entity[], field: string): Map<Entity | undefined, Entity[]> {
  const groups = new Map<Entity | undefined, Entity[]>();
  for (const entity of entities) {
    const key = entityOf(entity.fields[field]);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(entity);
  }
  return groups;
}

/** Those that the parent lists, with those that an instance added put in at their own places. */
function inOrder(children: Entity[], list: unknown): Entity[] {
  const unlisted = new Set(children);
  const listed = listOf(list).filter((child): child is Entity => unlisted.delete(child as Entity));
  const placeOf = ({ fields }: Entity): number => numberOf(fields.m_RootOrder, Number.MAX_SAFE_INTEGER);
  for (const child of [...unlisted].sort((a, b) => placeOf(a) - placeOf(b))) listed.splice(placeOf(child), 0, child);
  return listed;
}

export function buildHierarchy(entities: Entity[]): Hierarchy {
  const transforms = entities.filter(isTransform);
  const childrenOf = groupBy(transforms, 'm_Father');
  const componentsOf = groupBy(
    entities.filter((entity) => !isTransform(entity) && !entity.isRemoved),
    'm_GameObject',
  );
  const unreached = new Set(transforms);

  function build(transform: Entity, parent: GameObject | undefined, depth: number): GameObject[] {
    unreached.delete(transform);
    const entity = entityOf(transform.fields.m_GameObject);
    if (!entity) throw new ImportError(`The file is cut off or damaged: a transform has no GameObject. ${RESTORE}`);
    const name = textOf(entity.fields.m_Name);
    checkDepth(`"${name}"`, depth);
    const step = name || '(no name)';
    const object: GameObject = {
      name,
      path: parent ? `${parent.path}/${step}` : step,
      isActive: flagOf(entity.fields.m_IsActive, true),
      hasRect: transform.kind === 'RectTransform',
      transform: transform.fields,
      components: componentsOf.get(entity) ?? [],
      prefabs: transform.prefabs,
      parent,
      children: [],
    };
    const children = inOrder(childrenOf.get(transform) ?? [], transform.fields.m_Children);
    object.children = children.flatMap((child) => build(child, object, depth + 1));
    if (entity.isRemoved) return [];
    for (const part of [entity, transform, ...object.components]) part.owner = object;
    return [object];
  }

  const sceneRoots = entities.find(({ kind }) => kind === 'SceneRoots')?.fields.m_Roots;
  const roots = inOrder(childrenOf.get(undefined) ?? [], sceneRoots).flatMap((root) => build(root, undefined, 1));
  if (unreached.size) throw new ImportError(`The file is damaged: an object is its own ancestor. ${RESTORE}`);

  const missing = entities
    .filter(({ kind }) => kind === MISSING_PREFAB)
    .filter(({ fields }) => fields.isUi || objectAt(fields.m_Father)?.hasRect)
    .map(({ fields }) => ({ name: textOf(fields.name), parent: objectAt(fields.m_Father) }));
  return { roots, missing };
}
