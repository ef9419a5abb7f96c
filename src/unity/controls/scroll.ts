import type { Dimension } from '../../core/geometry.ts';
import { Code, printValue, round, SPREAD } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { groupOf } from '../layout/group.ts';
import { AXES, both, fitOf, MIN_SIZE, referenceOf, spansOf, type Pair, type Span } from '../layout/rect.ts';
import { STRETCHED } from '../layout/slot.ts';
import { shownImageOf } from '../looks/image.ts';
import { textComponentOf } from '../looks/text.ts';
import { camel } from '../names.ts';
import { entityOf } from '../read/entity.ts';
import { clamp, flagOf, numberOf, type Fields } from '../read/fields.ts';
import { ancestryOf, objectAt, type GameObject } from '../read/hierarchy.ts';
import { tellingWords } from './naming.ts';
import { between, directionOf, drivenBy } from './slider.ts';
import { shownIf, wire, type Control } from './wiring.ts';

const NAMES = ['Horizontal', 'Vertical'] as const;

const VISIBILITIES = ['permanent', 'hides', 'hides and expands'] as const;

function scrollbarOf(fields: Fields, axis: Dimension) {
  const component = entityOf(fields[`m_${NAMES[axis]}Scrollbar`]);
  if (!component?.owner) return;
  return {
    object: component.owner,
    handle: objectAt(component.fields.m_HandleRect),
    visibility: VISIBILITIES[numberOf(fields[`m_${NAMES[axis]}ScrollbarVisibility`])] ?? 'permanent',
    /** What it takes from the viewport. */
    thickness: spansOf(component.owner)[axis ? 0 : 1].delta + numberOf(fields[`m_${NAMES[axis]}ScrollbarSpacing`]),
  };
}

/** A scrollbar as it was saved. A ScrollRect may then take over its handle. */
export function wireScrollbar({ fields, context }: Control): void {
  const { axis, runsBackwards } = directionOf(fields);
  const [size, value] = [clamp(numberOf(fields.m_Size, 0.2)), clamp(numberOf(fields.m_Value))];
  const start = (runsBackwards ? 1 - value : value) * (1 - size);
  wire(context, objectAt(fields.m_HandleRect), drivenBy(between(axis, round(start, 4), round(start + size, 4))));
}

/** A browser cannot scroll to what lies before the start, so the content begins there. */
function pinContent(content: GameObject, axes: Dimension[], context: Context): void {
  const hugs = (axis: Dimension): boolean => fitOf(content, axis) !== 'none';
  const pinned = (span: Span, axis: Dimension): Span =>
    hugs(axis)
      ? { ...span, min: 0, max: 0, pivot: 0, position: 0 }
      : { ...span, min: 0, max: round(span.max - span.min, 4), position: span.delta * span.pivot };
  // Unity holds short content at its pivot. Filling the viewport keeps that point where it was.
  const filling = axes.filter((axis) => hugs(axis) && spansOf(content)[axis].pivot > 0);
  wire(context, content, {
    drive: (spans) => both((i) => (axes.includes(i) ? pinned(spans[i], i) : spans[i])),
    props: Object.fromEntries(filling.map((axis) => [MIN_SIZE[axis], '100%'])),
  });
}

/** Where the content was left, unless that is its start whatever its length and the viewport's. */
function savedPlaceOf(content: GameObject, axis: Dimension) {
  const span = spansOf(content)[axis];
  const { pivot, position, delta } = span;
  const isAtStart = fitOf(content, axis) === 'none' ? pivot * delta - position < 0.5 : !pivot && position > -0.5;
  return isAtStart ? undefined : { anchor: round(referenceOf(span), 4), pivot, position: round(position) };
}

/** A ScrollRect that may widen its viewport sets that rect and its scrollbars', and Unity saves them as zeros. */
function driveFrame({ object, fields, context }: Control, axes: Dimension[]): void {
  const viewport = objectAt(fields.m_Viewport);
  const bars = both((axis) => scrollbarOf(fields, axis));
  const expands = both((axis) => bars[axis]?.visibility === 'hides and expands');
  if (viewport?.parent !== object || !expands.some(Boolean)) return;
  const taken = both((axis) => {
    const other = axis ? 0 : 1;
    return expands[other] && axes.includes(other) ? bars[other]!.thickness : 0;
  });
  const stretching = (only: Dimension[]) => (spans: Pair<Span>) =>
    both((i) =>
      only.includes(i) && spans[i].min === spans[i].max
        ? { ...STRETCHED, pivot: spans[i].pivot, delta: -taken[i] }
        : spans[i],
    );
  if (taken.some((thickness) => thickness > 0))
    context.leave('setting', 'Auto Hide And Expand Viewport (room is always left for the scrollbar)', object);
  wire(context, viewport, { drive: stretching([0, 1]) });
  for (const axis of AXES) if (expands[axis]) wire(context, bars[axis]!.object, { drive: stretching([axis]) });
}

/** In Unity only the content moves. If its parent shows anything else, the content needs a scroller of its own. */
function scrollsWhole(viewport: GameObject): boolean {
  const showsMore = viewport.children.length > 1 || !!shownImageOf(viewport) || !!textComponentOf(viewport);
  return !showsMore || !!groupOf(viewport);
}

export function wireScrollRect(control: Control): void {
  const { fields, context } = control;
  const content = objectAt(fields.m_Content);
  const axes = AXES.filter((axis) => flagOf(fields[`m_${NAMES[axis]}`], true));
  driveFrame(control, axes);
  const bars = AXES.flatMap((axis) => {
    const bar = scrollbarOf(fields, axis);
    return bar ? [{ ...bar, axis }] : [];
  });
  // Unity switches its scrollbars on and off itself, however they were saved.
  for (const { object, visibility, axis } of bars) {
    object.isActive = visibility === 'permanent' ? axes.includes(axis) : axes.length > 0;
  }
  if (!content?.parent || !axes.length) return;
  pinContent(content, axes, context);

  const places = axes.flatMap((axis) => {
    const place = savedPlaceOf(content, axis);
    return place ? `"${'xy'[axis]}", ${printValue(place)}` : [];
  });
  const refName = camel([...tellingWords(control.object.name), 'scroller'], 'control');
  const ref = bars.length || places.length ? new Code(context.names.take(refName)) : undefined;
  if (ref) context.statements.push(`const ${ref.source} = useRef<HTMLDivElement>(null);`);
  for (const place of places)
    context.statements.push(`${context.helper('useScrollStart').source}(${ref!.source}, ${place});`);
  const props = { axis: axes.length === 2 ? 'both' : axes[0] ? undefined : 'x', ref };
  const scroller = { props, style: { scrollbarWidth: 'none' } };
  if (scrollsWhole(content.parent)) wire(context, content.parent, { ...scroller, scrolls: true });
  else
    wire(context, content, {
      wrap: (node) => ({ tag: 'RectScroll', label: 'scroller', ...scroller, children: [node] }),
    });

  for (const { object, handle, visibility, axis } of bars) {
    const tag = context.helper('ScrollSync').source;
    const sync = { tag, props: { scroller: ref, axis: axis ? 'y' : 'x' }, parameter: 'bar' };
    wire(context, object, {
      props: { onPointerDown: new Code('bar.page') },
      wrap: (node) => ({ ...sync, children: [node] }),
      ...(visibility !== 'permanent' && shownIf('bar.isNeeded')),
    });
    if (handle && ancestryOf(handle.parent).includes(object))
      wire(context, handle, drivenBy({ [SPREAD]: new Code('bar.handle') }));
  }
}
