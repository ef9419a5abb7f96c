import { scaleOf } from '../../core/box.ts';
import { ZERO } from '../../core/geometry.ts';
import { declutter } from '../../core/markers/declutter.ts';
import { recheckHoverSoon } from '../input/hit/hover.ts';
import { anchoringBox } from '../measure/boxes.ts';
import { listen } from '../node/events.ts';
import { MARKER } from '../node/parts.ts';
import { hasConditions, recordOf } from '../node/record.ts';
import { onResize, pauseResizes } from '../observe/resize.ts';
import {
  askPoint,
  createMarker,
  measureMarker,
  placeMarker,
  writeMarker,
  type Marker,
  type MarkerOptions,
} from './marker.ts';
import { createObstacles, type Avoided } from './obstacles.ts';
import { byRank, stackByDepth } from './order.ts';
import { warnOfPx } from './warn-of-px.ts';

/** A marker that was crowded out comes back once it is this clear of the others, in screen px. */
const RETURN_GAP = 3;

const takesRoom = ({ isInView, hasLayout }: Marker): boolean => isInView && hasLayout;

/** The markers of one `RectMarkers`. Sizes come from observers, so that an update reads nothing from the page. */
export interface MarkerLayer {
  /** Asks every marker for its point, and moves it. */
  update(): void;
  /** Starts work in the layer's element. Returns the way to stop. */
  attach(element: HTMLElement): () => void;
  /** Takes note that the layer has rendered, which may have put its markers in another order. */
  commit(declutters: boolean, avoided: readonly Avoided[]): void;
  /** Adds a marker, or gives it new options. With `isReshaped` it is measured again. */
  set(carrier: HTMLElement, options: MarkerOptions, isReshaped: boolean): void;
  remove(carrier: HTMLElement): void;
  /** Measures everything again, and updates. For jsdom, where no observer says when. */
  remeasure(): void;
}

