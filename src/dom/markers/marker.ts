import { boxBounds, childBox, uprightBox } from '../../core/box.ts';
import type { Rect } from '../../core/geometry.ts';
import type { Contender } from '../../core/markers/declutter.ts';
import { isOutside, isWithin, slideInside, type Size } from '../../core/markers/edge.ts';
import type { Stacked } from '../../core/markers/stack.ts';
import { placementOf, vectorOf, type PlacementModel } from '../../core/placement/read.ts';
import { resolvePlacement } from '../../core/placement/resolve.ts';
import { show } from '../../core/validate/messages.ts';
import { anchoringBox, hasLayout, layoutRect, paddingRect, sizeOf } from '../measure/boxes.ts';
import { liveProps } from '../measure/screen.ts';
import { lacksLayout } from '../measure/without-layout.ts';
import { NODE } from '../node/parts.ts';
import { recordOf } from '../node/record.ts';
import { warn } from '../node/warn.ts';

/** Fractions of the layer from its top-left, and how far from the camera. */
export type MarkerPoint = readonly [x: number, y: number, depth?: number];

export interface MarkerOptions {
  /**
   * Where the marker is now, as fractions of the layer, or `null` to hide it. Less `depth` is painted on top, and a
   * negative one is behind the camera. It is called on every update, and is never mirrored.
   */
  at: () => MarkerPoint | null | undefined;
  /**
   * `hide` hides the marker once it is wholly outside the layer. `clamp` keeps it wholly inside, and while that moves
   * it, gives it `data-clamped` and `--rect-angle`.
   * @default 'hide'
   */
  edge?: 'hide' | 'clamp' | undefined;
  /**
   * With `declutter`, the higher of two that overlap is shown.
   * @default 0
   */
  priority?: number | undefined;
}

const CLAMPED = 'data-clamped';
const ANGLE = '--rect-angle';

/**
 * A marker is an ordinary node, anchored to the top-left of a carrier as large as the layer. Only the carrier moves, so
 * the node's `transform`, `scale` and transitions stay the user's. Chromium also moves an element that has nothing but
 * a `transform` in about half the time.
 */
export const CARRIER_STYLE = {
  position: 'absolute',
  left: 0,
  top: 0,
  width: '100%',
  height: '100%',
  visibility: 'hidden',
} as const;

export interface Marker extends Contender, Stacked {
  carrier: HTMLElement;
  element: HTMLElement;
  options: MarkerOptions;
  /** False under `display: none`, where it crowds nothing out. */
  hasLayout: boolean;
  /** The node's size as last measured, and as an observer reports it: 0 with no layout. */
  width: number;
  height: number;
  /** Its `box` when last not clamped. A style for `data-clamped` may shrink it, which must not set it free again. */
  freeBox: Rect;
  /** What `at` last gave. Without a point `across` is NaN. */
  across: number;
  down: number;
  depth: number;
  /** `depth`, less its tremor. */
  steadyDepth: number;
  /** Whether it has a place in the layer, crowded out or not. */
  isInView: boolean;
  /** Set while it is clamped. */
  angle: number | undefined;
  /** What the page has, so that nothing is written twice. */
  written: { x: number; y: number; level: number; angle: number | undefined; isShown: boolean };
  hasWarned: boolean;
}

const NO_BOX: Rect = { x: 0, y: 0, width: 0, height: 0 };

export const createMarker = (carrier: HTMLElement, element: HTMLElement, options: MarkerOptions): Marker => ({
  carrier,
  element,
  options,
  index: 0,
  hasLayout: false,
  width: 0,
  height: 0,
  box: NO_BOX,
  freeBox: NO_BOX,
  across: NaN,
  down: NaN,
  depth: 0,
  steadyDepth: 0,
  x: NaN,
  y: NaN,
  isInView: false,
  isCrowdedOut: false,
  angle: undefined,
  level: 0,
  // A carrier that Suspense shows again has been written to before.
  written: {
    x: NaN,
    y: NaN,
    level: Number(carrier.style.zIndex),
    angle: element.hasAttribute(CLAMPED) ? NaN : undefined,
    isShown: !carrier.style.visibility,
  },
  hasWarned: false,
});

