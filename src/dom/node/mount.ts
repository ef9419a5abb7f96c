import type { TouchRole } from '../../core/hit/touch.ts';
import { SCALING_KEYS } from '../../core/validate/screen.ts';
import { cancelGesturesOf, keepFromScrolling } from '../input/gestures/pointer.ts';
import { joinSession, leaveSession } from '../input/listeners.ts';
import { refit, refitControls } from '../observe/hitboxes.ts';
import { observeSize, unobserveSize } from '../observe/resize.ts';
import { fitStagesIn, fitTopLayer, refitCanvases } from '../observe/stage.ts';
import { noteCommit } from '../observe/watch.ts';
import { pans } from './gesture-props.ts';
import { setRecord, type NodeOptions, type NodeRecord, type Traits } from './record.ts';

export function mountNode(node: NodeRecord, element: HTMLElement): void {
  const root = element.getRootNode() as ShadowRoot;
  node.element = element;
  node.root = root.host?.localName ? root : element.ownerDocument;
  setRecord(element, node);
  joinSession(node.root);
  if (node.kind !== 'canvas') return;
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

type Props = NodeRecord['props'];

/** What stages, hitboxes and clips are fitted to. A clip copies a minimum height, which a class or a style may give. */
function fitOf(props: Props): string {
  const keys = ['hitSlop', 'minTouchSize', 'scale', 'disabled', ...SCALING_KEYS] as const;
  const clip = props.clip && [props.minHeight, props.className, props.style?.minHeight];
  return JSON.stringify([keys.map((key) => props[key]), !props.hitShape, clip]);
}

/** Lets the page know of a render, now that it is committed. */
export function commitNode(node: NodeRecord, props: NodeOptions, traits: Traits, role: TouchRole): void {
  const { props: before, element, root } = node;
  node.props = props;
  node.traits = traits;
  node.role = role;
  if (!root) return;
  if (props.as === 'dialog' || 'popover' in props) observeSize(element!, fitTopLayer);
  if (role === 'control') observeSize(element!, refitControls);
  if (pans(props)) element!.addEventListener('touchmove', keepFromScrolling);
  if (before === props) return;
  if (props.disabled && !before.disabled) cancelGesturesOf(node);
  const isCanvas = node.kind === 'canvas';
  if ((isCanvas || role === 'control') && fitOf(before) !== fitOf(props)) {
    if (isCanvas) fitStagesIn(element!);
    refit(element);
  }
  if (process.env.NODE_ENV !== 'production') noteCommit();
}
