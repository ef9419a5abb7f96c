'use client';

import { forwardRef, useInsertionEffect, type HTMLAttributes, type ReactElement } from 'react';
import type { When } from '../core/adapt/conditions.ts';
import type { MinTouchSize } from '../core/hit/touch.ts';
import { reportScalingClashes } from '../core/placement/check-screen.ts';
import type { Scaling } from '../core/placement/scale.ts';
import { checkValues } from '../core/validate/rules.ts';
import { CANVAS_ID, partProps } from '../dom/node/parts.ts';
import { setState, type Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { canvasStyle, stageStyle } from '../dom/style/stage.ts';
import type { NodeType, Rendering } from './describe.ts';
import { inScope } from './in-scope.tsx';
import type { AnyNodeProps, NodeProps } from './props.ts';
import { CANVAS_RULES, passedOn } from './rules.ts';
import { ServerStyle, useServedId } from './ServerStyle.tsx';
import { showNode, useNode } from './use-node.tsx';

export interface RectCanvasProps extends Scaling, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /**
   * Any CSS length; a number is px. With a width or a height the canvas sits in the flow.
   * @default fills the nearest positioned ancestor
   */
  width?: number | string | undefined;
  /**
   * Any CSS length; a number is px.
   * @default fills the nearest positioned ancestor; with only a width, keeps the shape of referenceSize
   */
  height?: number | string | undefined;
  /**
   * The least touch rect of every control in it, in screen px at any scale.
   * @default the enclosing canvas's, else { touch: 44, mouse: 24 }
   */
  minTouchSize?: MinTouchSize | undefined;
  /**
   * The value of `data-rect-canvas`, and the canvas's name in warnings.
   * @default none
   */
  name?: string | undefined;
  /**
   * Scaling props that apply while a condition holds of the canvas's own size, in CSS px. Later keys win.
   * @default none
   */
  when?: When<Scaling> | undefined;
  /**
   * Flips the layout left for right, but no text or picture.
   * @default the enclosing canvas's, else false
   */
  mirror?: boolean | undefined;
  /** Content, or a function of the canvas's rect in canvas units. */
  children?: NodeProps['children'];
}

const TRAITS: Traits = {};

function render({ props, scope, ref }: Rendering): ReactElement {
  return (
    <div
      {...passedOn(props, CANVAS_RULES)}
      data-rect-canvas={props.name ?? ''}
      style={{ ...canvasStyle(props), ...props.style }}
    >
      {/* Refs are attached in order, so through this one the canvas is mounted before any effect inside it measures. */}
      <template {...partProps('start')} ref={(start) => ref(start && start.parentElement)} />
      <div {...partProps('stage')} style={stageStyle(props)}>
        {inScope(scope, props.children)}
      </div>
      {!scope.node.parent && <ServerStyle rules={scope.serverRules} />}
    </div>
  );
}

const TYPE: NodeType = {
  kind: 'canvas',
  rules: CANVAS_RULES,
  describe(given) {
    if (process.env.NODE_ENV !== 'production') reportScalingClashes(given, warnOfFault);
    return { props: checkValues(given, CANVAS_RULES, warnOfFault), traits: TRAITS, render };
  },
};

/** The root of a layout. It sets the units that its nodes are placed in, and lets input through where it is empty. */
export const RectCanvas = forwardRef<HTMLDivElement, RectCanvasProps>(function RectCanvas(given, ref) {
  const use = useNode(given as AnyNodeProps, TYPE);
  const props = { ...use.props, [CANVAS_ID]: useServedId() };
  const element = showNode({ ...use, props }, TYPE, ref as never);
  // The page has the new scale before any layout effect runs, and one of those may ask the record for it.
  const { node, rendered } = use.binding;
  useInsertionEffect(() => setState(node, rendered!));
  return element;
});
