'use client';

import { useState } from 'react';
import type { NodeRecord } from '../dom/node/record.ts';
import { addWatcher, markStale, type Watcher } from '../dom/observe/watch.ts';
import { endTurn, takeTurn, useCommitEffect, useMountEffect } from './commit.ts';

interface WatchOptions extends Watcher {
  /** The node whose commit it waits for. */
  node(): NodeRecord | undefined;
  /** It is read again when this changes. */
  inputs: unknown;
}

/** Reads before the first paint, and after anything that could move the subject. */
export function useWatch(options: WatchOptions): void {
  const [watcher] = useState(options);
  useMountEffect(() => addWatcher(watcher), []);
  const turn = takeTurn();
  useCommitEffect(() => {
    if (watcher.inputs !== options.inputs) markStale(watcher);
    Object.assign(watcher, options);
    endTurn(turn, options.node());
  });
}
