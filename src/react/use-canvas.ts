'use client';

import { scaleOf, type Box } from '../core/box.ts';
import type { Sides } from '../core/geometry.ts';
import { stageBox } from '../core/placement/scale.ts';
import { canvasBox, paddingRect, stageOf } from '../dom/measure/boxes.ts';
import { createPredictor } from '../dom/measure/predict.ts';
import { coveredSides, liveScreen, screenOf, type InsetScreen } from '../dom/measure/safe-area.ts';
import { liveProps } from '../dom/measure/screen.ts';
import { STAGE } from '../dom/node/parts.ts';
import { canvasOf, recordOf } from '../dom/node/record.ts';
import { useInsetsReach } from './use-insets.ts';
import { isSame, useMeasured, type Measure } from './use-measured.ts';

/** The nearest canvas. Outside any canvas, the containing block of the outermost node. */
export interface CanvasInfo {
  /** In canvas units. */
  width: number;
  /** In canvas units. */
  height: number;
  /** CSS px per canvas unit, from the scale mode. */
  scale: number;
  /** `portrait` unless it is wider than it is tall, as in CSS. */
  orientation: 'portrait' | 'landscape';
  /** How deep the device's insets reach into it, in canvas units. */
  safeArea: Sides;
}

const describeStage = (stage: Box, scale: number, screen: InsetScreen): CanvasInfo => ({
  width: stage.width,
  height: stage.height,
  scale,
  orientation: stage.width > stage.height ? 'landscape' : 'portrait',
  safeArea: coveredSides(stage, screen),
});

const CANVAS_INFO: Measure<CanvasInfo> = {
  estimate(node, viewport) {
    const boxOf = createPredictor(viewport);
    const stage = boxOf(canvasOf(node));
    const outerScale = scaleOf(boxOf(canvasOf(node)?.parent))[0];
    return describeStage(stage, stage.a / outerScale || 0, screenOf(viewport));
  },
  // What moves inside a canvas changes nothing about it.
  subject: (element) => (stageOf(element).matches(STAGE) ? stageOf(element) : element),
  read(subject, environment) {
    const stage = canvasBox(subject);
    const screen = liveScreen(subject, environment);
    if (!subject.matches(STAGE)) return describeStage(stage, 1, screen);
    // The page rounds the stage to 1/64 px, and a design that is 1280 wide must not read as 1279.98.
    const canvas = recordOf(subject.parentElement);
    const { width, height, a: scale } = stageBox(paddingRect(subject.parentElement!), canvas ? liveProps(canvas) : {});
    return describeStage({ ...stage, width, height }, scale, screen);
  },
  isSame: (a, b) =>
    isSame(a, b) &&
    isSame(a.safeArea, b.safeArea) &&
    a.orientation === b.orientation &&
    Math.abs(a.scale - b.scale) < 1e-5,
};

/** The nearest canvas's size, scale and safe area. It renders only the caller, only when one of them changes. */
export function useCanvas(): CanvasInfo {
  return useMeasured({ ...CANVAS_INFO, reach: useInsetsReach() });
}
