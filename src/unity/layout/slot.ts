import { perAxis, type Dimension } from '../../core/geometry.ts';
import type { PlacementProps } from '../../core/placement/props.ts';
import type { Axis } from '../../core/placement/read.ts';
import { round } from '../../core/print/jsx.ts';
import { shortestProps } from '../../core/print/shortest.ts';
import type { Context } from '../context.ts';
import { merged, type Part, type Props } from '../draft.ts';
import type { GameObject } from '../read/hierarchy.ts';
import {
  aspectOf,
  both,
  isClamped,
  MAX_SIZE,
  MIN_SIZE,
  referenceOf,
  SIZE,
  spansOf,
  turnOf,
  type Pair,
  type Span,
} from './rect.ts';
import { fittedSize, sizesOf, type Size } from './sizes.ts';

/**
 * What is known of one axis, if not its length.
 * - `hugs`: it is exactly as long as its content.
 * - `follows`: it asks for that much, and may get more or less.
 * - `varies`: its content has no say.
 */
export type Length = number | 'hugs' | 'follows' | 'varies';

/** Where an object goes, and what its children can know of its size. */
export interface Slot extends Part {
  /** As Unity has them, so perhaps below zero. */
  lengths: Pair<Length>;
}

/** One axis of a slot. */
export interface AxisSlot extends Part {
  length: Length;
}

export const followsContent = (lengths: Slot['lengths']): boolean =>
  lengths.some((length) => length === 'hugs' || length === 'follows');

export const FILLS: Slot['lengths'] = ['varies', 'varies'];

export const STRETCHED: Span = { min: 0, max: 1, pivot: 0.5, position: 0, delta: 0 };

export const fixedAxis = (axis: Dimension, length: number): AxisSlot => ({
  props: { [SIZE[axis]]: round(length) },
  length,
});

/** A size that no parent has a say in. */
export function ownAxis({ floor = 0, preferred, hugs, max }: Size, axis: Dimension): AxisSlot {
  if (!hugs) return fixedAxis(axis, preferred);
  return {
    props: { [MIN_SIZE[axis]]: round(floor) || undefined, [MAX_SIZE[axis]]: max && round(max) },
    // Unity does not wrap it at the parent's edge.
    style: axis ? {} : { width: 'max-content' },
    length: floor || max != null ? 'follows' : 'hugs',
  };
}

/** What an object keeps of its own transform when a group places it. */
export function flowProps(object: GameObject): Props {
  const turn = turnOf(object);
  const pivot = perAxis((i) => round(spansOf(object)[i].pivot, 4));
  const showsPivot = (turn.rotation ?? turn.scale) != null && pivot.some((fraction) => fraction !== 0.5);
  return { ...turn, pivot: showsPivot ? pivot : undefined };
}

/** No box on a page is smaller than nothing, so a child makes up for a parent that is: a scrollbar's handle does. */
function inParent(span: Span, parentLength: Length, parentPivot: number): Span {
  if (typeof parentLength !== 'number' || parentLength >= 0) return span;
  return {
    ...span,
    position: span.position + (referenceOf(span) - parentPivot) * parentLength,
    delta: span.delta + (span.max - span.min) * parentLength,
  };
}

const atPivot = (span: Span): Span => ({ ...span, min: round(referenceOf(span), 4), max: round(referenceOf(span), 4) });

function anchoredAxis(object: GameObject, given: Span, axis: Dimension, room: Length, context: Context) {
  const fitted = fittedSize(object, axis, context);
  if (aspectOf(object).derives === axis) return { span: atPivot(given), sized: false, length: 'varies' as const };
  if (fitted) {
    const { length, ...part } = ownAxis(fitted, axis);
    const sized = !fitted.hugs;
    return { span: { ...atPivot(given), delta: sized ? fitted.preferred : 0 }, sized, length, part: sized ? {} : part };
  }
  const span = given.min > given.max ? atPivot(given) : given;
  if (span !== given) context.leave('setting', 'anchors that cross', object);
  const share = span.max - span.min;
  const { min, max } = isClamped(object, axis) ? sizesOf(object, context)[axis] : { min: undefined, max: undefined };
  if (share && typeof room !== 'number') {
    const props = { [MIN_SIZE[axis]]: min ? round(min) : undefined, [MAX_SIZE[axis]]: max && round(max) };
    return { span, sized: true, length: 'varies' as const, part: { props } };
  }
  const saved = span.delta + (share && share * Math.max(room as number, 0));
  const length = Math.max(Math.min(saved, max ?? saved), min ?? -Infinity);
  return { span: { ...span, delta: span.delta + (Math.max(length, 0) - saved) }, sized: true, length };
}

const toAxis = (span: Span, sized: boolean): Axis => ({
  ...span,
  reference: referenceOf(span),
  sized,
  share: span.max - span.min,
  insets: 0,
  atLeast: undefined,
  atMost: undefined,
});

/** The RectTransform's own spelling, which holds wherever a control moves the anchors. */
function drivenProps(spans: Pair<Span>, anchors: Props): Props {
  const field = (key: keyof Span, usual: number) => {
    const pair = perAxis((i) => round(spans[i][key], key === 'pivot' ? 4 : 2));
    return key !== 'delta' && pair.every((value) => value === usual) ? undefined : pair;
  };
  return {
    ...anchors,
    pivot: field('pivot', 0.5),
    anchoredPosition: field('position', 0),
    sizeDelta: field('delta', 0),
  };
}

export interface Anchoring {
  /** The parent's size. */
  room: Slot['lengths'];
  /** In place of the object's own. */
  spans?: Pair<Span>;
}

/** The slot of an object that its own anchors place. */
export function anchoredSlot(object: GameObject, { room, spans }: Anchoring, context: Context): Slot {
  const { drive, anchors } = context.wiring.get(object) ?? {};
  const { aspectRatio, fit } = aspectOf(object);
  const saved = spans ?? spansOf(object);
  const parent = object.parent && spansOf(object.parent);
  const driven = fit ? both((i) => ({ ...STRETCHED, pivot: saved[i].pivot })) : (drive?.(saved) ?? saved);
  const placed = both((i) => inParent(driven[i], room[i], parent?.[i].pivot ?? 0));
  if (anchors) return { props: { ...drivenProps(placed, anchors), ...turnOf(object) }, lengths: FILLS };

  const [x, y] = both((i) => anchoredAxis(object, placed[i], i, room[i], context));
  const { props, style } = merged(x.part, y.part);
  const kept: PlacementProps = { ...props, aspectRatio, fit, ...turnOf(object) };
  return {
    props: { ...shortestProps(kept, { axes: [toAxis(x.span, x.sized), toAxis(y.span, y.sized)] }) },
    style,
    lengths: fit ? FILLS : [x.length, y.length],
  };
}
