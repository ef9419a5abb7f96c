'use client';

import { createContext } from 'react';
import type { Cases } from '../core/adapt/cases.ts';
import type { Viewport } from '../core/geometry.ts';
import type { Flow } from '../dom/node/flow.ts';
import type { Environment, NodeRecord } from '../dom/node/record.ts';
import type { Overrides } from './overrides/store.ts';
import type { ServerRules } from './ServerStyle.tsx';

/** How a node lays out the nodes in it. */
export interface Inside {
  flow?: Flow | undefined;
  /** Set if its flow depends on the screen, as when a stack's `direction` has a condition. */
  turns?: Cases<Flow | undefined> | undefined;
  mirrors?: boolean | undefined;
}

/** What lies around a node. It holds no numbers, so it outlives every resize and every move. */
export interface Scope extends Inside {
  /** The nearest node or canvas. */
  node?: NodeRecord;
  /** Its name and its ancestors', outermost first, each followed by a slash. */
  path: string;
  /** What the outermost node puts in server HTML. */
  serverRules?: ServerRules;
  overrides?: Overrides | undefined;
  environment?: Environment | undefined;
}

/** What a node hands its children. */
export interface NodeScope extends Scope {
  node: NodeRecord;
  serverRules: ServerRules;
}

export const ScopeContext = createContext<Scope>({ path: '' });

export const EnvironmentContext = createContext<{ viewport?: Viewport | undefined; nonce?: string | undefined }>({});
