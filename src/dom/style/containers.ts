import { toSides, toVec2 } from '../../core/geometry.ts';
import { placementOf } from '../../core/placement/read.ts';
import type { ArrangeProps, GridProps, ScrollProps, StackProps } from '../node/container-props.ts';
import { flowFor, type Flow, type FlowWord } from '../node/flow.ts';
import type { NodeOptions } from '../node/record.ts';
import { cssLength, cssSides, type Style } from './lengths.ts';

/** How a container lays out its children. What its props say is inline, and so beats a class. Its defaults do not. */
export interface Arrangement {
  style: Style;
  defaults: string;
  inner: Style;
}

const arrangement = (defaults: FlowWord[], style: Style): Arrangement => ({
  style,
  defaults: defaults.join(' '),
  // With no greatest width to count its columns against, a grid that hugs would have only one.
  inner: defaults.includes('grid') ? { display: 'grid', maxWidth: 1e4 } : {},
});

const paddingStyle = ({ padding }: ArrangeProps): Style =>
  padding == null ? {} : { padding: cssSides(toSides(padding)) };

const toFlex = (place: string | undefined): string | undefined =>
  place === 'start' || place === 'end' ? `flex-${place}` : place;

export const arrangeStack = ({ direction, reverse, wrap, gap, align, justify, padding }: StackProps): Arrangement =>
  arrangement(['column', 'start'], {
    flexDirection: reverse ? `${direction ?? 'column'}-reverse` : direction,
    flexWrap: wrap == null ? undefined : wrap ? 'wrap' : 'nowrap',
    gap,
    alignItems: toFlex(align),
    alignContent: toFlex(align),
    justifyContent: toFlex(justify),
    ...paddingStyle({ padding }),
  });

function trackStyle({ columns, rows, cellSize }: GridProps): Style {
  const [width, height] = cellSize?.map((size) => `${size}px`) ?? [];
  const share = 'minmax(0, 1fr)';
  return rows
    ? { gridAutoFlow: 'column', gridTemplateRows: `repeat(${rows}, ${height ?? share})`, gridAutoColumns: width }
    : { gridTemplateColumns: `repeat(${columns ?? 'auto-fit'}, ${width ?? share})`, gridAutoRows: height };
}

export function arrangeGrid(props: GridProps & NodeOptions, around: Flow | undefined): Arrangement {
  // With no count and no cell size there are no tracks to repeat, so the children wrap at their own widths.
  const hasTracks = !!(props.columns ?? props.rows ?? props.cellSize);
  const [gapX, gapY] = toVec2(props.gap ?? 0);
  const style: Style = {
    ...(hasTracks && trackStyle(props)),
    gap: props.gap == null ? undefined : `${gapY}px ${gapX}px`,
    alignContent: props.align,
    justifyContent: props.justify,
    ...paddingStyle(props),
  };
  const defaults: FlowWord[] = [hasTracks ? 'grid' : 'wrap'];
  // A grid that hugs needs a greatest width to count its columns against, or it has only one.
  const { x } = placementOf(props);
  if (!x.sized && !props.columns && !props.rows) {
    style['--rect-max-width'] = cssLength(1, flowFor(props, around) ? 0 : -x.insets);
    defaults.push('max-width');
  }
  return arrangement(defaults, style);
}

export function arrangeScroll({ axis }: ScrollProps): Arrangement {
  if (!axis) return arrangement(['column', 'scroll'], {});
  const overflow = { overflowX: axis === 'y' ? 'hidden' : 'auto', overflowY: axis === 'x' ? 'hidden' : 'auto' };
  if (axis !== 'both') return arrangement([], { ...overflow, flexDirection: axis === 'x' ? 'row' : 'column' });
  // Content is as wide as it wants to be, and at least as wide as the scroller.
  const tracks = { gridTemplateColumns: 'minmax(max-content, 1fr)', gridAutoRows: 'max-content' };
  return arrangement(['grid'], { ...overflow, ...tracks });
}

/** Lets the stylesheet hide the scrollbar where `scrollbar-width` is unknown: before Chrome 121 and Safari 18.2. */
export const scrollbarMark = (style: { scrollbarWidth?: unknown } | undefined): object | undefined =>
  style?.scrollbarWidth === 'none' ? { 'data-rect-scrollbar': 'none' } : undefined;
