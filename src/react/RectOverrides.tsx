'use client';

import {
  useContext,
  useInsertionEffect,
  useMemo,
  useState,
  type AllHTMLAttributes,
  type ElementType,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { When } from '../core/adapt/conditions.ts';
import type { Optional } from '../core/optional.ts';
import type { Scaling } from '../core/placement/scale.ts';
import type { FollowerOptions } from '../dom/follow/target.ts';
import type { MarkerOptions } from '../dom/markers/marker.ts';
import type { GridProps, ScrollProps, StackProps } from '../dom/node/container-props.ts';
import { useCommitEffect } from './commit.ts';
import { ScopeContext } from './context.ts';
import { readTable } from './overrides/match.ts';
import { createOverrides } from './overrides/store.ts';
import type { NodeProps, WhenProps } from './props.ts';
import type { ImageProps } from './RectImage.tsx';
import type { LayerProps } from './RectMarkers.tsx';
import type { SafeAreaProps } from './RectSafeArea.tsx';
import type { TextProps } from './RectText.tsx';

type LayoutProps = Omit<StackProps, 'gap'> & GridProps & ScrollProps & SafeAreaProps;

/** A name does not say what kind of node has it, so an entry may have the props of any. */
interface OurProps
  extends
    Omit<NodeProps, 'when'>,
    LayoutProps,
    Scaling,
    ImageProps,
    TextProps,
    Omit<LayerProps, 'ref'>,
    Optional<MarkerOptions>,
    Optional<FollowerOptions> {
  as?: ElementType | undefined;
  when?: When<WhenProps<LayoutProps> & Scaling> | undefined;
}

type KnownProps = OurProps & Omit<AllHTMLAttributes<HTMLElement>, keyof OurProps>;

/** The first is for a value whose type is an interface, which no index signature admits. */
type Entry = KnownProps | (KnownProps & Record<`data-${string}`, unknown>);

export interface RectOverridesProps {
  /**
   * Props for the nodes and canvases inside, by `name`. `'Shop/Price'` is a `Price` at any depth inside a `Shop`.
   * Placement merges as in `when`, `style` merges, `undefined` removes a prop, and any other prop is replaced.
   * @default none
   */
  nodes?: Readonly<Record<string, Entry | undefined>> | undefined;
  /** Canvases and nodes, at any depth. */
  children?: ReactNode;
}

/** Changes the props of the nodes in it by name. It renders no element, and a change renders only the nodes that it is about. */
export function RectOverrides({ nodes, children }: RectOverridesProps): ReactElement {
  const around = useContext(ScopeContext);
  const table = useMemo(() => readTable(nodes), [nodes]);
  const [overrides] = useState(() => createOverrides(table, around.overrides));
  const level = overrides.chain[0]!;
  level.rendered = table;
  useInsertionEffect(() => void (level.committed = table));
  useCommitEffect(overrides.updateMembers);
  const scope = useMemo(() => ({ ...around, overrides }), [around, overrides]);
  return <ScopeContext.Provider value={scope}>{children}</ScopeContext.Provider>;
}
