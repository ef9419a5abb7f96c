'use client';

import { useRef, useState } from 'react';
import { distance, type Vec2 } from '../../core/geometry.ts';
import type { NodeRecord } from '../../dom/node/record.ts';
import { nodesAt, type Scene, type SceneNode } from './scene.ts';

export interface Selection {
  selected: SceneNode | undefined;
  select(node: NodeRecord | undefined): void;
  /** Selects the smallest node at a client point. Picking there again goes on to the next. */
  pick(point: Vec2): void;
  /** Only goes on to the next: for a handle that has come to lie on the place. */
  pickAgain(point: Vec2): void;
}

/** Screen px between two picks that count as one place. */
const SAME_PLACE = 4;

export function useSelection(scene: Scene, initialName: string | undefined): Selection {
  // A name waits for its node, which may mount later.
  const [chosen, select] = useState<NodeRecord | string | undefined>(initialName);
  const lastPick = useRef<Vec2>(undefined);
  // A node that another screen has remounted is still the one that was chosen.
  const name = typeof chosen === 'string' ? chosen : !chosen?.root && chosen?.props.name;
  const selected = scene.nodes.find(({ node }) => node === chosen || (!!name && node.props.name === name));

  const isAgain = (point: Vec2): boolean => !!lastPick.current && distance(lastPick.current, point) < SAME_PLACE;

  function pick(point: Vec2): void {
    const nodes = nodesAt(scene, point);
    select(nodes[selected && isAgain(point) ? (nodes.indexOf(selected.node) + 1) % nodes.length : 0]);
    lastPick.current = point;
  }

  return { selected, select, pick, pickAgain: (point) => isAgain(point) && pick(point) };
}
