import type { Vec2 } from 'rectnode/core';
import { createRandom, type Random } from '../../test/support/random.ts';

/** Every contender is given these same fields for every node. */
export interface Fields {
  anchorMin: Vec2;
  anchorMax: Vec2;
  pivot: Vec2;
  anchoredPosition: Vec2;
  sizeDelta: Vec2;
}

export interface TreeNode {
  name: string;
  fields: Fields;
  children: TreeNode[];
}

export const FILL: Fields = {
  anchorMin: [0, 0],
  anchorMax: [1, 1],
  pivot: [0.5, 0.5],
  anchoredPosition: [0, 0],
  sizeDelta: [0, 0],
};

/** Half the axes stretch. The ranges keep every size above zero, where the contenders would differ. */
function randomAxis(random: Random) {
  const pivot = random.pick([0, 0.5, 1]);
  const position = random.integer(-20, 20);
  if (random.chance(0.5)) {
    return {
      min: random.pick([0, 0.1, 0.25]),
      max: random.pick([0.75, 0.9, 1]),
      pivot,
      position,
      size: random.integer(-4, 8),
    };
  }
  const anchor = random.pick([0, 0.25, 0.5, 1]);
  return { min: anchor, max: anchor, pivot, position, size: random.integer(80, 200) };
}

function randomFields(random: Random): Fields {
  const [x, y] = [randomAxis(random), randomAxis(random)];
  return {
    anchorMin: [x.min, y.min],
    anchorMax: [x.max, y.max],
    pivot: [x.pivot, y.pivot],
    anchoredPosition: [x.position, y.position],
    sizeDelta: [x.size, y.size],
  };
}

/** Ten children to a node: 4 levels below the root make 11,111 nodes, and 3 make 1,111. */
export function seededTree(levels: number): TreeNode {
  const random = createRandom(1);
  let count = 0;
  const grow = (fields: Fields, below: number): TreeNode => ({
    name: `n${count++}`,
    fields,
    children: below === 0 ? [] : Array.from({ length: 10 }, () => grow(randomFields(random), below - 1)),
  });
  return grow(FILL, levels);
}

export function flatten(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(flatten)];
}

/** Every twentieth leaf: 500 of the large tree. */
export function controlsOf(tree: TreeNode): Set<TreeNode> {
  const leaves = flatten(tree).filter(({ children }) => children.length === 0);
  return new Set(leaves.filter((_, index) => index % 20 === 0));
}
