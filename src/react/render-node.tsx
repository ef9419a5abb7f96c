'use client';

import type { ReactElement, ReactNode } from 'react';
import { jsx, jsxs } from 'react/jsx-runtime';
import { show } from '../core/validate/messages.ts';
import { addPressHandlers } from '../dom/input/gestures/on-press.ts';
import { addFenceHandlers } from '../dom/input/tap/fence.ts';
import { addSemantics, touchMarks, type HitboxForm } from '../dom/node/attributes.ts';
import { partProps } from '../dom/node/parts.ts';
import { isComponent } from '../dom/node/record.ts';
import { canHoldHitbox } from '../dom/node/roles.ts';
import { warn } from '../dom/node/warn.ts';
import { refit } from '../dom/observe/hitboxes.ts';
import { clipPartFor, clipStyle } from '../dom/style/clip.ts';
import { childMarks } from '../dom/style/flow.ts';
import { firstHitboxStyle } from '../dom/style/hitbox.ts';
import { nodeStyle } from '../dom/style/node.ts';
import { placementStyles } from '../dom/style/placement.ts';
import type { Rendering } from './describe.ts';
import { inScope } from './in-scope.tsx';
import { passedOn } from './rules.ts';

/** A control's touch rect. It is right at scale 1, and is corrected from the page once mounted. */
function renderHitbox({ props, scope }: Rendering, form: HitboxForm): ReactElement {
  const style = firstHitboxStyle({ props, canvas: scope.node.canvas });
  const hitbox = <span key="hitbox" data-rect-hitbox="" aria-hidden ref={refit} style={style} />;
  return form === 'bare' ? hitbox : <span key="margin" {...partProps('margin')} aria-hidden children={hitbox} />;
}

function holdsHitbox({ props, kind, tag, role }: Rendering): boolean {
  if (role !== 'control' || !tag) return false;
  const holds = canHoldHitbox(tag, props) && kind !== 'scroll' && !props.dangerouslySetInnerHTML;
  if (process.env.NODE_ENV !== 'production' && props.hitSlop && !holds) {
    const cure = 'Wrap it in a RectNode and put hitSlop there';
    warn(props, `hitSlop is ${show(props.hitSlop)}, but this <${tag}> cannot hold a hitbox. ${cure}`);
  }
  return holds;
}

/** A wrapper stays while its prop is off, so that switching that keeps the state of what is inside. */
const NO_BOX = { display: 'contents' };

/** A node's element, with its hitbox, and the wrappers that `clip` and `fit` may need. */
export function renderNode(rendering: Rendering): ReactElement {
  const { props, kind, traits, scope, around, tag, role } = rendering;
  const { children } = props;
  const isLeaf = !children || typeof children === 'string' || typeof children === 'number';
  // A component is styled as the tag that it renders.
  const asTag = isComponent(props) ? { ...props, as: tag } : props;
  const { own, frame } = placementStyles(asTag, around);
  // Children that come and go must not change the form: the browser sends no click for an element replaced mid-press.
  const isBare = !('children' in props) && !('clip' in props) && !around && !isComponent(props);
  const hitbox = holdsHitbox(rendering) ? (isBare ? 'bare' : 'layered') : undefined;
  if (props.clip && !hitbox && kind !== 'scroll') own.overflow = 'clip';
  const style = nodeStyle(props, own);

  const attributes = passedOn(props, rendering.rules);
  attributes.ref = rendering.ref;
  attributes.style = style;
  attributes['data-rect-node'] = props.name ?? '';
  if (role !== 'decoration') attributes['data-rect-touch'] = touchMarks(props, role, hitbox);
  if (props.as || props.onPress || props.disabled) addSemantics(attributes, props, tag, rendering.native);
  if (props.onPress) addPressHandlers(attributes, !isLeaf || isComponent(props));
  if (props.touch === 'tap') addFenceHandlers(attributes, !!props.disabled);

  // Text needs no context, and most nodes are leaves.
  let content = isLeaf ? (children as ReactNode) : inScope(scope, children);
  if (hitbox && 'clip' in props) {
    const name = clipPartFor(props);
    if (props.clip && name === 'hug') attributes['data-rect-hugs'] = '';
    const inner = props.clip ? clipStyle(asTag, rendering.inner) : NO_BOX;
    content = <span {...partProps(name)} data-rect-flow={traits.flow && ''} style={inner} children={content} />;
  }
  if (hitbox) content = [content, renderHitbox(rendering, hitbox)];
  if (content !== undefined) attributes.children = content;

  const itemMark = childMarks(props, kind, around);
  if (!frame) Object.assign(attributes, itemMark);
  // JSX would copy the attributes again.
  const element = (hitbox ? jsxs : jsx)(props.as ?? 'div', attributes);
  if (!('fit' in props)) return element;
  return <div {...partProps('fit')} {...(frame && itemMark)} style={frame ?? NO_BOX} children={element} />;
}
