import { needsContent, toAxis, type Axis } from './axis.ts';
import { readBox, writeBox, type BoxList } from './box-list.ts';
import { childBox, type Box } from './box.ts';
import { checkNode } from './check-node.ts';
import { checkValues, fail } from './check.ts';
import type { Vec2 } from './geometry.ts';
import type { PlacementProps } from './placement.ts';
import { limit, RECT_RULES, resolveAxes } from './resolve.ts';

interface Branch<Node> extends PlacementProps {
  name?: string;
  children?: readonly Node[];
}

type Measure<Node> = (node: Node, room: Vec2) => Vec2 | undefined;

/** A tree's nodes in paint order. */
export interface PlacedTree<Node> {
  nodes: Node[];
  /** The index of each node's parent, or -1 at the top. */
  parents: number[];
  boxAt(index: number): Box;
}

/** Well inside every engine's call stack. */
const MAX_DEPTH = 1000;

/** Lists the nodes. It refuses a cyclic or too deep tree before any node is measured. */
function flatten<Node extends Branch<Node>>(top: readonly Node[]): { nodes: Node[]; parents: number[] } {
  const nodes: Node[] = [];
  const parents: number[] = [];
  const path: Node[] = [];
  const visit = (children: readonly Node[], parent: number): void => {
    for (const node of children) {
      nodes.push(node);
      parents.push(parent);
      if (!node.children?.length) continue;
      if (path.includes(node))
        fail(node, 'the tree has a cycle: this node is inside itself. Remove it from its own children');
      if (path.push(node) >= MAX_DEPTH)
        fail(node, `the tree is deeper than the depth limit of ${MAX_DEPTH} levels. Flatten it`);
      visit(node.children, nodes.length - 1);
      path.pop();
    }
  };
  visit(top, -1);
  return { nodes, parents };
}

const roomOn = (axis: Axis, length: number): number =>
  Math.max(0, limit(axis.sized ? axis.share * length + axis.delta : length - axis.insets, axis, length));

/** Checks and places every node of a tree, in the coordinates that `stage` maps to. */
export function placeTree<Node extends Branch<Node>>(
  top: readonly Node[],
  stage: Box,
  measure: Measure<Node> | undefined,
): PlacedTree<Node> {
  const { nodes, parents } = flatten(top);
  const boxes: BoxList = [];
  const boxAt = (index: number): Box => (index < 0 ? stage : readBox(boxes, index));
  // Every node is worked out in the same four objects.
  const x = toAxis({}, 0);
  const y = toAxis({}, 1);
  const rect = resolveAxes(stage, x, y, {});
  const box = childBox(stage, rect);

  let parent = stage;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index]!;
    checkNode(node);
    if (index && parents[index] !== parents[index - 1]) parent = boxAt(parents[index]!);
    toAxis(node, 0, x);
    toAxis(node, 1, y);
    let contentSize: Vec2 | undefined;
    if (measure && needsContent(x, y, node)) {
      contentSize = measure(node, [roomOn(x, parent.width), roomOn(y, parent.height)]) ?? undefined;
      checkValues({ name: node.name, contentSize }, RECT_RULES);
    }
    resolveAxes(parent, x, y, node, contentSize, rect);
    writeBox(boxes, index, childBox(parent, rect, x.pivot, y.pivot, node, box));
  }
  return { nodes, parents, boxAt };
}
