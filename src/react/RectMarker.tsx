'use client';

import { forwardRef, useContext, useMemo, useRef, useState, type ElementType } from 'react';
import { ZERO } from '../core/geometry.ts';
import { touchRole } from '../core/hit/touch.ts';
import { checkValues, isNumber, oneOf, type Rules } from '../core/validate/rules.ts';
import { CARRIER_STYLE, type MarkerOptions } from '../dom/markers/marker.ts';
import { pans } from '../dom/node/gesture-props.ts';
import { FORM_FIELD } from '../dom/node/interactive.ts';
import { partProps } from '../dom/node/parts.ts';
import { isComponent } from '../dom/node/record.ts';
import { elementRole, nativeRole } from '../dom/node/roles.ts';
import { warn, warnOfFault } from '../dom/node/warn.ts';
import { noteCommit } from '../dom/observe/watch.ts';
import { endTurn, takeTurn, useCommitEffect } from './commit.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { LayerContext } from './RectMarkers.tsx';
import { PLAIN_NODE } from './RectNode.tsx';
import { showNode, useNode } from './use-node.tsx';
import { whileMounted } from './while-mounted.ts';

interface MarkerProps extends MarkerOptions {
  /** `at` takes its place. */
  anchor?: undefined;
  anchorMin?: undefined;
  anchorMax?: undefined;
}

export type RectMarkerProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, MarkerProps>;

const RULES: Rules = { edge: oneOf('hide', 'clamp'), priority: isNumber };

/** The props that can move a marker's box without resizing it, which no observer would report. */
const shapeOf = ({ pivot, offset, inset, anchoredPosition, offsetMin, rotation, scale }: AnyNodeProps): string =>
  JSON.stringify([pivot, offset, inset, anchoredPosition, offsetMin, rotation, scale]);

/** A control leaves drags to the camera, unless it has a use for them itself. */
function touchOf(props: AnyNodeProps, rendered: Element | undefined): AnyNodeProps['touch'] {
  const tag = rendered?.localName ?? (typeof props.as === 'string' ? props.as : 'div');
  const native = rendered ? nativeRole(rendered) : elementRole(tag, props);
  const drags = pans(props) || FORM_FIELD.split(',').includes(tag) || tag === 'iframe' || props.role === 'slider';
  return props.touch ?? (!drags && touchRole(props, native) === 'control' ? 'tap' : undefined);
}

/** A node in a `RectMarkers` whose pivot is at the point that `at` gives. It is hidden until that is known. */
export const RectMarker = /* @__PURE__ */ forwardRef<never, AnyNodeProps & MarkerOptions>(
  function RectMarker(given, ref) {
    const use = useNode(given, PLAIN_NODE);
    const { at, edge, priority, anchor, anchorMin, anchorMax, ...props } = checkValues(use.props, RULES, warnOfFault);
    const layer = useContext(LayerContext);
    if (process.env.NODE_ENV !== 'production') {
      if (!layer) warn(props, 'this RectMarker has no layer, so it is hidden. Put it in a RectMarkers');
      if (anchor ?? anchorMin ?? anchorMax)
        warn(props, 'a marker is placed by at, not by anchors. Use pivot or offset');
    }

    // What a component given as `as` is, such as a router's link, shows only once it has rendered.
    const [rendered, setRendered] = useState<Element>();
    const committed = useRef<{ carrier?: HTMLElement; shape?: string }>({}).current;
    const attach = useMemo(
      () =>
        whileMounted((carrier: HTMLElement) => {
          committed.carrier = carrier;
          return () => layer?.remove(carrier);
        }),
      [committed, layer],
    );

    // `visible` would show it through a hidden carrier.
    if (props.style?.visibility === 'visible') props.style = { ...props.style, visibility: undefined };
    const drawn = { ...props, anchor: ZERO, touch: layer && touchOf(props, rendered), 'data-rect-marker': '' };
    const element = showNode({ ...use, props: drawn }, PLAIN_NODE, ref);

    const turn = takeTurn();
    useCommitEffect(() => {
      const shape = shapeOf(props);
      layer?.set(committed.carrier!, { at, edge, priority }, shape !== committed.shape);
      committed.shape = shape;
      const byComponent = isComponent(props) ? use.binding.node.element : undefined;
      if (byComponent !== rendered) setRendered(byComponent);
      noteCommit();
      endTurn(turn, use.binding.node);
    });
    return <div ref={attach} {...partProps('carrier')} style={CARRIER_STYLE} children={element} />;
  },
) as NodeComponent<MarkerProps>;
