'use client';

import { cloneElement, forwardRef, useContext, useEffect, useState, type ElementType, type ReactElement } from 'react';
import { checkValues, described, type Rules } from '../core/validate/rules.ts';
import { traitsOf, type Follower } from '../dom/follow/follower.ts';
import { FRAME_STYLE, MORE_ROOM } from '../dom/follow/frame.ts';
import { keepFollowing, type Following } from '../dom/follow/keep-following.ts';
import { isTarget, type FollowerOptions } from '../dom/follow/target.ts';
import { partProps } from '../dom/node/parts.ts';
import type { NodeRecord } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { withMoreRoom } from '../dom/style/content-pivot.ts';
import type { Style } from '../dom/style/lengths.ts';
import { endTurn, takeTurn, useCommitEffect } from './commit.ts';
import { EnvironmentContext } from './context.ts';
import type { NodeType, Rendering } from './describe.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { PLAIN_NODE } from './RectNode.tsx';
import { renderNode } from './render-node.tsx';
import { showNode, useNode } from './use-node.tsx';
import { whileMounted } from './while-mounted.ts';

export type RectFollowerProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, FollowerOptions>;

const RULES: Rules = {
  target: isTarget,
  keepInside: described((value) => typeof value === 'boolean', 'true or false'),
};

function render(rendering: Rendering): ReactElement {
  const element = renderNode(rendering) as ReactElement<{ style: Style }>;
  return cloneElement(element, { style: withMoreRoom(element.props.style, MORE_ROOM) });
}

interface Wiring extends Omit<Following, 'attach'> {
  type: NodeType;
  /** The ref of the frame's first child. */
  start(template: HTMLElement | null): void;
}

function wire(node: NodeRecord): Wiring {
  const follower: Follower = { node, options: { target: undefined } };
  const { attach, commit, checkRef } = keepFollowing(follower);
  const traits = traitsOf(follower);
  const type: NodeType = {
    ...PLAIN_NODE,
    describe: (given) => ({ ...PLAIN_NODE.describe(given, undefined), traits, render }),
  };
  const start = whileMounted((template: HTMLElement) => attach(template.parentElement!));
  return { type, start, commit, checkRef };
}

/** A node whose anchors are on another element's rect. It is painted, clipped and scaled where it is written. */
export const RectFollower = /* @__PURE__ */ forwardRef<never, AnyNodeProps & FollowerOptions>(
  function RectFollower(given, ref) {
    const use = useNode(given, PLAIN_NODE);
    const { node } = use.binding;
    const { target, keepInside, ...props } = checkValues(use.props, RULES, warnOfFault);
    const [{ type, start, commit, checkRef }] = useState(() => wire(node));
    // In jsdom, another viewport is another layout.
    useContext(EnvironmentContext);
    const drawn = { ...props, ignoreLayout: true, 'data-rect-follower': '' };
    const element = showNode({ ...use, props: drawn }, type, ref);

    const turn = takeTurn();
    useCommitEffect(() => {
      commit({ target, keepInside });
      endTurn(turn, node);
    });
    // A test's `act` waits for effects, and for no microtask.
    useEffect(checkRef);

    return (
      <span {...partProps('follow')} style={FRAME_STYLE}>
        {/* Refs are attached in order, so through this one the frame is ready before any effect inside it. */}
        <template {...partProps('start')} ref={start} />
        {element}
      </span>
    );
  },
) as NodeComponent<FollowerOptions>;
