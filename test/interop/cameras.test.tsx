/** A gesture that begins on a marker moves each camera exactly as the same gesture does with no marker there. */
import { CRS, map as createLeaflet } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { Map as MapLibre, setWorkerUrl } from 'maplibre-gl';
import 'maplibre-gl/dist/maplibre-gl.css';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?url';
import { createRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { RectCanvas, RectMarker, RectMarkers, type RectMarkerProps, type RectMarkersElement } from 'rectnode';
import { PerspectiveCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLog, tapOf } from '../browser/touch/log.tsx';
import { mouse, touch, type Point } from '../support/input.ts';
import { frame, render, sleep } from '../support/render.tsx';

interface Camera {
  /** The element that listens, which a marker is inside of or not. */
  listener: HTMLElement;
  pose(): number[];
  reset(): void;
  /** Where the marker's object is, in px. */
  at(): { x: number; y: number };
}

type Start = (element: HTMLElement, onClick: () => void, onMove: () => void) => Camera;

const leaflet: Start = (element, onClick, onMove) => {
  const options = { crs: CRS.Simple, zoomAnimation: false, inertia: false, zoomSnap: 0, wheelDebounceTime: 0 };
  const map = createLeaflet(element, options);
  const reset = () => void map.setView([0, 0], 2, { animate: false });
  reset();
  map.on('click dblclick', onClick).on('move zoom', onMove);
  onTestFinished(() => void map.remove());
  return {
    listener: element,
    pose: () => [map.getCenter().lng, map.getCenter().lat, map.getZoom()],
    reset,
    at: () => map.latLngToContainerPoint([0, 0]),
  };
};

const mapLibre: Start = (container, onClick, onMove) => {
  setWorkerUrl(workerUrl);
  const style = { version: 8 as const, sources: {}, layers: [] };
  // With reduced motion there is no inertia. Few pixels keep software WebGL quick.
  const map = new MapLibre({ container, style, zoom: 4, reduceMotion: true, pixelRatio: 0.1 });
  map.on('click', onClick);
  map.on('dblclick', onClick);
  map.on('move', onMove);
  onTestFinished(() => map.remove());
  return {
    listener: map.getCanvasContainer(),
    pose: () => [...map.getCenter().toArray(), map.getZoom(), map.getBearing(), map.isMoving() ? NaN : 0],
    reset: () => void map.jumpTo({ center: [0, 0], zoom: 4, bearing: 0, pitch: 0 }),
    at: () => map.project([0, 0]),
  };
};

const orbit: Start = (element, onClick) => {
  const camera = new PerspectiveCamera();
  camera.position.z = 10;
  const controls = new OrbitControls(camera, element);
  element.addEventListener('click', onClick);
  onTestFinished(() => controls.dispose());
  return {
    listener: element,
    pose: () => [...camera.position.toArray(), ...controls.target.toArray()],
    reset: () => controls.reset(),
    at: () => ({ x: 400, y: 300 }),
  };
};

/** As react-three-fiber has it: what listens is around the canvas, so a marker in it lies over a sibling. */
const orbitAroundCanvas: Start = (element, ...others) => {
  element.appendChild(document.createElement('canvas')).style.cssText = 'width: 100%; height: 100%';
  return orbit(element, ...others);
};

async function show(start: Start, place: 'beside' | 'inside') {
  const log = createLog();
  const surface = createRef<HTMLDivElement>();
  const layer = createRef<RectMarkersElement>();
  const scene = (hud?: ReactNode) => (
    <>
      <div ref={surface} style={{ position: 'absolute', inset: 0, zIndex: 0 }} />
      {hud}
    </>
  );
  const { rerender } = render(scene());
  const camera = start(surface.current!, log.note('map click'), () => layer.current?.update());

  async function showMarker(props?: Partial<RectMarkerProps<'button'>>) {
    const hud = props && (
      // At twice the size, so the art is 30 px across and the margin 20 px more on each side.
      <RectCanvas referenceSize={[400, 300]} style={{ zIndex: 1000 }}>
        <RectMarkers ref={layer}>
          <RectMarker
            as="button"
            at={() => [camera.at().x / 800, camera.at().y / 600]}
            width={15}
            height={15}
            hitSlop={10}
            {...log.press('pin')}
            {...props}
          />
        </RectMarkers>
      </RectCanvas>
    );
    rerender(scene(place === 'inside' ? createPortal(hud, camera.listener) : hud));
    await frame();
  }

  /** Where a gesture leaves the camera, once that has come to rest. */
  async function poseAfter(gesture: () => Promise<void>): Promise<number[]> {
    camera.reset();
    const before = camera.pose();
    await gesture();
    await expect.poll(camera.pose, { timeout: 4000 }).not.toEqual(before);
    for (let last = before; ; await frame()) {
      const pose = camera.pose();
      if (pose.every((value, index) => value === last[index])) return pose;
      last = pose;
    }
  }
  return { log, camera, showMarker, poseAfter };
}

const ART: Point = [400, 300];
const MARGIN: Point = [428, 300];

async function pinch(first: Point, second: Point, moves: [id: number, to: Point]): Promise<void> {
  await touch.down(first);
  await touch.down(second, { id: 1 });
  await touch.move(moves[1], { id: moves[0], steps: 3 });
  await sleep(100);
  await touch.up({ id: 1 });
  await touch.up();
}

/** Its first steps are under the threshold, so they have to be made up for. */
async function drag(pointer: typeof mouse | typeof touch, [x, y]: Point, options = {}): Promise<void> {
  await pointer.down([x, y], options);
  await pointer.move([x + 6, y], { steps: 2 });
  await pointer.move([x + 120, y + 45], { steps: 3 });
  if (pointer === touch) await sleep(150);
  await pointer.up(undefined, options);
}

const GESTURES: Record<string, () => Promise<void>> = {
  'a mouse drag from the margin': () => drag(mouse, MARGIN),
  'a mouse drag that ends on it': () => mouse.drag([280, 300], ART, { steps: 3 }),
  "a finger's drag": () => drag(touch, ART),
  'the wheel': () => mouse.wheel(MARGIN, [0, -120]),
  'a pinch whose first finger rests on it': () => pinch(ART, [490, 300], [1, [640, 300]]),
  'a pinch whose second finger is on it': () => pinch([310, 300], ART, [1, [550, 300]]),
  'a pinch with both fingers on it': () => pinch([372, 300], MARGIN, [1, [578, 300]]),
};

const closeTo = (pose: number[]) => pose.map((value) => expect.closeTo(value, 3));

describe.each([
  ['Leaflet', 'beside', leaflet],
  ['Leaflet', 'inside', leaflet],
  ['MapLibre', 'beside', mapLibre],
  ['MapLibre', 'inside', mapLibre],
  ['OrbitControls', 'beside', orbit],
  ['OrbitControls', 'inside', orbit],
  ['OrbitControls around a canvas', 'inside', orbitAroundCanvas],
] as const)('%s, with a marker %s its element', (name, place, start) => {
  const gestures = Object.entries(GESTURES);
  if (name !== 'Leaflet') gestures.push(['a right drag', () => drag(mouse, ART, { button: 'right' })]);

  test.each(gestures)('%s moves it as from bare ground', async (_, gesture) => {
    const { log, showMarker, poseAfter } = await show(start, place);
    const bare = await poseAfter(gesture);
    await showMarker({});
    expect(await poseAfter(gesture)).toEqual(closeTo(bare));
    expect(log.entries).not.toContain('pin press');
  });

  test('so does a drag from a disabled button', async () => {
    const { showMarker, poseAfter } = await show(start, place);
    const bare = await poseAfter(() => drag(mouse, ART));
    await showMarker({ disabled: true });
    expect(await poseAfter(() => drag(mouse, ART))).toEqual(closeTo(bare));
  });

  test('a double click and a tap press the marker, and leave it alone', async () => {
    const { log, camera, showMarker } = await show(start, place);
    const before = camera.pose();
    await showMarker({});
    await mouse.click(ART);
    await mouse.click(ART, { clickCount: 2 });
    await touch.tap(MARGIN);
    await log.expect(...tapOf('pin'), ...tapOf('pin'), ...tapOf('pin'));
    expect(camera.pose()).toEqual(closeTo(before));
  });
});
