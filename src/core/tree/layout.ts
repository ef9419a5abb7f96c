import { boxBounds, boxCorners, ownRect, uprightBox, type Box } from '../box.ts';
import { boundsOf, type Viewport } from '../geometry.ts';
import { nodeTarget, type Target } from '../hit/layers.ts';
import { winnerAt } from '../hit/rule.ts';
import { inputArea, kindOf, takesInput, type PointerKind, type TouchScope } from '../hit/touch.ts';
import { checkViewport } from '../placement/check-screen.ts';
import { stageBox } from '../placement/scale.ts';
import { checkArguments } from '../validate/arguments.ts';
import { throwFault } from '../validate/messages.ts';
import { readBox } from './box-list.ts';
import { placeTree } from './place-tree.ts';
import { indexOfName, readTree, rolesIn, type FlatTree } from './read-tree.ts';
import type { Layout, LayoutOptions, LayoutTree, ResolvedNode } from './types.ts';

function scaleBox({ a, b, c, d, e, f, width, height }: Box, scale: number): Box {
  return { a: a * scale, b: b * scale, c: c * scale, d: d * scale, e: e * scale, f: f * scale, width, height };
}

const scratch = {} as Box;

function layOut(treeOn: (screen: Viewport) => FlatTree, viewport: Viewport, options: LayoutOptions): Layout {
  const screen = checkViewport(viewport, throwFault);
  const tree = treeOn(screen);
  const { nodes, parents } = tree;
  const stage = stageBox(screen, tree.canvas);
  const boxes = placeTree(tree, uprightBox(ownRect(stage)), options);
  // An empty viewport has scale 0, at which a minimum in screen px means nothing.
  const scale = stage.a || 1;
  const onScreen = (index: number): Box => scaleBox(readBox(boxes, index), scale);
  const scopeOf = (index: number): TouchScope => ({ props: nodes[index]!, canvas: { props: tree.canvas } });

  function resolve(index: number): ResolvedNode {
    const box = readBox(boxes, index, scratch);
    const role = rolesIn(tree)[index]!;
    const corners = boxCorners(box);
    const area = takesInput(role) && inputArea(onScreen(index), role, scopeOf(index), 'touch');
    const touchRect = area ? boxBounds(box, area) : null;
    const node = { name: nodes[index]!.name, drawRect: boundsOf(corners), touchRect, corners };
    return role === 'none' && tree.hidden![index] ? { ...node, hidden: true } : node;
  }
  let all: readonly ResolvedNode[] | undefined;
  let listed: ResolvedNode[] | undefined;
  const some = new Map<number, ResolvedNode>();
  const nodeOf = (index: number): ResolvedNode =>
    all?.[index] ?? some.get(index) ?? some.set(index, resolve(index)).get(index)!;

  function* ancestorsOf(index: number): Generator<number> {
    for (let above = parents[index]!; above >= 0; above = parents[above]!) yield above;
  }

  function* clipsOf(index: number): Generator<Box> {
    for (const above of ancestorsOf(index)) if (nodes[above]!.clip) yield onScreen(above);
  }

  function* targetsFor(pointer: PointerKind): Generator<Target<number>> {
    const roles = rolesIn(tree);
    for (let index = nodes.length - 1; index >= 0; index--) {
      const role = roles[index]!;
      if (takesInput(role)) yield nodeTarget(index, onScreen(index), role, scopeOf(index), pointer, clipsOf(index));
    }
  }

  return {
    get nodes() {
      all ??= nodes.map((_, index) => (some.size && some.get(index)) || resolve(index));
      // A copy, which the caller may sort. V8 reads a frozen array at half the speed.
      return (listed ??= all.slice());
    },
    get: (name) => nodeOf(indexOfName(tree, name)),
    nodeAt(point, pointer = 'touch') {
      checkArguments({ point: point ?? NaN });
      const isInside = (inner: number, outer: number): boolean => [...ancestorsOf(inner)].includes(outer);
      const winner = winnerAt([point[0] * scale, point[1] * scale], targetsFor(kindOf(pointer)), isInside);
      return winner ? nodeOf(winner.target.owner) : null;
    },
    resized: (next) => layOut(treeOn, next, options),
  };
}

/** Resolves a whole tree of anchored nodes, up to 1,000 levels deep, with no browser. */
export function resolveLayout(tree: LayoutTree, viewport: Viewport, options: LayoutOptions = {}): Layout {
  return layOut(readTree(tree), viewport, options);
}