/** A marker's rect before it is turned, from its point. */
function rectOf({ element, carrier }: Marker, placement: PlacementModel): Rect {
  if (lacksLayout()) return resolvePlacement(anchoringBox(carrier.closest(NODE) ?? carrier), placement);
  const [width, height] = sizeOf(element);
  const inner = layoutRect(element, carrier);
  const border = paddingRect(element);
  return { x: inner.x - border.x || 0, y: inner.y - border.y || 0, width, height };
}

/** Reads the node's box. Its props turn and scale it; an animation in its CSS does not. */
export function measureMarker(marker: Marker): void {
  const { element } = marker;
  const node = recordOf(element);
  const placement = placementOf(node ? liveProps(node) : {});
  const rect = rectOf(marker, placement);
  const { width, height } = rect;
  marker.hasLayout = lacksLayout() ? !element.hidden : hasLayout(element);
  marker.width = marker.hasLayout ? width : 0;
  marker.height = marker.hasLayout ? height : 0;
  marker.box = boxBounds(childBox(uprightBox(NO_BOX), rect, vectorOf(placement, 'pivot'), placement));
  if (marker.written.angle === undefined) marker.freeBox = marker.box;
}

function warnOnce(marker: Marker, problem: string): void {
  const cure = 'Give at a function that returns [x, y], [x, y, depth] or null';
  if (!marker.hasWarned) warn(recordOf(marker.element)?.props ?? {}, `${problem}, so the marker is hidden. ${cure}`);
  marker.hasWarned = true;
}

/** Two markers side by side must not trade places in `declutter` over less than this share of their depth. */
const DEPTH_TREMOR = 0.002;

/** Calls `at`. Whatever goes wrong there costs only this marker. */
export function askPoint(marker: Marker): void {
  marker.across = NaN;
  const { at } = marker.options;
  try {
    const point = at();
    if (point == null) return;
    const depth = point[2] ?? 0;
    if (Number.isFinite(point[0]) && Number.isFinite(point[1]) && Number.isFinite(depth)) {
      marker.across = point[0];
      marker.down = point[1];
      marker.depth = depth;
      if (Math.abs(depth - marker.steadyDepth) > Math.abs(depth) * DEPTH_TREMOR) marker.steadyDepth = depth;
    } else if (process.env.NODE_ENV !== 'production') {
      warnOnce(marker, `at gave ${show(point)}`);
    }
  } catch (error) {
    if (process.env.NODE_ENV !== 'production') {
      warnOnce(marker, typeof at === 'function' ? `at threw ${show(String(error))}` : `at is ${show(at)}`);
    }
  }
}

/** Works out where a marker goes, from its last point and its `edge`. */
export function placeMarker(marker: Marker, layer: Size): void {
  const isBehind = marker.depth < 0;
  const clamps = marker.options.edge === 'clamp';
  marker.x = marker.across * layer.width;
  marker.y = marker.down * layer.height;
  marker.isInView = !Number.isNaN(marker.x) && (clamps || !(isBehind || isOutside(marker, marker.box, layer)));
  const isClamped =
    clamps &&
    marker.isInView &&
    (isBehind || !isWithin(marker, marker.freeBox, layer) || !isWithin(marker, marker.box, layer));
  marker.angle = isClamped ? slideInside(marker, marker.box, layer, isBehind) : undefined;
}

export const isShown = ({ isInView, isCrowdedOut }: Marker): boolean => isInView && !isCrowdedOut;

/** Short numbers are quicker to print and to parse. */
const round = (value: number): number => Math.round(value * 100) / 100;

/** Writes what has changed, and says whether the marker was clamped or set free, which may restyle it. */
export function writeMarker(marker: Marker): boolean {
  const { carrier, element, written, level, angle } = marker;
  if (isShown(marker) !== written.isShown) {
    written.isShown = isShown(marker);
    carrier.style.visibility = written.isShown ? '' : 'hidden';
  }
  if (!written.isShown) return false;
  const x = round(marker.x);
  const y = round(marker.y);
  if (x !== written.x || y !== written.y) {
    carrier.style.transform = `translate(${(written.x = x)}px,${(written.y = y)}px)`;
  }
  if (level !== written.level) carrier.style.zIndex = `${(written.level = level)}`;
  if (angle === written.angle) return false;
  const isSwitched = (angle === undefined) !== (written.angle === undefined);
  written.angle = angle;
  element.style.setProperty(ANGLE, angle === undefined ? '' : `${round(angle)}deg`);
  if (isSwitched) element.toggleAttribute(CLAMPED, angle !== undefined);
  return isSwitched;
}
