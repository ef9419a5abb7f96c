import { scaleOf } from '../../core/box.ts';
import type { Sides, Vec2 } from '../../core/geometry.ts';
import { show } from '../../core/validate/messages.ts';
import { hasLayout, measureTogether, screenBox, sidesOf, styleOf } from '../measure/boxes.ts';
import { liveNode } from '../measure/screen.ts';
import { borrowerOf, showsMargin } from '../measure/standing.ts';
import { parentOf } from '../node/ancestry.ts';
import { FITTED, HITBOX, part } from '../node/parts.ts';
import { hitboxOf, hitboxOwner, isComponent, recordOf, type NodeRecord } from '../node/record.ts';
import { perDocument } from '../node/shared.ts';
import { warn } from '../node/warn.ts';
import { fittedHugStyle } from '../style/clip.ts';
import { firstHitboxStyle, hitboxInset, largestMinimum } from '../style/hitbox.ts';
import { scaleObserver, type ScaleObserver } from './scales.ts';

/* A minimum in screen px depends on a scale that CSS cannot see, so each hitbox is corrected from the page. */

/** Up to this many are fitted in the same frame. More wait until a resize settles, or a pointer needs them. */
const FEW = 64;
const SETTLE_MS = 100;

interface Fitting {
  /** Hitboxes to measure again, and elements all of whose hitboxes are. */
  stale: Set<Element>;
  waitsFor?: 'task' | 'calm' | undefined;
  timer?: ReturnType<typeof setTimeout>;
  scales?: ScaleObserver | undefined;
}

const fittingIn = perDocument('hitboxes', (): Fitting => ({ stale: new Set() }));

/** For a document whose last node has gone. */
export function stopFitting(document: Document): void {
  const fitting = fittingIn(document);
  fitting.scales?.stop();
  fitting.scales = undefined;
}

const isSmall = (node: NodeRecord, [width, height]: Vec2, [scaleX, scaleY]: Vec2 = [1, 1]): boolean =>
  Math.min(width * scaleX, height * scaleY) < largestMinimum(node);

/** A bare `div` is spared the read of its style. */
const isStyled = ({ props }: NodeRecord): boolean => !!(props.as ?? props.className ?? props.style);

/** A control that needs no margin is left alone, so `event.target` is the control and no pointer is examined. */
const needsNoMargin = (node: NodeRecord, size: Vec2, scale: Vec2 | undefined): boolean =>
  !node.props.hitSlop &&
  !node.props.hitShape &&
  !isSmall(node, size, scale) &&
  !/[1-9]/.test(styleOf(node.element!).borderRadius);

function planHugFit(element: HTMLElement): (() => void) | undefined {
  const hug = element.querySelector<HTMLElement>(`:scope>${part('hug')}`);
  if (!hug) return;
  const style = fittedHugStyle(
    sidesOf(element, 'padding-%'),
    sidesOf(element, 'border-%-width'),
    styleOf(element).minHeight,
  );
  return () => {
    Object.assign(hug.style, style);
    element.toggleAttribute(FITTED, true);
  };
}

/** A control's size, scale and border. Most are unscaled and have no border, which shows without reading any style. */
function measureControl(element: HTMLElement): [size: Vec2, scale?: Vec2, border?: Sides] {
  const { width, height } = element.getBoundingClientRect();
  const isPlain = width === element.clientWidth && height === element.clientHeight && width === element.offsetWidth;
  if (isPlain) return [[width, height]];
  const box = screenBox(element);
  return [[box.width, box.height], scaleOf(box), sidesOf(element, 'border-%-width')];
}

/** Reads what one hitbox needs, and returns the writing, so that many cost one layout. */
function planFit(hitbox: HTMLElement, node: NodeRecord): (() => void) | undefined {
  const { props } = node;
  const element = node.element!;
  const [size, scale, border] = measureControl(element);
  if (!size[0] && !hasLayout(element)) return;
  (fittingIn(element).scales ??= scaleObserver(refit)).observe(isComponent(props) ? element : parentOf(element));
  const borrower = borrowerOf(node);
  const cursor = borrower && styleOf(borrower).cursor;
  const isIdle = !borrower && needsNoMargin(node, size, scale);
  const inset = scale && !isIdle ? hitboxInset(node, scale, border) : firstHitboxStyle(node)?.inset;
  const fitHug = props.clip ? planHugFit(element) : undefined;
  if (
    process.env.NODE_ENV !== 'production' &&
    (props.hitSlop || (isStyled(node) && isSmall(node, size, scale))) &&
    !showsMargin(element)
  ) {
    const need = props.hitSlop ? `hitSlop is ${show(props.hitSlop)}` : 'it is smaller than minTouchSize';
    warn(props, `${need}, but the node's own CSS overflow cuts its margin off. Use the clip prop instead`);
  }
  return () => {
    const outer = hitbox.parentElement === element ? hitbox : hitbox.parentElement!;
    if (inset || cursor || hitbox.hasAttribute('style'))
      Object.assign(hitbox.style, { inset: inset ?? '', cursor: cursor ?? '' });
    if (isIdle || outer.hasAttribute('style')) outer.style.display = isIdle ? 'none' : '';
    fitHug?.();
  };
}

const hitboxesIn = (elements: Set<Element>): Set<Element> =>
  new Set([...elements].flatMap((at) => (at.matches(HITBOX) ? at : [...at.querySelectorAll(HITBOX)])));

/** Brings the stale hitboxes of a document up to date, and says whether there were any. */
export function fitHitboxes(within: Element): boolean {
  const fitting = fittingIn(within);
  const writes = measureTogether(() =>
    [...hitboxesIn(fitting.stale)].flatMap((hitbox) => {
      const node = hitboxOwner(hitbox);
      return (node && planFit(hitbox as HTMLElement, liveNode(node))) ?? [];
    }),
  );
  fitting.stale.clear();
  fitting.waitsFor = undefined;
  for (const write of writes) write();
  return writes.length > 0;
}

/** Has a hitbox measured again, or all that are in an element. It serves as a hitbox's ref too. */
export function refit(element: Element | null | undefined): void {
  if (!element) return;
  const fitting = fittingIn(element);
  const { stale, waitsFor } = fitting;
  stale.add(element);
  if (waitsFor === 'task') return;
  fitting.waitsFor = 'task';
  queueMicrotask(() => {
    clearTimeout(fitting.timer);
    if (waitsFor !== 'calm' && stale.size <= FEW && hitboxesIn(stale).size <= FEW) return void fitHitboxes(element);
    fitting.waitsFor = 'calm';
    fitting.timer = setTimeout(fitHitboxes, SETTLE_MS, element);
  });
}

/** For controls that have changed size, or been hidden and shown. */
export function refitControls(controls: Element[]): void {
  for (const node of controls.map(recordOf)) refit(node && hitboxOf(node));
}
