import { mapSides, SIDES, type Viewport } from '../../core/geometry.ts';
import { anchoringBox, canvasBox, hasLayout, holderOf, screenBox } from '../measure/boxes.ts';
import { coveredSides, liveScreen, probeIn, unsafeSides, type Side } from '../measure/safe-area.ts';
import { listen } from '../node/events.ts';
import { part, type PartName } from '../node/parts.ts';
import { cssSides } from '../style/lengths.ts';
import { env } from '../style/safe-area.ts';
import { onResize, pauseResizes } from './resize.ts';
import { recheckWatchers, type Watcher } from './watch.ts';

/* A safe area's node anchors to a frame: an element that covers the safe part of its parent. */

/** Measures a frame, and returns the way to set it if it is off. In a container it is padded instead. */
export function planFrameFit(
  frame: HTMLElement,
  environment: Viewport | undefined,
  edges: readonly Side[],
): (() => void) | undefined {
  if (!hasLayout(frame)) return;
  const { style } = frame;
  const inFlow = style.position === 'relative';
  const stage = canvasBox(frame);
  const screen = liveScreen(frame, environment);
  const unsafe = unsafeSides(inFlow ? screenBox(frame) : anchoringBox(holderOf(frame)!), stage, screen, edges);
  // In a flow the frame may run far past the canvas, and its padding takes it further still.
  const covered = coveredSides(stage, screen);
  const sides = mapSides((side) => Math.round(Math.min(unsafe[side], inFlow ? covered[side] : Infinity) * 100) / 100);

  const has = (property: string, length: number): boolean => style.getPropertyValue(property) === `${length}px`;
  const isSet = SIDES.every((side) => has(inFlow ? `padding-${side}` : side, sides[side]));
  if (isSet && frame.matches(part('safe')) && (inFlow || !style.padding)) return;
  return () => {
    Object.assign(style, inFlow ? { padding: cssSides(sides) } : { inset: cssSides(sides), padding: '' });
    frame.dataset.rectPart = 'safe' satisfies PartName;
  };
}

const dependsOnScreen = ({ reach }: Watcher): boolean => !!reach;

/** Adds the element that turns `env()` into something that can be measured and observed. Returns the way to remove it. */
function addProbe(document: Document): () => void {
  const element = document.createElement('span');
  // The weights make turning the phone over, which swaps left and right, a change of size.
  element.style.cssText =
    `position:fixed;top:0;left:0;visibility:hidden;box-sizing:content-box;padding:${SIDES.map(env).join(' ')};` +
    `width:calc(${env('left')} + 2 * ${env('right')});height:calc(${env('top')} + 2 * ${env('bottom')})`;
  document.documentElement.append(element);
  probeIn(document).element = element;
  let covers = false;
  const stopObserving = onResize(element, () => {
    const covered = covers;
    covers = element.offsetWidth + element.offsetHeight > 0;
    if (covers || covered) recheckWatchers(dependsOnScreen, pauseResizes);
  });
  // Scrolling the page moves a canvas under the insets, or out from under them.
  const stopListening = listen(document, ['scroll'], () => covers && recheckWatchers(dependsOnScreen));
  return () => {
    stopObserving();
    stopListening();
    element.remove();
    probeIn(document).element = undefined;
  };
}

/** Keeps the device's insets readable in a document. Returns the way to stop. */
export function probeInsets(document: Document): () => void {
  const probe = probeIn(document);
  if (probe.users++ === 0) probe.remove = addProbe(document);
  return () => {
    if (--probe.users === 0) probe.remove!();
  };
}
