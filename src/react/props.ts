import type { ComponentPropsWithRef, CSSProperties, ElementType, ReactElement, ReactNode } from 'react';
import type { When } from '../core/adapt/conditions.ts';
import type { NodeOverrides } from '../core/adapt/when.ts';
import type { Rect } from '../core/geometry.ts';
import type { TouchProps } from '../core/hit/touch.ts';
import type { Optional } from '../core/optional.ts';
import type { PlacementProps, SaidOnce } from '../core/placement/props.ts';
import type { Scaling } from '../core/placement/scale.ts';
import type { GridProps, ScrollProps, StackProps } from '../dom/node/container-props.ts';
import type { FlowChildProps } from '../dom/node/flow.ts';
import type { GestureProps } from '../dom/node/gesture-props.ts';

/** The kinds of fault that `auditLayout` finds. */
export type FindingKind =
  | 'off-screen'
  | 'overlap'
  | 'collapsed'
  | 'small-target'
  | 'unsafe-area'
  | 'content-overflow'
  | 'small-text'
  | 'clipped-text'
  | 'hidden-control'
  | 'unreachable';

/** A container's props that a condition may change. */
type LayoutProp = keyof (StackProps & GridProps & ScrollProps) | 'edges';

/** What a condition may change on a kind of node. */
export type WhenProps<Own> = NodeOverrides & Pick<FlowChildProps, 'grow'> & Pick<Own, keyof Own & LayoutProp>;

/** What every kind of node takes. */
export interface NodeProps<Target = HTMLElement, Own = unknown>
  extends PlacementProps, TouchProps, GestureProps<Target>, FlowChildProps {
  /**
   * The value of `data-rect-node`, and the node's name in warnings and reviews. A form element keeps it as `name` too.
   * @default none
   */
  name?: string | undefined;
  /**
   * The kinds of finding that `auditLayout` should not report for this node. As an object, `kinds` defaults to all of
   * them, and `subtree` extends it to all that is inside.
   * @default []
   */
  auditIgnore?: readonly FindingKind[] | Optional<{ kinds: readonly FindingKind[]; subtree: boolean }> | undefined;
  /**
   * Props that apply while a condition holds of the nearest canvas, such as `portrait` or `width < 600`. Later keys
   * win.
   * @default none
   */
  when?: When<WhenProps<Own>> | undefined;
  /**
   * Whether what is inside this node is flipped left for right.
   * @default as the node itself is
   */
  mirror?: boolean | undefined;
  /** Anything but `position`, insets, margins and `box-sizing`, which placement owns. */
  style?: CSSProperties | undefined;
  /** Content, or a function of the rect that children anchor to, in canvas units. */
  children?: ReactNode | ((rect: Rect) => ReactNode);
}

declare const SKIN: unique symbol;

/** One of our components that can be another's `as`. Its own props are generic, and would take seconds to infer. */
export interface Skin<Own> {
  readonly [SKIN]: Own;
}

type PropsOf<Tag extends ElementType> =
  Tag extends Skin<infer Own> ? Own & Omit<ComponentPropsWithRef<'div'>, keyof Own> : ComponentPropsWithRef<Tag>;

/** A component may take more in its style than CSS, as Motion's take their values. */
type StyleOf<Tag extends ElementType> = Tag extends string
  ? CSSProperties
  : CSSProperties | (PropsOf<Tag> extends { style?: infer Own } ? Extract<Own, object> : never);

/** A node's props, a kind of node's own, and those of the element that it renders. */
export type PolymorphicProps<Tag extends ElementType, Own = unknown, Target = HTMLElement> = Omit<
  NodeProps<Target, Own>,
  'style'
> &
  Own & {
    /** Anything but `position`, insets, margins and `box-sizing`, which placement owns. */
    style?: StyleOf<Tag> | undefined;
    /**
     * The tag to render, or a component that passes on its ref and props.
     * @default 'div'
     */
    as?: Tag | undefined;
  } & Omit<PropsOf<Tag>, keyof NodeProps | keyof Own | 'as'>;

/** Always an `HTMLElement`, so that a handler of a plain `RectEvent` fits every node. */
type ElementOf<Tag> = HTMLElement & (Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : unknown);

export type NodeComponent<Own = unknown> = <Tag extends ElementType = 'div', Given = unknown>(
  props: PolymorphicProps<Tag, Own, ElementOf<Tag>> & SaidOnce<Given>,
) => ReactElement;

/** The same props from the inside, where the element is not known. */
export interface AnyNodeProps extends NodeProps, Scaling {
  hidden?: boolean;
  as?: ElementType;
  role?: string;
  tabIndex?: number;
  dangerouslySetInnerHTML?: unknown;
}
