'use client';

import type { ReactElement, ReactNode } from 'react';
import type { InspectorLayer } from './layers.ts';

export interface RectInspectorProps {
  /** The layers to draw, when you control them. With no node selected, `anchors` shows every node's. */
  layers?: readonly InspectorLayer[];
  defaultLayers?: readonly InspectorLayer[];
  onLayersChange?: (layers: InspectorLayer[]) => void;
  /** False leaves only the drawing, and all input goes to the scene. */
  panel?: boolean;
  /** The names of nodes to call attention to. */
  highlight?: readonly string[];
  /** The name of the node selected at first. */
  defaultSelected?: string;
  children?: ReactNode;
}

export function RectInspector({ children }: RectInspectorProps): ReactElement {
  return <div style={{ display: 'contents' }}>{children}</div>;
}
