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
import { fillingParent } from '../dom/node/flow.ts';
import { useCommitEffect } from './commit.ts';
import { ScopeContext } from './context.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { RectNode } from './RectNode.tsx';
import { whileMounted } from './while-mounted.ts';

/** What the ref of a `RectMarkers` holds. */
export interface RectMarkersElement extends HTMLElement {
  /** Calls each marker's `at` once, and moves the markers at once. It renders nothing, and forces no layout. */
  update(): void;
}

interface LayerProps {
  /**
   * Hides a marker that overlaps one of higher `priority`, then a nearer one, then an earlier one.
   * @default false
   */
  declutter?: boolean;
  /**
   * Updates on every animation frame. An engine with a frame callback of its own should call `update()` there instead.
   * @default false
   */
  live?: boolean;
  ref?: Ref<RectMarkersElement>;
}

export type RectMarkersProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, LayerProps>;

export const LayerContext = /* @__PURE__ */ createContext<MarkerLayer | undefined>(undefined);

/** A layer of `RectMarker`s over a scene or a map. It fills its parent by default, and what is in it is never mirrored. */
export const RectMarkers = /* @__PURE__ */ forwardRef<RectMarkersElement, AnyNodeProps & Omit<LayerProps, 'ref'>>(
  function RectMarkers({ declutter, live, style, ...given }, ref) {
    const props = fillingParent(given, useContext(ScopeContext)?.traits.flow);
    const element = useRef<HTMLElement>(null);
    const [{ layer, attach }] = useState(() => {
      const layer = createLayer();
      return { layer, attach: whileMounted((host: HTMLElement) => layer.attach((element.current = host))) };
    });
    useCommitEffect(() => layer.commit(!!declutter));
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
        {/* Contained, so that markers give the page nothing to scroll to, and their depths stay in the layer. */}
        <RectNode {...(props as object)} ref={attach} mirror={false} style={{ contain: 'layout', ...style }} />
      </LayerContext.Provider>
    );
  },
) as NodeComponent<LayerProps>;
