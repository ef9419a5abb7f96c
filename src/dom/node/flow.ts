import type { Dimension } from '../../core/geometry.ts';
import type { PlacementProps } from '../../core/placement/props.ts';
import { namesAnchor } from '../../core/placement/read.ts';
import type { NodeRecord } from './record.ts';

/** How a container lays out its children. */
export interface Flow {
  /** The axis that children follow one another on. A grid has none. */
  along?: Dimension;
  /** A scroller has room without end, and leaves children that name an anchor where they ask to be. */
  scrolls?: boolean;
}

/**
 * The words of `data-rect-flow`. Each is a container's default, kept in the stylesheet so that a class can beat it.
 * With none it is a flex row.
 * - `column`, `wrap`, `grid`: how else its children are laid out.
 * - `start`: they sit at the start, across the flow.
 * - `scroll`: it scrolls down.
 * - `max-width`: it is no wider than its `--rect-max-width`.
 */
export type FlowWord = 'column' | 'wrap' | 'grid' | 'start' | 'scroll' | 'max-width';

/**
 * The words of `data-rect-child`: the defaults of a node in a flow.
 * - `shrink`: along the flow, down to its content's minimum.
 * - `yields`: its content sets no minimum.
 * - `max-width`, `max-height`: it is no wider, or no higher, than its container.
 * - `stretch`: it fills its container across the flow.
 */
export type ChildWord = 'shrink' | 'yields' | 'max-width' | 'max-height' | 'stretch';

export interface FlowChildProps {
  /**
   * In a stack, this node's share of the spare room.
   * @default 0
   */
  grow?: number | undefined;
  /**
   * In a container, leaves the flow and is placed by its anchors.
   * @default false
   */
  ignoreLayout?: boolean | undefined;
}

type Child = PlacementProps & FlowChildProps;

/** The flow that a node is certain to be in. One that names an anchor is in a stack's flow only as its own child. */
export const flowFor = (props: Child, around: Flow | undefined): Flow | undefined =>
  around && !props.ignoreLayout && !namesAnchor(props) ? around : undefined;

/** Whether a container takes this node into its flow although it names an anchor, if it is the container's own child. */
export const mayJoinFlow = (props: Child, around: Flow | undefined): boolean =>
  !!around && !around.scrolls && !props.ignoreLayout && namesAnchor(props);

/** Whether a container places a child with these props, as far as they can tell. */
export const joinsFlow = (props: Child, around: Flow | undefined): boolean =>
  !!flowFor(props, around) || mayJoinFlow(props, around);

/** The flow of the container that a node was rendered in. */
export const flowAround = ({ parent }: NodeRecord): Flow | undefined => parent?.traits.flow;

/** Whether a container places a node, as far as props can tell. */
export const expectsFlow = (node: NodeRecord): boolean =>
  node.kind !== 'canvas' && joinsFlow(node.props, flowAround(node));

/** For nodes that fill their parent by default: stretches whichever axes have no size, or takes a stack's spare room. */
export function fillingParent<Props extends Child>(props: Props, around: Flow | undefined): Props {
  const hasWidth = props.width != null;
  const hasHeight = props.height != null;
  if (flowFor(props, around)) {
    return (around!.along ? hasHeight : hasWidth) ? props : { ...props, grow: props.grow ?? 1 };
  }
  if (namesAnchor(props) || (hasWidth && hasHeight)) return props;
  return { ...props, anchor: hasWidth ? 'stretch-center' : hasHeight ? 'stretch-middle' : 'stretch' };
}
