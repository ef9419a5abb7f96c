/* What a mend can change: all the nodes that one piece of source has made, as far as the page can tell. */
import { mergeProps } from '../../core/adapt/merge-props.ts';
import { isNodeOverride } from '../../core/adapt/when.ts';
import { canvasAround } from '../../dom/measure/screen.ts';
import { flowAround } from '../../dom/node/flow.ts';
import { CANVAS, NODE } from '../../dom/node/parts.ts';
import { recordOf, type NodeRecord } from '../../dom/node/record.ts';
import { sceneIn } from '../audit/scene-root.ts';
import { keyNodes, labelOf } from '../audit/survey/labels.ts';
import { componentOf } from '../inspector/subject.ts';
import { isSame, type Props } from './props.ts';

/** The way to find some nodes again, after they have been remounted too. */
export interface Address {
  name: string;
  /** Set for nodes that have no name. */
  keys?: string[] | undefined;
}

export interface Target extends Address {
  id: string;
  component: string;
  /** How many nodes it stands for. */
  count: number;
  /** What their conditions are about. With none, it is the window. */
  canvases: (Element | undefined)[];
  /** The props of the first. */
  props: Props;
  /** The props that differ from node to node, or from screen to screen. Code sets them, so no one value can be pasted. */
  varying: Set<string>;
  /** The props that a `RectOverrides` sets. */
  overridden: string[];
}

/** The nodes and canvases in an element, itself included. */
const recordsIn = (root: Element): NodeRecord[] => [root, ...sceneIn(root)].flatMap((each) => recordOf(each) ?? []);

const nameOf = ({ given: { name } }: NodeRecord): string => (name ? `${name}` : '');

function keysIn(root: Element): Map<Element, string> {
  const canvases = recordsIn(root).filter(({ kind }) => kind === 'canvas');
  return new Map([...keyNodes(root), ...canvases.map(({ element }, index) => [element!, `canvas ${index}`] as const)]);
}

export function recordsAt(root: Element, { name, keys }: Address): NodeRecord[] {
  if (!keys) return recordsIn(root).filter((node) => nameOf(node) === name);
  return [...keysIn(root)].flatMap(([element, key]) => (keys.includes(key) && recordOf(element)) || []);
}

const layoutOf = ({ given }: NodeRecord): unknown =>
  Object.entries(given).filter(([key]) => isNodeOverride(key) || /^(as|className|when)$/.test(key));

/** Children of one container that are written alike are taken for a list, and so is what is alike in each of them. */
function areTwins(one: NodeRecord, other: NodeRecord): boolean {
  if (one === other) return true;
  if (!one.parent || !other.parent || one.kind !== other.kind || nameOf(one) !== nameOf(other)) return false;
  if (!isSame(layoutOf(one), layoutOf(other))) return false;
  return one.parent === other.parent ? !!flowAround(one) : areTwins(one.parent, other.parent);
}

export interface Targets {
  /** That of a node or a canvas. There is none if nodes of different kinds share its name. */
  of(element: Element): Target | undefined;
  /** Notes which of a target's props are not, on the page now, what they first were. */
  recheck(target: Target): void;
}

/** Call it before anything is tried. The edits that nodes have then, such as the inspector's, count as their own props. */
export function createTargets(root: Element): Targets {
  const edits = new Map(recordsIn(root).map((node) => [node, node.edits]));
  const propsOf = (node: NodeRecord): Props => ({
    ...mergeProps(node.overridden, edits.get(node) ? [edits.get(node)!] : []),
  });
  const byId = new Map<string, Target>();
  const byElement = new WeakMap<Element, Target | undefined>();

  function recheck(target: Target): void {
    for (const props of recordsAt(root, target).map(propsOf)) {
      for (const key of Object.keys({ ...props, ...target.props })) {
        if (!isSame(props[key], target.props[key])) target.varying.add(key);
      }
    }
  }

  function addressOf(node: NodeRecord): Address {
    if (nameOf(node)) return { name: nameOf(node) };
    const twins = recordsIn(root).filter((other) => areTwins(node, other));
    const keys = keysIn(root);
    const name = node.kind === 'canvas' ? '<RectCanvas>' : labelOf(twins[0]!.element!);
    return { name, keys: twins.map(({ element }) => keys.get(element!)!) };
  }

  function create(element: Element): Target | undefined {
    const node = recordOf(element);
    if (!node || !element.matches(`${NODE},${CANVAS}`) || !recordsIn(root).includes(node)) return;
    const address = addressOf(node);
    const id = JSON.stringify(address.keys ?? address.name);
    if (byId.has(id)) return byId.get(id);
    const nodes = recordsAt(root, address);
    const component = componentOf(node);
    if (nodes.some((other) => componentOf(other) !== component)) return;
    const [given, overridden]: [Props, Props] = [{ ...node.given }, { ...node.overridden }];
    const target: Target = {
      ...address,
      id,
      component,
      count: nodes.length,
      canvases: [...new Set(nodes.map((each) => canvasAround(each.element!)))],
      props: propsOf(nodes[0]!),
      varying: new Set(),
      overridden: Object.keys(overridden).filter((key) => !isSame(overridden[key], given[key])),
    };
    recheck(target);
    byId.set(id, target);
    return target;
  }

  return {
    of: (element) => (byElement.has(element) ? byElement : byElement.set(element, create(element))).get(element),
    recheck,
  };
}
