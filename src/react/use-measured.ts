'use client';

import { useContext, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Rect, Viewport } from '../core/geometry.ts';
import { hasLayout, layoutRect, sizeOf, stageOf } from '../dom/measure/boxes.ts';
import { assumedViewport, predictLayoutRect } from '../dom/measure/predict.ts';
import { CANVAS } from '../dom/node/parts.ts';
import type { NodeRecord } from '../dom/node/record.ts';
import type { Watcher } from '../dom/observe/watch.ts';
import { EnvironmentContext, ScopeContext } from './context.ts';
import { useWatch } from './use-watch.ts';

/** Layout comes in fractions of a px, and reading it through a transform adds noise far below them. */
export const isSame = <Value extends object>(a: Value, b: Value): boolean =>
  Object.entries(a).every(([key, length]) => !(Math.abs(length - b[key as never]) >= 0.004));

/** A scaled canvas with no area has scale 0, and so a stage without end, which the browser stops at some millions. */
const isMeasurable = (element: Element): boolean => hasLayout(element) && Math.max(...sizeOf(stageOf(element))) < 1e7;

export interface Measure<Value> {
  estimate(node: NodeRecord | undefined, viewport: Viewport): Value;
  /** The element to read, given that of the nearest node. */
  subject(element: Element): Element;
  read(subject: Element, environment: Viewport | undefined): Value;
  isSame(a: Value, b: Value): boolean;
  reach?: Watcher['reach'];
}

/** A value read from the page, or estimated where there is no layout. Only a change of value renders. */
export function useMeasured<Value extends object>(measure: Measure<Value>): Value {
  const node = useContext(ScopeContext).node;
  const { viewport } = useContext(EnvironmentContext);
  const estimate = (): Value => measure.estimate(node, viewport ?? assumedViewport(node));
  const [value, setValue] = useState(estimate);
  const last = useRef({ value, measured: false });
  useWatch({
    node: () => node,
    subject: () => node?.root && measure.subject(node.element!),
    inputs: viewport,
    read(subject) {
      const isLaidOut = isMeasurable(subject);
      // While it is hidden, what was last measured is the best guess at what will be shown.
      if (!isLaidOut && last.current.measured) return;
      const next = isLaidOut ? measure.read(subject, viewport) : estimate();
      const changed = !measure.isSame(next, last.current.value);
      last.current = { value: changed ? next : last.current.value, measured: isLaidOut };
      return changed ? () => setValue(next) : undefined;
    },
    flush: flushSync,
    reach: measure.reach,
  });
  return node ? value : estimate();
}

const PARENT_RECT: Measure<Rect> = {
  estimate: predictLayoutRect,
  subject: (element) => (element.matches(CANVAS) ? stageOf(element) : element),
  read: (subject) => layoutRect(subject),
  isSame,
};

/**
 * The box that the nearest node's children anchor to, in canvas units from the canvas's origin, ignoring rotation,
 * scale and scrolling. It is right before each paint, and renders only the caller, only when it changes.
 */
export function useParentRect(): Rect {
  return useMeasured(PARENT_RECT);
}
