import type { Viewport } from '../geometry.ts';
import { checkScaling, checkViewport, SCALING_RULES } from '../placement/check-screen.ts';
import { stageBox, type Scaling } from '../placement/scale.ts';
import { throwFault } from '../validate/messages.ts';
import { caseFor } from './cases.ts';
import { answersOf, type When } from './conditions.ts';
import { casesOf } from './read-cases.ts';
import { isScalingOverride } from './when.ts';

/** Screen px per canvas unit. */
export function scaleFactor(viewport: Viewport, scaling: Scaling & { when?: When<Scaling> } = {}): number {
  const screen = checkViewport(viewport, throwFault);
  const cases = casesOf(scaling, isScalingOverride, (props) => checkScaling(props, SCALING_RULES));
  return stageBox(screen, caseFor(cases, answersOf(screen))).a;
}
