'use client';

import type { ReactElement, ReactNode } from 'react';
import type { Rect } from '../core/geometry.ts';
import { ScopeContext, type Scope } from './context.ts';
import type { NodeProps } from './props.ts';
import { useParentRect } from './use-measured.ts';

function Reader({ render }: { render: (rect: Rect) => ReactNode }): ReactNode {
  return render(useParentRect());
}

/** A node's children, in its scope. */
export const inScope = (scope: Scope, children: NodeProps['children']): ReactElement => (
  <ScopeContext.Provider value={scope}>
    {typeof children === 'function' ? <Reader render={children} /> : children}
  </ScopeContext.Provider>
);
