/** Unity's auto layout: the minimum, preferred and flexible size that each object asks for. */
import type { Dimension } from '../../core/geometry.ts';
import type { Context } from '../context.ts';
import { metricsOf } from '../looks/font.ts';
import { preferredImageSize } from '../looks/image.ts';
import { readText } from '../looks/text-settings.ts';
import { textComponentOf } from '../looks/text.ts';
import { entityOf, type Entity } from '../read/entity.ts';
import { numberOf, textOf } from '../read/fields.ts';
import { componentOf, isEnabled, objectAt, type GameObject } from '../read/hierarchy.ts';
import { groupOf, paddingAlong, type GridGroup, type StackGroup } from './group.ts';
import { aspectOf, both, fitOf, isClamped, spansOf, type Pair } from './rect.ts';

export interface Size {
  min: number;
  /** Text counts as 0 in this. */
  preferred: number;
  flexible: number;
  /** Set if the browser should find the preferred size from the content: `text` if only it can. */
  hugs?: 'children' | 'text';
  /** The minimum, if the content alone would not keep to it. */
  floor?: number;
  /** The greatest size, if it has one. */
  max?: number;
}

export type Sizes = Pair<Size>;

/** What one component asks for. A negative size is no opinion. */
interface Offer extends Size {
  priority: number;
}

const SILENT: Offer = { min: -1, preferred: -1, flexible: -1, priority: 0 };

const exactly = (size: number, hugs?: Size['hugs']): Size => ({ min: size, preferred: size, flexible: 0, hugs });

/** The size that a ContentSizeFitter gives, if there is one on this axis. */
export function fittedSize(object: GameObject, axis: Dimension, context: Context): Size | undefined {
  const fit = fitOf(object, axis);
  if (fit === 'none') return;
  const size = sizesOf(object, context)[axis];
  if (fit === 'preferred') return { ...size, flexible: 0 };
  // A stack hugs children that are at their own minimum. Anything else is given the number.
  const group = groupOf(object);
  const hugs = group?.kind === 'stack' && group.along === axis && stackSize(group, axis, context).min === size.min;
  return exactly(size.min, hugs ? 'children' : undefined);
}

/** What a stack takes a child to ask for, before force-expand. */
export function askedSize(child: GameObject, group: StackGroup, axis: Dimension, context: Context): Size {
  if (group.controls[axis]) return sizesOf(child, context)[axis];
  const fitted = fittedSize(child, axis, context);
  if (fitted) return { ...fitted, min: fitted.preferred };
  const { min, max = Infinity } = isClamped(child, axis) ? sizesOf(child, context)[axis] : exactly(0);
  const saved = Math.max(Math.min(spansOf(child)[axis].delta, max), min);
  return exactly(saved, aspectOf(child).derives === axis ? 'children' : undefined);
}

function stackSize(group: StackGroup, axis: Dimension, context: Context): Size {
  const sizes = group.active.map((child) => askedSize(child, group, axis, context));
  const isAlong = axis === group.along;
  const total = (of: (size: Size) => number): number =>
    sizes.reduce((sum, size) => (isAlong ? sum + of(size) : Math.max(sum, of(size))), 0);
  const room = paddingAlong(group, axis) + (isAlong ? group.spacing * Math.max(sizes.length - 1, 0) : 0);
  return {
    min: room + total(({ min }) => min),
    preferred: room + total(({ preferred }) => preferred),
    flexible: total(({ flexible }) => Math.max(flexible, Number(group.expands[axis]))),
    hugs: sizes.some(({ hugs }) => hugs === 'text') ? 'text' : 'children',
  };
}

function gridSize(group: GridGroup, axis: Dimension): Size {
  const { cell, spacing, counts, active } = group;
  const length = (count: number): number =>
    paddingAlong(group, axis) + (cell[axis] + spacing[axis]) * count - spacing[axis];
  if (counts) return { ...exactly(length(counts[axis]), 'children'), flexible: -1 };
  // With no constraint it would like to be square, and is as high as its width makes it.
  const preferred = length(axis ? 1 : Math.ceil(Math.sqrt(active.length)));
  return { min: length(1), preferred, flexible: -1, hugs: axis ? 'text' : undefined };
}

function offersOf(object: GameObject, axis: Dimension, context: Context): Offer[] {
  const name = axis ? 'Height' : 'Width';
  const offers = object.components
    .filter((component) => component.kind === 'LayoutElement' && isEnabled(component))
    .map<Offer>(({ fields }) => ({
      min: numberOf(fields[`m_Min${name}`], -1),
      preferred: numberOf(fields[`m_Preferred${name}`], -1),
      flexible: numberOf(fields[`m_Flexible${name}`], -1),
      max: numberOf(fields[`m_Max${name}`], -1),
      priority: numberOf(fields.m_LayoutPriority, 1),
    }));
  const group = groupOf(object);
  const image = componentOf(object, 'Image');
  if (group)
    offers.push({ ...SILENT, ...(group.kind === 'grid' ? gridSize(group, axis) : stackSize(group, axis, context)) });
  if (image) offers.push({ ...SILENT, min: 0, preferred: preferredImageSize(image.fields, context)[axis] });
  if (textComponentOf(object)) offers.push({ ...SILENT, min: 0, preferred: 0, hugs: 'text' });
  const field = componentOf(object, 'InputField', 'TMP_InputField');
  if (field && axis) offers.push({ ...SILENT, min: 0, preferred: fieldHeight(field, context), priority: 1 });
  return offers;
}

/** An input field asks for the height of its text. TextMeshPro's adds the space around its Text Viewport. */
function fieldHeight({ fields }: Entity, context: Context): number {
  const component = entityOf(fields.m_TextComponent);
  if (!component) return 0;
  const text = readText(component);
  const { scale, lineHeight } = metricsOf(text, context);
  const viewport = objectAt(fields.m_TextViewport);
  const lines = textOf(fields.m_Text).split('\n').length;
  return lines * text.fontSize * scale * lineHeight - (viewport ? Math.min(spansOf(viewport)[1].delta, 0) : 0);
}

/** Of the greatest sizes that have the highest priority, the smallest wins. */
const greatestOf = (offers: Offer[]): number | undefined =>
  offers.filter(({ max = -1 }) => max >= 0).sort((a, b) => b.priority - a.priority || a.max! - b.max!)[0]?.max;

/** The highest priority wins, and then the largest size. Text is taken to be larger than the picture behind it. */
function winner(offers: Offer[], key: 'min' | 'preferred' | 'flexible'): Offer | undefined {
  const isText = ({ hugs }: Offer): number => Number(key === 'preferred' && hugs === 'text');
  return offers
    .filter((offer) => offer[key] >= 0)
    .sort((a, b) => b.priority - a.priority || isText(b) - isText(a) || b[key] - a[key])[0];
}

export function sizesOf(object: GameObject, context: Context): Sizes {
  const sizes =
    context.sizes.get(object) ??
    both((axis): Size => {
      const offers = offersOf(object, axis, context);
      const { min = 0, hugs: minHugs } = winner(offers, 'min') ?? {};
      const { preferred = 0, hugs } = winner(offers, 'preferred') ?? {};
      const { flexible = 0 } = winner(offers, 'flexible') ?? {};
      const max = greatestOf(offers);
      const wanted = Math.max(min, Math.min(preferred, max ?? preferred));
      return { min, preferred: wanted, flexible, hugs, floor: minHugs ? 0 : min, max };
    });
  context.sizes.set(object, sizes);
  return sizes;
}
