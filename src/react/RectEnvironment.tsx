'use client';

import { useContext, useInsertionEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Viewport } from '../core/geometry.ts';
import { checkViewport } from '../core/placement/check-screen.ts';
import type { Environment } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { EnvironmentContext, ScopeContext } from './context.ts';

export interface RectEnvironmentProps {
  /**
   * The screen to assume on the server and in jsdom, in px. Its `safeArea` replaces the device's everywhere.
   * @default the canvas's reference size, else zero
   */
  viewport?: Viewport | undefined;
  /**
   * For the `<style>` element in server HTML, under a content security policy.
   * @default none
   */
  nonce?: string | undefined;
  /** Canvases and nodes, at any depth. */
  children?: ReactNode;
}

/** Tells the nodes in it about the screen, where they cannot see it. It renders no element. */
export function RectEnvironment({ viewport, nonce, children }: RectEnvironmentProps): ReactElement {
  const outer = useContext(EnvironmentContext);
  // By value, so that an inline viewport does not render every reader with its parent.
  const key = JSON.stringify({
    ...outer,
    ...(viewport && { viewport: checkViewport(viewport, warnOfFault) }),
    ...(nonce && { nonce }),
  });
  const environment = useMemo(() => JSON.parse(key) as typeof outer, [key]);
  // Nodes reach it through an object that stays, so that a new viewport renders only those that read it.
  const [committed] = useState<Environment>({ viewport: environment.viewport });
  useInsertionEffect(() => void (committed.viewport = environment.viewport));
  const around = useContext(ScopeContext);
  const scope = useMemo(() => ({ ...around, environment: committed }), [around, committed]);
  return (
    <EnvironmentContext.Provider value={environment}>
      <ScopeContext.Provider value={scope}>{children}</ScopeContext.Provider>
    </EnvironmentContext.Provider>
  );
}