export function createLayer(): MarkerLayer {
  /** By carrier and by element. */
  const markers = new Map<Element, Marker>();
  const unmeasured = new Set<Marker>();
  let host: HTMLElement | undefined;
  let size: { width: number; height: number; gap: number } | undefined;
  /** The same markers in three orders. Unset when a render may have changed them. */
  let lists: { inDocument: Marker[]; byDepth: Marker[]; ranked: Marker[] } | undefined;
  let declutters = false;
  let isUpdateDue = false;
  const obstacles = createObstacles(arrangeInObserver);
  // jsdom has no ResizeObserver. The shared one watches content boxes, and would miss a change of padding.
  const observer = globalThis.ResizeObserver && new ResizeObserver(onMarkersResized);
  const observe = ({ element }: Marker): void => observer?.observe(element, { box: 'border-box' });

  function listMarkers(layer: HTMLElement): NonNullable<typeof lists> {
    const inDocument = [...layer.querySelectorAll(MARKER)].flatMap((element) => markers.get(element) ?? []);
    inDocument.forEach((marker, index) => (marker.index = index));
    return { inDocument, byDepth: [...inDocument], ranked: [...inDocument] };
  }

  function measureLayer(layer: HTMLElement): NonNullable<typeof size> {
    const box = anchoringBox(layer);
    return { width: box.width, height: box.height, gap: RETURN_GAP / (scaleOf(box)[0] || 1) };
  }

  function focusedMarker(layer: HTMLElement): Marker | undefined {
    const focused = (layer.getRootNode() as Document).activeElement?.closest(MARKER);
    return focused ? markers.get(focused) : undefined;
  }

  /** Moves the markers to their last points. Returns those that were clamped or set free. */
  function arrange(): Marker[] {
    if (!host) return [];
    const { inDocument, byDepth, ranked } = (lists ??= listMarkers(host));
    size ??= measureLayer(host);
    if (process.env.NODE_ENV !== 'production') warnOfPx(unmeasured, inDocument, size);
    unmeasured.forEach(measureMarker);
    unmeasured.clear();
    for (const marker of inDocument) {
      placeMarker(marker, size);
      if (!declutters || !takesRoom(marker)) marker.isCrowdedOut = false;
    }
    if (declutters) {
      const contenders = ranked.sort(byRank).filter(takesRoom);
      declutter(contenders, size, size.gap, focusedMarker(host), obstacles.placedIn(host));
    }
    stackByDepth(byDepth, size, declutters);
    recheckHoverSoon(host);
    return inDocument.filter(writeMarker);
  }

  function askPoints(): void {
    isUpdateDue = false;
    if (host) (lists ??= listMarkers(host)).inDocument.forEach(askPoint);
  }

  function update(): void {
    askPoints();
    arrange();
  }

  /** Once for all the markers of a commit, and before paint. */
  function updateSoon(): void {
    if (!isUpdateDue) queueMicrotask(() => isUpdateDue && update());
    isUpdateDue = true;
  }

  /** A style for `data-clamped` may resize a marker, which from inside an observer the browser reports as a loop. */
  function arrangeInObserver(): void {
    const switched = arrange();
    if (!switched.length) return;
    pauseResizes();
    for (const { element } of switched) observer.unobserve(element);
    requestAnimationFrame(() => switched.filter(({ element }) => markers.has(element)).forEach(observe));
  }

  function onMarkersResized(entries: ResizeObserverEntry[]): void {
    for (const { target, borderBoxSize } of entries) {
      const marker = markers.get(target);
      const { inlineSize, blockSize } = borderBoxSize[0]!;
      if (marker && Math.hypot(marker.width - inlineSize, marker.height - blockSize) > 0.02) unmeasured.add(marker);
    }
    if (unmeasured.size) arrangeInObserver();
  }

  function onLayerResized(): void {
    const before = size;
    size = measureLayer(host!);
    if (before?.width === size.width && before.height === size.height) return;
    obstacles.reset();
    // Another condition may hold now, with another pivot or offset.
    for (const marker of markers.values()) if (hasConditions(recordOf(marker.element))) unmeasured.add(marker);
    askPoints();
    arrangeInObserver();
  }

  function remove(carrier: HTMLElement): void {
    const marker = markers.get(carrier);
    if (!marker) return;
    markers.delete(carrier);
    markers.delete(marker.element);
    unmeasured.delete(marker);
    observer?.unobserve(marker.element);
    lists = undefined;
    if (declutters) updateSoon();
  }

  function set(carrier: HTMLElement, options: MarkerOptions, isReshaped: boolean): void {
    let marker = markers.get(carrier);
    // A new `as` makes a new element.
    if (!marker || !carrier.contains(marker.element)) {
      remove(carrier);
      const element = carrier.querySelector<HTMLElement>(MARKER);
      if (!element) return;
      marker = createMarker(carrier, element, options);
      markers.set(carrier, marker).set(element, marker);
      unmeasured.add(marker);
      observe(marker);
      const { written } = marker;
      const node = recordOf(element);
      if (node) node.carriedTo = () => (size ? [written.x / size.width || 0, written.y / size.height || 0] : ZERO);
    }
    marker.options = options;
    if (isReshaped) unmeasured.add(marker);
    lists = undefined;
    updateSoon();
  }

  function attach(element: HTMLElement): () => void {
    host = Object.assign(element, { update });
    const stops = [onResize(element, onLayerResized), listen(element, ['focusout'], () => declutters && updateSoon())];
    updateSoon();
    return () => {
      for (const stop of stops) stop();
      obstacles.reset([]);
      host = size = lists = undefined;
    };
  }

  function commit(nowDeclutters: boolean, avoided: readonly Avoided[]): void {
    obstacles.reset(avoided);
    if (declutters || nowDeclutters) updateSoon();
    declutters = nowDeclutters;
    lists = undefined;
  }

  function remeasure(): void {
    size = undefined;
    obstacles.reset();
    for (const marker of markers.values()) unmeasured.add(marker);
    update();
  }

  return { update, attach, commit, set, remove, remeasure };
}
