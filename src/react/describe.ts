import type { ReactElement } from 'react';
import type { TouchRole } from '../core/hit/touch.ts';
import type { Rules } from '../core/validate/rules.ts';
import type { Flow } from '../dom/node/flow.ts';
import type { NodeKind, Traits } from '../dom/node/record.ts';
import type { Style } from '../dom/style/lengths.ts';
import type { Attach } from './binding.ts';
import type { NodeScope } from './context.ts';
import type { AnyNodeProps } from './props.ts';

/** What makes a node a plain one, a stack, a grid, a scroller, a safe area or a canvas. */
export interface NodeType<Own = unknown> {
  kind: NodeKind;
  /** The rules for all of its props. The others go to the element. */
  rules: Rules;
  /** What it makes of its props, in a given container. It calls no hooks, so it may be asked about several screens. */
  describe(given: AnyNodeProps & Own, around: Flow | undefined): Description;
}

export interface Description {
  /** Checked, and with the kind's defaults. */
  props: AnyNodeProps;
  traits: Traits;
  render(rendering: Rendering): ReactElement;
  /** What a container's `clip` part needs besides, to take over its layout. */
  inner?: Style | undefined;
}

/** Everything that one render of a node depends on. */
export interface Rendering extends Omit<Description, 'render'> {
  kind: NodeKind;
  rules: Rules;
  /** What it hands its children. */
  scope: NodeScope;
  /** The flow of the container that it is rendered in. */
  around: Flow | undefined;
  /** Empty until a component given as `as` has rendered. */
  tag: string;
  /** What the element is by itself. */
  native: TouchRole;
  role: TouchRole;
  ref: Attach;
}
