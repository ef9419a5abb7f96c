import { multiply, relativeTo, toOuter, type Box } from '../../core/box.ts';
import type { Vec2, Viewport } from '../../core/geometry.ts';
import { nodeTarget, type Target } from '../../core/hit/layers.ts';
import { winnerAt } from '../../core/hit/rule.ts';
import { isControl, takesInput } from '../../core/hit/touch.ts';
import { checkArguments } from '../../core/validate/arguments.ts';
import { receiverOf, stackAt, winnerIn } from '../input/hit/stack.ts';
import { canvasBox, hasLayout, measureTogether, screenBox, sizeOf, styleOf } from '../measure/boxes.ts';
import { canvasOnPage } from '../measure/page-clues.ts';
import type { Predictor } from '../measure/predict.ts';
import { revealIn } from '../measure/reveal.ts';
import { borrowerOf, effectiveRole, standingOf } from '../measure/standing.ts';
import { isWithin } from '../measure/survey.ts';
import { targetsIn } from '../measure/targets.ts';
import { assumedPredictor, lacksLayout } from '../measure/without-layout.ts';
import { isInside, outermost, pathOf } from '../node/ancestry.ts';
import { CANVAS, NODE, part, STAGE } from '../node/parts.ts';
import { propsOn, recordOf, type NodeRecord } from '../node/record.ts';
import { roleOf } from '../node/roles.ts';
import { fitHitboxes } from '../observe/hitboxes.ts';
import { nodeOf, predictorFor, prepareQuery } from './rects.ts';

/** The node that input on an element belongs to: the nearest that takes input, or that holds the HTML that does. */
function takerOf(element: Element): HTMLElement | undefined {
  const taker = pathOf(element).find((at) => takesInput(roleOf(at)) && (recordOf(at) || isControl(roleOf(at))));
  return pathOf(taker ?? element).find((at) => at.matches(NODE));
}

const propsBy =
  (boxOf: Predictor) =>
  (node: NodeRecord): NodeRecord['props'] =>
    propsOn(node, boxOf(node).screen);

/** Where any element would be. What is not a node stays where it is now in the nearest node or stage. */
function elementBoxes(boxOf: Predictor): (element: Element) => Box {
  return (element) => {
    const frame = pathOf(element).find((at) => at.matches(`${NODE},${STAGE}`) && (at.matches(STAGE) || recordOf(at)));
    if (!frame) return screenBox(element);
    const predicted = boxOf(recordOf(frame) ?? recordOf(frame.parentElement));
    if (frame === element) return predicted;
    const local = relativeTo(screenBox(frame), screenBox(element));
    const box = { ...local, ...multiply(predicted, local) };
    if (!element.matches(`${part('clip')},${part('hug')}`)) return box;
    // A control's clip is as large as the control, on any screen.
    const [width, height] = sizeOf(frame);
    return { ...box, width: box.width + predicted.width - width, height: box.height + predicted.height - height };
  };
}

/** Without layout there are only the nodes, in the order of the document. */
function* nodeTargetsIn(root: Element, boxOf: Predictor): Generator<Target<HTMLElement>> {
  for (const element of [root, ...root.querySelectorAll(NODE)].reverse()) {
    const node = recordOf(element);
    const role = node && effectiveRole(node);
    if (!node || !takesInput(role) || styleOf(element).visibility === 'hidden') continue;
    if (
      pathOf(element)
        .map(recordOf)
        .some((above) => above && propsBy(boxOf)(above).hidden)
    )
      continue;
    const scope = { ...node, props: propsBy(boxOf)(node) };
    const target = nodeTarget(node.element!, boxOf(node), role!, scope, 'touch', clipsAround(element, boxOf));
    yield { ...target, kind: standingOf(element, role)! };
  }
}

function* clipsAround(element: Element, boxOf: Predictor): Generator<Box> {
  for (const above of pathOf(element).slice(1).map(recordOf)) {
    if (above?.props.clip || above?.kind === 'scroll') yield boxOf(above);
  }
}

/** The browser has no answer for another screen, or for a point scrolled out of the window. */
function receiverByGeometry(element: Element, point: Vec2, predictor: Predictor | undefined): Element | undefined {
  const root = outermost(element, `${CANVAS},${NODE}`) ?? (element as HTMLElement);
  if (!hasLayout(root)) {
    const layer = predictor && winnerAt(point, nodeTargetsIn(root, predictor), isInside);
    return layer && receiverFor(layer.target.owner, layer.kind);
  }
  const targets = targetsIn(root, 'touch', predictor && elementBoxes(predictor), predictor && propsBy(predictor));
  const hideAgain = predictor && revealIn(root, propsBy(predictor));
  const layer = winnerAt(point, targets, isWithin);
  hideAgain?.();
  return layer && receiverFor(layer.target.part.element, layer.kind);
}

const receiverFor = (element: Element, kind: string): Element =>
  (kind === 'margin' && borrowerOf(recordOf(element)!)) || element;

function receiverOnPage(element: Element, point: Vec2): Element | undefined {
  fitHitboxes(element);
  const stack = stackAt(element, point);
  if (!stack.length) return receiverByGeometry(element, point, undefined);
  const winner = winnerIn(stack, point, 'touch');
  return winner && receiverOf(winner);
}

/** The deepest node in `element` that would take a finger at a point in canvas units, or `null`. */
export function getChildAtPoint(element: Element, point: Vec2, viewport?: Viewport): HTMLElement | null {
  prepareQuery(element);
  checkArguments({ point });
  const node = lacksLayout() ? recordOf(element) : undefined;
  const predictor = viewport ? predictorFor(element, viewport) : node && assumedPredictor(node);
  const receiver = measureTogether(() =>
    predictor
      ? receiverByGeometry(element, toOuter(predictor(canvasOnPage(nodeOf(element))), point), predictor)
      : receiverOnPage(element, toOuter(canvasBox(element), point)),
  );
  const taker = receiver && takerOf(receiver);
  return taker && isInside(taker, element) ? taker : null;
}
