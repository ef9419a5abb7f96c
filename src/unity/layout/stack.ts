/** A HorizontalLayoutGroup or a VerticalLayoutGroup as a `RectStack`. */
import type { Dimension } from '../../core/geometry.ts';
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { merged, type Part } from '../draft.ts';
import type { GameObject } from '../read/hierarchy.ts';
import type { Arrangement } from './arrange.ts';
import { groupOf, paddingAlong, PLACES, shortestEdges, type StackGroup } from './group.ts';
import { aspectOf, fitOf, MAX_SIZE, MIN_SIZE, SIZE, turnOf, type Fit } from './rect.ts';
import { askedSize, fittedSize, sizesOf, type Size } from './sizes.ts';
import { fixedAxis, flowProps, ownAxis, type AxisSlot, type Length, type Slot } from './slot.ts';
import { spacingOf } from './spacing.ts';

/** A child's size on an axis that the group leaves to it, or where its own fitter has the last word. */
function uncontrolledAxis(
  child: GameObject,
  group: StackGroup,
  axis: Dimension,
  context: Context,
): AxisSlot | undefined {
  const { derives, aspectRatio } = aspectOf(child);
  const rigid = { flexShrink: axis === 0 && group.along === 0 ? 0 : undefined };
  if (derives === axis) return { props: { aspectRatio }, style: rigid, length: 'varies' };
  const fitted = fittedSize(child, axis, context);
  if (!fitted)
    return group.controls[axis] ? undefined : fixedAxis(axis, askedSize(child, group, axis, context).preferred);
  const slot = ownAxis(fitted, axis);
  return fitted.hugs ? { ...slot, style: { ...slot.style, ...rigid } } : slot;
}

/** A size that will be flexed starts from a number, unless only the browser can tell it. */
const basisOf = ({ preferred, hugs }: Size): number | undefined => (hugs === 'text' ? undefined : round(preferred));

/** Unity takes from a child in proportion to what it has above its minimum, and CSS to what it has inside its padding. */
function shrinkOf(child: GameObject, size: Size, axis: Dimension): number {
  const { min, preferred } = size;
  if (basisOf(size) == null) return 1;
  const own = groupOf(child);
  const padding = own ? paddingAlong(own, axis) : 0;
  return preferred > min ? (preferred - min) / (preferred - Math.min(padding, min)) : 0;
}

/** Each child's share. CSS would use only a part of the room if the shares came to less than 1. */
function sharesOf(active: GameObject[], weightOf: (child: GameObject) => number): (child: GameObject) => number {
  const total = active.reduce((sum, child) => sum + weightOf(child), 0);
  return (child) => round(weightOf(child) / Math.min(total || 1, 1), 4);
}

function flexedAxis(size: Size, axis: Dimension, grow: number, shrink: number): AxisSlot {
  const basis = basisOf(size);
  const length = basis == null ? 'follows' : grow || shrink ? 'varies' : size.preferred;
  const sizes = { [SIZE[axis]]: basis, [MIN_SIZE[axis]]: shrink ? round(size.min) : undefined };
  // With a minimum, a node shrinks by a share of 1. Any other share takes CSS.
  if (shrink === 0 || shrink === 1) return { props: { ...sizes, grow: grow || undefined }, length };
  return { style: { ...sizes, flexGrow: grow || undefined, flexShrink: shrink }, length };
}

/** In a stack that hugs, there is no room to share. */
const unflexedAxis = (size: Size, axis: Dimension, fit: Fit): AxisSlot =>
  fit === 'min' ? fixedAxis(axis, size.min) : { ...ownAxis(size, axis), style: {} };

interface Across {
  axis: Dimension;
  /** The stack's own size, less its padding. */
  inner: Length;
  /** Whether the stack's `align` is `stretch`. */
  stretchesAll: boolean;
  alignment: number;
}

function stretchedAxis(size: Size, { axis, inner, stretchesAll, alignment }: Across): AxisSlot {
  const { min, preferred, floor = 0 } = size;
  const atLeast = (least: number) => ({ [MIN_SIZE[axis]]: round(least) || undefined });
  const style = { alignSelf: stretchesAll ? undefined : 'stretch' };
  // The stack is as large as its largest child would like to be.
  if (inner === 'hugs' || inner === 'follows') {
    const isText = basisOf(size) == null;
    return { props: atLeast(isText ? floor : preferred), style, length: isText ? 'follows' : 'varies' };
  }
  const length = typeof inner === 'number' ? Math.max(inner, min) : inner;
  // Only a child that is not stretched by CSS is still aligned when it overflows.
  if (min && alignment) return { props: { [SIZE[axis]]: '100%', ...atLeast(min) }, length };
  return { props: atLeast(min), style, length };
}

