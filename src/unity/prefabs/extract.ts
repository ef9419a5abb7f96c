/** Each prefab that is used more than once, as one component. */
import { isDraft, type Component, type Draft } from '../draft.ts';
import type { Prefab } from '../read/entity.ts';
import { templateOf } from './template.ts';

/** Gathers the elements that are uses of prefabs, each with how deep its own content goes. Returns that of `draft`. */
function findUses(draft: Draft, heights: Map<Draft, number>): number {
  let height = 0;
  for (const child of draft.children?.filter(isDraft) ?? []) height = Math.max(height, 1 + findUses(child, heights));
  if (draft.prefabs?.length) heights.set(draft, height);
  return height;
}

interface Group {
  prefab: Prefab;
  uses: Draft[];
  height: number;
}

/** A variant that is used only once counts as a use of what it is a variant of. Uses must be the same kind of element. */
function groupUses(heights: Map<Draft, number>): Group[] {
  const counts = new Map<Prefab, number>();
  for (const prefab of [...heights.keys()].flatMap((use) => use.prefabs!))
    counts.set(prefab, (counts.get(prefab) ?? 0) + 1);
  const groups = new Map<Prefab, Map<string, Group>>();
  for (const [use, height] of heights) {
    const prefab = use.prefabs!.find((one) => counts.get(one)! > 1);
    if (!prefab) continue;
    const kinds = groups.get(prefab) ?? groups.set(prefab, new Map()).get(prefab)!;
    const kind = `${use.tag} ${use.props?.as}`;
    const group = kinds.get(kind) ?? kinds.set(kind, { prefab, uses: [], height: 0 }).get(kind)!;
    group.uses.push(use);
    group.height = Math.max(group.height, height);
  }
  return [...groups.values()].flatMap((kinds) => [...kinds.values()]).filter(({ uses }) => uses.length > 1);
}

/** Returns the new components, outermost first, and turns each use into an element of its component. */
export function extractPrefabs(components: Component[], nameFor: (prefab: Prefab) => string): Component[] {
  const heights = new Map<Draft, number>();
  for (const { element } of components) findUses(element, heights);
  const innermostFirst = groupUses(heights).sort((a, b) => a.height - b.height);
  const extracted = innermostFirst.map(({ prefab, uses }) => {
    const { component, elements } = templateOf(nameFor(prefab), uses);
    for (const [i, use] of uses.entries()) Object.assign(use, elements[i]);
    return { ...component, doc: `The prefab ${prefab.name}.` };
  });
  return extracted.reverse();
}
