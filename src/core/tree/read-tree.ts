import { caseFor, mapCases, questionsOf } from '../adapt/cases.ts';
import { answersOf } from '../adapt/conditions.ts';
import { mirrored } from '../adapt/mirror.ts';
import { casesOf } from '../adapt/read-cases.ts';
import { isNodeOverride, isScalingOverride } from '../adapt/when.ts';
import type { Viewport } from '../geometry.ts';
import { touchRole, type TouchRole } from '../hit/touch.ts';
import { checkScaling, SCALING_RULES } from '../placement/check-screen.ts';
import { placementOf } from '../placement/read.ts';
import { fail, show } from '../validate/messages.ts';
import { isNumberPerPointer } from '../validate/rules.ts';
import { checkNode } from './check-node.ts';
import { createPacked, pack, type PackedPlacements } from './packed-placements.ts';
import type { LayoutNode, LayoutTree } from './types.ts';

/** A checked tree, with its nodes in paint order and their props as they are on one kind of screen. */
export interface FlatTree {
  canvas: LayoutTree;
  nodes: LayoutNode[];
  /** The caller's own objects. */
  given: LayoutNode[];
  /** The index of each node's parent, or -1 at the top. */
  parents: number[];
  placements: PackedPlacements;
  /** Worked out when first needed, as many callers want only one rect. */
  roles?: TouchRole[];
  hidden?: boolean[];
  indexByName?: Map<string | undefined, number>;
}

/** Well inside every engine's call stack. */
const MAX_DEPTH = 1000;

function flatten(canvas: LayoutTree): Pick<FlatTree, 'nodes' | 'parents'> {
  const nodes: LayoutNode[] = [];
  const parents: number[] = [];
  const path: LayoutNode[] = [];
  const visit = ({ name, children }: LayoutTree | LayoutNode, parent: number): void => {
    if (!Array.isArray(children)) fail(name, `children is ${show(children)}. Use a list of nodes`);
    for (const node of children as LayoutNode[]) {
      if (typeof node !== 'object' || !node) fail(name, `a child is ${show(node)}. Leave it out of children`);
      if (Array.isArray(node)) fail(name, 'a child is a list. Spread it into children');
      nodes.push(node);
      parents.push(parent);
      if (!node.children || (Array.isArray(node.children) && !node.children.length)) continue;
      if (path.includes(node)) {
        fail(node.name, 'the tree has a cycle: this node is inside itself. Remove it from its own children');
      }
      if (path.push(node) >= MAX_DEPTH) {
        fail(node.name, `the tree is deeper than the depth limit of ${MAX_DEPTH} levels. Flatten it`);
      }
      visit(node, nodes.length - 1);
      path.pop();
    }
  };
  if (canvas.children) visit(canvas, -1);
  return { nodes, parents };
}

function checkCanvas(canvas: LayoutTree): void {
  checkScaling(canvas, { ...SCALING_RULES, minTouchSize: isNumberPerPointer });
}

function packTree(tree: Omit<FlatTree, 'placements'>, check?: typeof checkNode): FlatTree {
  const placements = createPacked(tree.nodes.length);
  tree.nodes.forEach((node, index) => {
    check?.(node);
    pack(placements, index, placementOf(node));
  });
  return { ...tree, placements };
}

/** Checks and reads a whole tree, and returns it for any screen. A bad one is refused before any node is measured. */
export function readTree(canvas: LayoutTree): (screen: Viewport) => FlatTree {
  if (typeof canvas !== 'object' || !canvas || Array.isArray(canvas))
    fail('', `the tree is ${show(canvas)}. Use an object with children`);
  const canvases = casesOf(canvas, isScalingOverride, checkCanvas);
  const { nodes: given, parents } = flatten(canvas);
  if (!canvas.when && !canvas.mirror && !given.some((node) => node.when || node.mirror)) {
    const tree = packTree({ canvas, nodes: given, given, parents }, checkNode);
    return () => tree;
  }

  const mirrorsInside: boolean[] = [];
  const nodeCases = given.map((node, index) => {
    const isMirrored = mirrorsInside[parents[index]!] ?? !!canvas.mirror;
    mirrorsInside.push(node.mirror ?? isMirrored);
    const cases = casesOf(node, isNodeOverride, checkNode);
    return isMirrored ? mapCases(cases, mirrored) : cases;
  });
  const questions = [...new Set([canvases, ...nodeCases].flatMap(questionsOf))];
  const trees = new Map<string, FlatTree>();
  return (screen) => {
    const answers = answersOf(screen);
    const kind = questions.map(answers).join();
    if (!trees.has(kind)) {
      const nodes = nodeCases.map((cases) => caseFor(cases, answers));
      trees.set(kind, packTree({ canvas: caseFor(canvases, answers), nodes, given, parents }));
    }
    return trees.get(kind)!;
  };
}

export function rolesIn(tree: FlatTree): TouchRole[] {
  if (tree.roles) return tree.roles;
  const roles: TouchRole[] = [];
  const hidden: boolean[] = [];
  tree.nodes.forEach((node, index) => {
    const parent = tree.parents[index]!;
    hidden.push(!!node.hidden || (parent >= 0 && hidden[parent]!));
    roles.push(node.hidden || roles[parent] === 'none' ? 'none' : touchRole(node));
  });
  tree.hidden = hidden;
  return (tree.roles = roles);
}

/** Stands for a name that more than one node has. */
const AMBIGUOUS = -1;

export function indexOfName(tree: FlatTree, name: string): number {
  if (!tree.indexByName) {
    const indexes = (tree.indexByName = new Map());
    tree.nodes.forEach((node, index) => indexes.set(node.name, indexes.has(node.name) ? AMBIGUOUS : index));
  }
  const index = tree.indexByName.get(name);
  if (index === undefined || index === AMBIGUOUS) {
    fail('', `${index ? 'more than one' : 'no'} node is named ${show(name)}. Give that name to one node`);
  }
  return index;
}
