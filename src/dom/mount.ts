import { SCALING_KEYS } from '../core/placement/check-screen.ts';
import { cancelGesturesLostIn, cancelGesturesOf } from './input/gestures/node-changes.ts';
import { keepFromScrolling } from './input/gestures/pointer.ts';
import { joinSession, leaveSession } from './input/listeners.ts';
import { passTouch, passWheel } from './input/tap/touches.ts';
import { pans } from './node/gesture-props.ts';
import { MAY_RISE } from './node/parts.ts';
import { setRecord, setState, type NodeRecord, type NodeState } from './node/record.ts';
import { refit, refitControls } from './observe/hitboxes.ts';
import { observeSize, unobserveSize } from './observe/resize.ts';
import { fitStagesIn, fitTopLayer, refitCanvases } from './observe/stage.ts';
import { noteCommit } from './observe/watch.ts';

export function mountNode(node: NodeRecord, element: HTMLElement): void {
  const root = element.getRootNode() as ShadowRoot;
  node.element = element;
  node.root = root.host?.localName ? root : element.ownerDocument;
  setRecord(element, node);
  joinSession(node.root);
  if (node.kind !== 'canvas') return;
  node.onMount?.forEach((start) => start());
  node.onMount?.clear();
  fitStagesIn(element);
  observeSize(element, refitCanvases);
}

export function unmountNode(node: NodeRecord): void {
  const { root, element } = node;
  if (!root) return;
  node.root = undefined;
  cancelGesturesOf(node);
  for (const listener of [refitCanvases, refitControls, fitTopLayer]) unobserveSize(element!, listener);
  setRecord(element!, undefined);
  leaveSession(root);
}

/** What stages, hitboxes and clips are fitted to. A clip copies a minimum height, which a class or a style may give. */
function fitOf({ props, adaptation }: NodeState): string {
  const keys = ['hitSlop', 'minTouchSize', 'scale', 'disabled', ...SCALING_KEYS] as const;
  const clip = props.clip && [props.minHeight, props.className, props.style?.minHeight];
  return JSON.stringify([keys.map((key) => props[key]), !props.hitShape, clip, adaptation?.overrides]);
}

/** Lets the page know of a render, now that it is committed. `before` is what the render before it had made. */
export function commitNode(node: NodeRecord, state: NodeState, before: NodeState): void {
  if (node.root) cancelGesturesLostIn(state, node);
  setState(node, state);
  const { props, role, element, root } = node;
  if (!root) return;
  if (element!.matches(MAY_RISE)) observeSize(element!, fitTopLayer);
  if (role === 'control') observeSize(element!, refitControls);
  if (pans(props)) element!.addEventListener('touchmove', keepFromScrolling);
  if (props.touch === 'tap') {
    element!.addEventListener('wheel', passWheel, { passive: false });
    element!.addEventListener('touchmove', passTouch, { passive: false });
  }
  if (before.props === props) return;
  if (props.disabled && !before.props.disabled) cancelGesturesOf(node);
  const isCanvas = node.kind === 'canvas';
  if ((isCanvas || role === 'control') && fitOf(before) !== fitOf(state)) {
    if (isCanvas) fitStagesIn(element!);
    refit(element);
  }
  noteCommit();
}
