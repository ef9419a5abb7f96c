'use client';

import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import type { When } from '../core/adapt/conditions.ts';
import type { MinTouchSize } from '../core/hit/touch.ts';
import type { Scaling } from '../core/placement/scale.ts';
import { checkValues } from '../core/validate/rules.ts';
import { reportScalingClashes } from '../core/validate/screen.ts';
import { partProps } from '../dom/node/parts.ts';
import type { Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { canvasStyle, stageStyle } from '../dom/style/stage.ts';
import type { Describe, Rendering } from './describe.ts';
import { inScope } from './in-scope.tsx';
import type { AnyNodeProps, NodeProps } from './props.ts';
import { CANVAS_RULES, passedOn } from './rules.ts';
import { ServerStyle } from './ServerStyle.tsx';
import { useNode } from './use-node.tsx';

export interface RectCanvasProps extends Scaling, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /**
   * Any CSS length; a number is px. With a width or a height the canvas sits in the flow.
   * @default fills the nearest positioned ancestor
   */
  width?: number | string;
  /**
   * Any CSS length; a number is px.
   * @default fills the nearest positioned ancestor; with only a width, keeps the shape of referenceSize
   */
  height?: number | string;
  /**
   * The least touch rect of every control in it, in screen px at any scale.
   * @default the enclosing canvas's, else { touch: 44, mouse: 24 }
   */
  minTouchSize?: MinTouchSize;
  /**
   * The value of `data-rect-canvas`, and the canvas's name in warnings.
   * @default none
   */
  name?: string;
  /**
   * Scaling props that apply while a condition holds of the canvas's own size, in CSS px. Later keys win.
   * @default none
   */
  when?: When<Scaling>;
  /**
   * Flips the layout left for right, but no text or picture.
   * @default the enclosing canvas's, else false
   */
  mirror?: boolean;
  /** Content, or a function of the canvas's rect in canvas units. */
  children?: NodeProps['children'];
}

const TRAITS: Traits = { kind: 'canvas' };

function render({ props, scope, ref }: Rendering): ReactElement {
  return (
    <div
      {...passedOn(props, CANVAS_RULES)}
      ref={ref}
      data-rect-canvas={props.name ?? ''}
      style={{ ...canvasStyle(props), ...props.style }}
    >
      <div {...partProps('stage')} style={stageStyle(props)}>
        {inScope(scope, props.children)}
      </div>
      {!scope.node.parent && <ServerStyle />}
    </div>
  );
}

const describe: Describe = (given) => {
  if (process.env.NODE_ENV !== 'production') reportScalingClashes(given, warnOfFault);
  return { props: checkValues(given, CANVAS_RULES, warnOfFault), rules: CANVAS_RULES, traits: TRAITS, render };
};

/** The root of a layout. It sets the units that its nodes are placed in, and lets input through where it is empty. */
export const RectCanvas = forwardRef<HTMLDivElement, RectCanvasProps>(function RectCanvas(props, ref) {
  return useNode(props as AnyNodeProps, ref as never, describe);
});
