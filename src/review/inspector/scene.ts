import { boxBounds, boxContains, uprightBox, type Box } from '../../core/box.ts';
import { boundsOf, cornersOf, type Rect, type Vec2 } from '../../core/geometry.ts';
import type { TouchRole } from '../../core/hit/touch.ts';
import { canvasBox, hasLayout, measureTogether, screenBox } from '../../dom/measure/boxes.ts';
import { survey, type Part } from '../../dom/measure/survey.ts';
import { pathOf } from '../../dom/node/ancestry.ts';
import { CANVAS, NODE } from '../../dom/node/parts.ts';
import { recordOf, type NodeRecord } from '../../dom/node/record.ts';
import { CLIENT, clipBox } from '../scene/measure-part.ts';
import { heldConditions } from './draft.ts';
import { componentOf } from './subject.ts';

/** A node or a canvas, as it is drawn. */
export interface SceneNode {
  node: NodeRecord;
  parent: SceneNode | undefined;
  depth: number;
  label: string;
  role: TouchRole;
  /** To client px. Unset while it is hidden. */
  box: Box | undefined;
  /** The boxes that clip it. Nodes that are clipped alike share one array. */
  clips: readonly Box[];
}

/** What the inspector knows of a scene at one moment. */
export interface Scene {
  root: HTMLElement;
  /** In the order of the document. */
  nodes: readonly SceneNode[];
  /** In client px. */
  bounds: Rect;
  /** The first canvas's units, to client px. */
  stage: Box;
}

export const elementsIn = (root: Element): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(`${NODE},${CANVAS}`),
];

/** A node with no name goes by its kind and the start of its own text. */
function labelFor(node: NodeRecord): string {
  if (node.props.name) return node.props.name;
  const element = node.element!;
  const kind = element.localName === 'div' ? componentOf(node) : element.localName;
  const text = element.getAttribute('aria-label') ?? (element.querySelector(NODE) ? '' : element.textContent.trim());
  return text ? `${kind} “${text.length > 20 ? `${text.slice(0, 19)}…` : text}”` : kind;
}

export function readScene(root: HTMLElement): Scene {
  return measureTogether(() => {
    const parts = new Map(survey(root).map((part) => [part.element, part]));
    const clipBoxes = new Map<Part | undefined, Box[]>();
    const known = new Map<Element, SceneNode>();
    for (const element of elementsIn(root)) {
      const node = recordOf(element);
      if (!node) continue;
      const parent = known.get(pathOf(element).find((above) => known.has(above))!);
      const part = parts.get(element);
      const box = part && screenBox(element);
      const clipper = part?.clips.at(-1);
      const clips = clipBoxes.get(clipper) ?? part?.clips.map((clip) => clipBox(clip, CLIENT)) ?? [];
      clipBoxes.set(clipper, clips);
      const depth = parent ? parent.depth + 1 : 0;
      known.set(element, { node, parent, depth, label: labelFor(node), role: node.role, box, clips });
    }
    const nodes = [...known.values()];
    const shown = nodes.filter(({ box }) => box);
    const rects = [
      ...[...root.children].filter(hasLayout).map((child) => child.getBoundingClientRect()),
      ...shown.filter(({ parent }) => !parent).map(({ box }) => boxBounds(box!)),
    ];
    const bounds = boundsOf(rects.length ? rects.flatMap(cornersOf) : [[0, 0]]);
    return { root, nodes, bounds, stage: shown[0] ? canvasBox(shown[0].node.element!) : uprightBox(bounds) };
  });
}

/** A list that differs whenever the scene does. It is much cheaper to read than the scene. */
export function fingerprint(root: HTMLElement): unknown[] {
  return [...root.children, ...elementsIn(root)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const node = recordOf(element);
    return [element, node?.props, node?.adaptation && heldConditions(node).join(), x, y, width, height];
  });
}

/** The nodes drawn at a client point, whether or not they take input: the smallest first, then the topmost. */
export function nodesAt({ nodes }: Scene, point: Vec2): NodeRecord[] {
  const areaOf = ({ a, b, c, d, width, height }: Box): number => Math.round(Math.abs(a * d - b * c) * width * height);
  return nodes
    .filter(
      ({ node, box, clips }) => box && node.kind !== 'canvas' && [box, ...clips].every((at) => boxContains(at, point)),
    )
    .reverse()
    .sort((one, other) => areaOf(one.box!) - areaOf(other.box!))
    .map(({ node }) => node);
}
