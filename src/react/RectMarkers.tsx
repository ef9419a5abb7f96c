'use client';

import {
  createContext,
  forwardRef,
  useContext,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ElementType,
  type Ref,
} from 'react';
import { createLayer, type MarkerLayer } from '../dom/markers/layer.ts';
import type { Avoided } from '../dom/markers/obstacles.ts';
import { lacksLayout } from '../dom/measure/without-layout.ts';
import { fillingParent } from '../dom/node/flow.ts';
import type { NodeRecord } from '../dom/node/record.ts';
import { warn } from '../dom/node/warn.ts';
import { useCommitEffect } from './commit.ts';
import { EnvironmentContext } from './context.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { PLAIN_NODE } from './RectNode.tsx';
import { showNode, useNode } from './use-node.tsx';
import { useWatch } from './use-watch.ts';
import { whileMounted } from './while-mounted.ts';

/** What the ref of a `RectMarkers` holds. */
export interface RectMarkersElement extends HTMLElement {
  /** Calls each marker's `at` once, and moves the markers at once. It renders nothing, and forces no layout. */
  update(): void;
}

export interface LayerProps {
  /**
   * Hides a marker that overlaps one of higher `priority`, then a nearer one, then an earlier one. One that is held
   * at the edge first slides along it, to the nearest room.
   * @default false
   */
  declutter?: boolean | undefined;
  /**
   * Elements, or refs to them, that `declutter` keeps markers clear of, such as the panels over a map. They are measured
   * when the layer renders, and when it or they change size.
   * @default []
   */
  avoid?: readonly Avoided[] | undefined;
  /**
   * Updates on every animation frame. An engine with a frame callback of its own should call `update()` there instead.
   * @default false
   */
  live?: boolean | undefined;
  ref?: Ref<RectMarkersElement> | undefined;
}

export type RectMarkersProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, LayerProps>;

export const LayerContext = /* @__PURE__ */ createContext<MarkerLayer | undefined>(undefined);

/** jsdom has no observers, and a test looks for a marker as soon as it has rendered. */
function RemeasureOnCommit({ layer, node }: { layer: MarkerLayer; node: NodeRecord }): null {
  useWatch({
    node: () => node,
    subject: () => node.root && node.element,
    inputs: useContext(EnvironmentContext),
    read: () => void layer.remeasure(),
  });
  return null;
}

/** A layer of `RectMarker`s over a scene or a map. It fills its parent by default, and what is in it is never mirrored. */
export const RectMarkers = /* @__PURE__ */ forwardRef<RectMarkersElement, AnyNodeProps & Omit<LayerProps, 'ref'>>(
  function RectMarkers(given, ref) {
    const use = useNode(given, PLAIN_NODE);
    const { declutter, avoid = [], live, style, ...rest } = use.props;
    // Contained, so that markers give the page nothing to scroll to, and their depths stay in the layer.
    const props: AnyNodeProps = {
      ...fillingParent(rest, use.outer.flow),
      mirror: false,
      style: { contain: 'layout', ...style },
    };
    if (process.env.NODE_ENV !== 'production' && avoid.length && !declutter) {
      warn(rest, 'avoid does nothing without declutter. Add declutter');
    }
    const element = useRef<HTMLElement>(null);
    const [{ layer, attach }] = useState(() => {
      const layer = createLayer();
      return { layer, attach: whileMounted((host: HTMLElement) => layer.attach((element.current = host))) };
    });
    useCommitEffect(() => layer.commit(!!declutter, avoid));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a new `as` makes a new element
    useImperativeHandle(ref, () => element.current as RectMarkersElement, [props.as]);

    useEffect(() => {
      if (!live) return;
      let request = requestAnimationFrame(function tick() {
        request = requestAnimationFrame(tick);
        layer.update();
      });
      return () => cancelAnimationFrame(request);
    }, [layer, live]);

    return (
      <LayerContext.Provider value={layer}>
        {showNode({ ...use, props }, PLAIN_NODE, attach)}
        {lacksLayout() && <RemeasureOnCommit layer={layer} node={use.binding.node} />}
      </LayerContext.Provider>
    );
  },
) as NodeComponent<LayerProps>;
