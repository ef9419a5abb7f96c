import { ZERO } from '../../core/geometry.ts';
import { placementOf, type PlacementModel } from '../../core/placement/read.ts';
import { flowFor, joinsFlow, mayJoinFlow, type ChildWord, type Flow } from '../node/flow.ts';
import type { NodeKind, NodeOptions } from '../node/record.ts';
import { anchoredStyle, writeLimits } from './anchored.ts';
import { cssLength, type Style } from './lengths.ts';

/** A child that only asks for spare room gives it all back before any sibling shrinks. */
const SHRINK_FIRST = 1e6;

/** Adds what a container needs to know of a child: its limits, and how it grows and shrinks. */
function writeFlex(style: Style, placement: PlacementModel, grow: number | undefined, { along, scrolls }: Flow): Style {
  for (const dimension of [0, 1] as const) {
    const axis = dimension ? placement.y : placement.x;
    writeLimits(style, axis, dimension, placement);
    if (axis.sized) style[dimension ? 'height' : 'width'] = cssLength(axis.share, axis.delta);
    if (dimension !== along) continue;
    style.flexGrow = grow;
    if (scrolls) style.flexShrink = 0;
    else if (grow && !axis.sized) style.flexShrink = SHRINK_FIRST;
    else if (axis.atLeast) style.flexShrink = 1;
    else if (axis.sized) style.flexShrink = 0;
  }
  return style;
}

/** The style of whatever takes a child's place in a container. */
export function childStyle(placement: PlacementModel, props: NodeOptions, around: Flow): Style {
  if (flowFor(props, around)) {
    // Written even when 0, since a transition cannot start from `auto`.
    const [left, top] = (placement.offset ?? ZERO).map((units) => `${units}px`);
    return writeFlex({ position: 'relative', left, top }, placement, props.grow, around);
  }
  const style = anchoredStyle(placement, props.as);
  if (!mayJoinFlow(props, around)) return style;
  // In the flow, centring would be the container's to say. The stylesheet gives it back to a node that is not.
  return writeFlex({ ...style, alignSelf: undefined, justifySelf: undefined }, placement, props.grow, around);
}

/** What a child does where its props say nothing. */
function childDefaults(props: NodeOptions, kind: NodeKind, around: Flow): ChildWord[] {
  const { along, scrolls } = around;
  const { x, y, aspectRatio } = placementOf(props);
  const isInFlow = !!flowFor(props, around);
  const words: ChildWord[] = [];
  if (kind === 'scroll' && isInFlow && !(along ? x : y).sized) words.push('stretch');
  if (scrolls) return words;

  // Content has a minimum of its own, its longest word, so text in a row wraps instead of spilling out.
  const shrinks = along === 0 && !x.sized;
  if (shrinks) words.push('shrink');
  // CSS counts all that a scroller or a clip hides in the minimum of each box around it.
  const isContainer = kind !== 'node';
  if (props.grow ? kind === 'scroll' || props.clip : shrinks && props.clip) words.push('yields');
  if (!isInFlow || aspectRatio) return words;
  if (along !== 0 && !x.sized && (isContainer || props.clip)) words.push('max-width');
  if (along !== 1 && !y.sized && isContainer) words.push('max-height');
  return words;
}

const mark = (holds: unknown): '' | undefined => (holds ? '' : undefined);

/** The attributes that tell the stylesheet how a child takes its place. */
export function childMarks(props: NodeOptions, kind: NodeKind, around: Flow | undefined): object | undefined {
  if (!around || !joinsFlow(props, around)) return;
  const { x, y } = placementOf(props);
  const isScroller = kind === 'scroll';
  return {
    'data-rect-item': mark(mayJoinFlow(props, around)),
    'data-rect-child': childDefaults(props, kind, around).join(' ') || undefined,
    // A container that grows is no smaller than its content, unless some of that can be scrolled or cut.
    'data-rect-grows': mark(props.grow && kind !== 'node'),
    'data-rect-hides-x': mark((isScroller || props.clip) && (!x.sized || x.share)),
    'data-rect-hides-y': mark((isScroller || (props.clip && props.grow)) && (!y.sized || y.share)),
  };
}
