'use client';

import { forwardRef, useContext, useRef, type ElementType, type ReactElement } from 'react';
import { SIDES } from '../core/geometry.ts';
import { checkPlacement } from '../core/placement/check.ts';
import { described, type Rules } from '../core/validate/rules.ts';
import { firstFrame } from '../dom/measure/first-frame.ts';
import { edgesOf, safeBox, type Side } from '../dom/measure/safe-area.ts';
import { liveProps } from '../dom/measure/screen.ts';
import { fillingParent, flowFor, type Flow } from '../dom/node/flow.ts';
import { partProps } from '../dom/node/parts.ts';
import type { Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { planFrameFit } from '../dom/observe/safe-area.ts';
import { childMarks } from '../dom/style/flow.ts';
import { frameInFlow } from '../dom/style/safe-area.ts';
import { EnvironmentContext } from './context.ts';
import type { Description, Rendering } from './describe.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { renderNode } from './render-node.tsx';
import { NODE_RULES } from './rules.ts';
import { useInsetsReach } from './use-insets.ts';
import { showNode, useNode } from './use-node.tsx';
import { useWatch } from './use-watch.ts';

export interface SafeAreaProps {
  /**
   * The sides to keep clear of the device's insets.
   * @default ['top', 'right', 'bottom', 'left']
   */
  edges?: readonly Side[] | undefined;
}

export type RectSafeAreaProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, SafeAreaProps>;

const RULES: Rules = {
  ...NODE_RULES,
  edges: described(
    (value) => Array.isArray(value) && value.every((side) => SIDES.includes(side)),
    `a list of ${SIDES.join(', ')}`,
  ),
};

const TYPE = { kind: 'safe-area', rules: RULES } as const;

const TRAITS: Traits = { anchorsWithin: safeBox };

/** In a container the frame takes the node's place and size, and the node fills the frame. */
const FILL_FRAME = { width: undefined, height: undefined, offset: undefined, sizeDelta: undefined };

/** A node that anchors to the part of its parent that the device's notch and home indicator leave clear. */
export const RectSafeArea = forwardRef<never, AnyNodeProps & SafeAreaProps>(function RectSafeArea(given, ref) {
  const use = useNode(given, TYPE);
  const { viewport } = useContext(EnvironmentContext);
  const frame = useRef<HTMLDivElement>(null);

  function describe(asked: AnyNodeProps & SafeAreaProps, around: Flow | undefined): Description {
    const checked = checkPlacement(asked, RULES, warnOfFault);
    const flow = flowFor(checked, around);
    const props = { ...fillingParent(checked, flow), ignoreLayout: !flow };
    const [name, style] = flow ? frameInFlow(props, flow) : firstFrame(use.outer.node, viewport, edgesOf(props));
    const render = (rendering: Rendering): ReactElement => (
      <div {...partProps(name)} {...childMarks(props, 'safe-area', flow)} ref={frame} style={style}>
        {renderNode(rendering)}
      </div>
    );
    return { props: flow ? { ...props, ...FILL_FRAME } : props, traits: TRAITS, render };
  }

  const element = showNode(use, { ...TYPE, describe }, ref);
  const { node } = use.binding;
  // The frame is written to directly, so a resize renders nothing.
  useWatch({
    node: () => node,
    subject: () => node.root && (frame.current ?? undefined),
    inputs: JSON.stringify([
      viewport,
      use.props.edges,
      use.props.when,
      use.outer.flow,
      use.outer.turns,
      use.outer.mirrors,
    ]),
    read: () => planFrameFit(frame.current!, viewport, edgesOf(liveProps(node))),
    reach: useInsetsReach(),
  });
  return element;
}) as NodeComponent<SafeAreaProps>;
