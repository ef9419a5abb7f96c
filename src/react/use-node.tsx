'use client';

import { useContext, useState, type ForwardedRef, type ReactElement, type ReactNode } from 'react';
import { jsx, jsxs } from 'react/jsx-runtime';
import { checkPlacement } from '../core/check-placement.ts';
import { show, type Rules } from '../core/check.ts';
import { toSides } from '../core/geometry.ts';
import { takesInput, touchRole, type TouchRole } from '../core/touch.ts';
import { fittedStyle, writeTransform, type Flow, type Style } from '../dom/css.ts';
import { canHoldHitbox, elementRole, nativeRole } from '../dom/elements.ts';
import { hasGestures, panAxisFor, pans } from '../dom/events.ts';
import { hitboxInset } from '../dom/hitbox.ts';
import type { NodeRecord } from '../dom/record.ts';
import { warn } from '../dom/warn.ts';
import { ScopeContext } from './context.ts';
import { Hitbox } from './Hitbox.tsx';
import { inScope } from './in-scope.tsx';
import { commit, createInstance, refFor, useCommitEffect, type Instance } from './instance.ts';
import { addUserStyle, clipProps, flowFor, mayJoinFlow, placedStyle } from './node-style.ts';
import type { AnyNodeProps } from './props.ts';
import { NODE_RULES, passedOn } from './rules.ts';
import { ServerStyle } from './ServerStyle.tsx';

/** What makes a node a stack, a grid, a scroller or a safe area. */
export interface Kind {
  /** The rules for all of its props, which it has checked already. */
  rules: Rules;
  /** How it lays out its children. */
  flow?: Flow;
  /** Comes before the user's style. */
  style?: Style;
  /** Goes on its record. */
  traits?: Pick<NodeRecord, 'mouseDrag' | 'within'>;
}

interface State {
  node: Instance;
  /** What a component given as `as` turned out to render. */
  rendered?: { tag: string; role: TouchRole };
}

const FORM_TAG = /^(button|input|select|textarea|fieldset|optgroup|option)$/;
const NAMED_TAG = /^(button|input|select|textarea|fieldset|form|output|details|iframe|object|map|slot)$/;

/** Adds what assistive technology, forms and the stylesheet need to know of a node. */
function describeElement(
  attributes: Record<string, unknown>,
  props: AnyNodeProps,
  tag: string,
  native: TouchRole,
): void {
  const { name, disabled } = props;
  const isComponent = typeof props.as !== 'string' && !!props.as;
  if (name && (isComponent || NAMED_TAG.test(tag))) attributes.name = name;
  if (disabled && (FORM_TAG.test(tag) || (isComponent && !tag))) attributes.disabled = true;
  else if (disabled) attributes['aria-disabled'] ??= true;
  if (!props.onPress || !tag || native === 'solid' || (native === 'control' && !/^(div|span)$/.test(tag))) return;
  attributes.role ??= 'button';
  if (!disabled && !/^(none|presentation)$/.test(attributes.role as string)) attributes.tabIndex ??= 0;
}

/** Renders any kind of node. */
export function useNode(given: AnyNodeProps, ref: ForwardedRef<never>, kind?: Kind): ReactElement {
  const props = kind ? given : checkPlacement(given, NODE_RULES, warn);
  const around = useContext(ScopeContext);
  const isComponent = !!props.as && typeof props.as !== 'string';
  const inFlow = !!flowFor(props, around?.flow) || mayJoinFlow(props, around?.flow);
  const traits = { isComponent, inFlow, ...kind?.traits };
  const [{ node, rendered }, setState] = useState<State>(() => ({ node: createInstance(props, around?.node, traits) }));

  const tag = isComponent ? (rendered?.tag ?? '') : ((props.as as string | undefined) ?? 'div');
  const attributes = passedOn(props, kind?.rules ?? NODE_RULES);
  const scrolls = kind?.flow?.scrolls;
  // Until a component has rendered it may be a link, which must work with script off.
  const native = isComponent ? (rendered?.role ?? 'solid') : elementRole(tag, attributes);
  const role = touchRole(props, scrolls ? 'solid' : native);
  const hasHitbox = role === 'control' && !!tag && canHoldHitbox(tag) && !scrolls && !props.dangerouslySetInnerHTML;

  useCommitEffect(() => {
    const { element } = node;
    if (isComponent && element && element.localName !== rendered?.tag) {
      setState({ node, rendered: { tag: element.localName, role: nativeRole(element) } });
    }
    Object.assign(node, traits);
    commit(node, props, role);
  });

  if (process.env.NODE_ENV !== 'production' && props.hitSlop && role === 'control' && tag && !hasHitbox) {
    warn(
      props,
      `hitSlop is ${show(props.hitSlop)}, but this <${tag}> cannot hold a hitbox. Wrap it in a RectNode and put hitSlop there`,
    );
  }

  const placed = placedStyle(props, around?.flow);
  let style = props.fit ? fittedStyle(props) : placed;
  writeTransform(style, props);
  if (props.clip && !hasHitbox && !scrolls) style.overflow = 'clip';
  if (hasHitbox) style.isolation = 'isolate';
  const panning = pans(props) && !props.disabled;
  if (props.style || kind?.style || panning) {
    const axis = panAxisFor(props, 'touch');
    const touchAction = axis === 'x' ? 'pan-y' : axis === 'y' ? 'pan-x' : 'none';
    style = addUserStyle(style, props, panning ? { ...kind?.style, touchAction } : kind?.style);
  }

  attributes.ref = refFor(node, ref);
  attributes.style = style;
  attributes['data-rect-node'] = props.name ?? '';
  if (props.as || props.onPress || props.disabled) describeElement(attributes, props, tag, native);
  if (role !== 'decoration') {
    const shrunk = hasHitbox && Object.values(toSides(props.hitSlop)).some((slop) => slop < 0);
    attributes['data-rect-touch'] =
      role + (takesInput(role) && hasGestures(props) ? ' gestures' : '') + (shrunk ? ' shrunk' : '');
  }

  const { children } = props;
  // Text needs no context, and most nodes are leaves.
  const needsScope = isComponent || (children && typeof children !== 'string' && typeof children !== 'number');
  if (needsScope && (!node.scope || node.scope.flow !== kind?.flow)) node.scope = { node, flow: kind?.flow };
  let content = needsScope && children ? inScope(node.scope!, children) : (children as ReactNode);
  const flowMark = kind?.flow && { 'data-rect-flow': '' };
  if (props.clip && hasHitbox)
    content = (
      <div {...clipProps(props)} {...flowMark}>
        {content}
      </div>
    );
  else if (flowMark) Object.assign(attributes, flowMark);
  if (hasHitbox)
    attributes.children = [content, <Hitbox inset={hitboxInset({ props, canvas: node.canvas })} key="hitbox" />];
  else if (content !== undefined) attributes.children = content;

  const item = mayJoinFlow(props, around?.flow) ? { 'data-rect-item': '' } : undefined;
  if (item && !props.fit) Object.assign(attributes, item);
  let element = (hasHitbox ? jsxs : jsx)(props.as ?? 'div', attributes);
  if (isComponent) element = inScope(node.scope!, element);
  if (props.fit) {
    element = (
      <div data-rect-part="fit" {...item} style={{ ...placed, containerType: 'size' }}>
        {element}
      </div>
    );
  }
  return around ? (
    element
  ) : (
    <>
      {element}
      <ServerStyle />
    </>
  );
}
