import type { ReactElement } from 'react';
import type { TouchRole } from '../core/hit/touch.ts';
import type { Rules } from '../core/validate/rules.ts';
import type { Flow } from '../dom/node/flow.ts';
import type { Traits } from '../dom/node/record.ts';
import type { Style } from '../dom/style/lengths.ts';
import type { Attach } from './binding.ts';
import type { Scope } from './context.ts';
import type { AnyNodeProps } from './props.ts';

/** What makes a node a plain one, a stack, a grid, a scroller, a safe area or a canvas. */
export interface Description {
  /** Checked, and with the kind's defaults. */
  props: AnyNodeProps;
  /** The rules for all of its props. The others go to the element. */
  rules: Rules;
  /** The same object for as long as they are the same, since every node inside renders when it changes. */
  traits: Traits;
  render(rendering: Rendering): ReactElement;
  /** What a container's `clip` part needs besides, to take over its layout. */
  inner?: Style;
}

/** Everything that one render of a node depends on. */
export interface Rendering extends Description {
  /** What it hands its children. */
  scope: Scope;
  /** The flow of the container that it is rendered in. */
  around: Flow | undefined;
  /** Empty until a component given as `as` has rendered. */
  tag: string;
  /** What the element is by itself. */
  native: TouchRole;
  role: TouchRole;
  ref: Attach;
}

/** Says what a kind of node makes of its props. It calls no hooks, so it may be asked about several screens. */
export type Describe<Own = unknown> = (given: AnyNodeProps & Own, outer: Traits | undefined) => Description;