function acrossAxis(size: Size, { axis, inner }: Across): AxisSlot {
  const { min, preferred } = size;
  if (inner === 'hugs') return unflexedAxis(size, axis, 'preferred');
  const basis = basisOf(size);
  const fits = preferred === min || (typeof inner === 'number' && preferred <= inner);
  if (basis != null && fits) return fixedAxis(axis, preferred);
  const props = { [SIZE[axis]]: basis, [MIN_SIZE[axis]]: round(min) || undefined, [MAX_SIZE[axis]]: '100%' };
  return { props, length: basis == null ? 'follows' : 'varies' };
}

/** A group that controls a size keeps it within the child's Max Width or Max Height. */
function greatestSizes(child: GameObject, { controls }: StackGroup, context: Context): Part {
  const [maxWidth, maxHeight] = sizesOf(child, context).map(({ max }, axis) => (controls[axis] ? max : undefined));
  return { props: { maxWidth: maxWidth && round(maxWidth), maxHeight: maxHeight && round(maxHeight) } };
}

export function arrangeStack(
  object: GameObject,
  group: StackGroup,
  lengths: Slot['lengths'],
  context: Context,
): Arrangement {
  const { along, controls, expands, alignment, spacing, members, active, isReversed } = group;
  const across = along ? 0 : 1;
  const hugs = lengths[along] === 'hugs';
  const ask = (child: GameObject, axis: Dimension): Size => askedSize(child, group, axis, context);
  const flexOf = (child: GameObject, axis: Dimension): number =>
    controls[axis] ? Math.max(ask(child, axis).flexible, Number(expands[axis])) : 0;
  const stretches = (child: GameObject): boolean => flexOf(child, across) > 0;

  const isFlexed = (child: GameObject): boolean => !uncontrolledAxis(child, group, along, context);
  const growOf = sharesOf(active, (child) => flexOf(child, along));
  const shrinks = sharesOf(active, (child) => (isFlexed(child) ? shrinkOf(child, ask(child, along), along) : 0));
  const alongAxis = (child: GameObject): AxisSlot =>
    hugs
      ? unflexedAxis(ask(child, along), along, fitOf(object, along))
      : flexedAxis(ask(child, along), along, growOf(child), shrinks(child));

  const length = lengths[across];
  const stretchesAll =
    members.length > 0 &&
    members.every(
      (child) =>
        stretches(child) &&
        !uncontrolledAxis(child, group, across, context) &&
        !(alignment[across] && ask(child, across).min),
    );
  const inner = typeof length === 'number' ? length - paddingAlong(group, across) : length;
  const acrossStack: Across = { axis: across, inner, stretchesAll, alignment: alignment[across] };

  function slotOf(child: GameObject): Slot {
    const main = uncontrolledAxis(child, group, along, context) ?? alongAxis(child);
    const sizeAcross = stretches(child) ? stretchedAxis : acrossAxis;
    const cross = uncontrolledAxis(child, group, across, context) ?? sizeAcross(ask(child, across), acrossStack);
    const [x, y] = along ? [cross, main] : [main, cross];
    if (group.usesScale && turnOf(child).scale != null) context.leave('setting', 'Use Child Scale', child);
    return {
      ...merged(x, y, greatestSizes(child, group, context), { props: flowProps(child) }),
      lengths: [x.length, y.length],
    };
  }

  const spare = hugs
    ? 'none'
    : active.some(growOf)
      ? 'children'
      : expands[along] && !controls[along]
        ? 'cells'
        : 'ends';
  const { justify, style, struts } = spacingOf(group, spare);
  return {
    tag: 'RectStack',
    props: {
      direction: along ? undefined : 'row',
      reverse: isReversed,
      gap: spacing > 0 ? round(spacing) : undefined,
      padding: shortestEdges(group.padding),
      align: stretchesAll ? 'stretch' : PLACES[alignment[across]],
      justify,
    },
    style,
    slots: new Map(members.map((child) => [child, slotOf(child)])),
    struts,
  };
}
