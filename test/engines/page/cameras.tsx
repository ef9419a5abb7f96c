import { CRS, map as createMap } from 'leaflet';
import { createRef, type ReactNode } from 'react';
import { RectCanvas, RectMarker, RectMarkers, type RectMarkersElement } from 'rectnode';
import { PerspectiveCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { frame, render, sleep, unmountAll } from '../../support/render.tsx';
import { log } from './hits.tsx';

interface Camera {
  pose(): number[];
  /** Where the marker's object is, in px. */
  at(): { x: number; y: number };
  stop(): void;
}

const CAMERAS = {
  Leaflet(element: HTMLElement, onMove: () => void): Camera {
    const options = { crs: CRS.Simple, zoomControl: false, zoomAnimation: false, inertia: false, zoomSnap: 0 };
    const map = createMap(element, options).setView([0, 0], 2).on('move zoom', onMove);
    return {
      pose: () => [map.getCenter().lng, map.getCenter().lat, map.getZoom()],
      at: () => map.latLngToContainerPoint([0, 0]),
      stop: () => map.remove(),
    };
  },
  OrbitControls(element: HTMLElement): Camera {
    const camera = new PerspectiveCamera();
    camera.position.z = 10;
    const controls = new OrbitControls(camera, element);
    return { pose: () => camera.position.toArray(), at: () => ({ x: 400, y: 300 }), stop: () => controls.dispose() };
  },
};

let camera: Camera | undefined;

/** A camera that fills 800 by 600 px, with a marker at its centre or with none. */
export function showCamera(name: keyof typeof CAMERAS, marker: 'none' | 'beside' | 'inside'): Promise<void> {
  camera?.stop();
  unmountAll();
  const surface = createRef<HTMLDivElement>();
  const layer = createRef<RectMarkersElement>();
  const scene = (hud?: ReactNode) => (
    <>
      <div ref={surface} style={{ position: 'absolute', inset: 0 }} children={marker === 'inside' ? hud : undefined} />
      {marker === 'beside' && hud}
    </>
  );
  const { rerender } = render(scene());
  const { at } = (camera = CAMERAS[name](surface.current!, () => layer.current?.update()));
  surface.current!.addEventListener('click', () => log.push('map click'));
  rerender(
    scene(
      <RectCanvas style={{ zIndex: 1000 }}>
        <RectMarkers ref={layer}>
          <RectMarker
            as="a"
            href="#pin"
            at={() => [at().x / 800, at().y / 600]}
            width={30}
            height={30}
            hitSlop={20}
            onClick={(click) => click.preventDefault()}
            onPress={({ nativeEvent }) => log.push(nativeEvent.isTrusted ? 'press pin' : 'untrusted press pin')}
          />
        </RectMarkers>
      </RectCanvas>,
    ),
  );
  return frame();
}

export async function cameraPose(): Promise<string> {
  // Leaflet gathers the wheel for 40 ms.
  await sleep(100);
  await frame();
  return `${camera!.pose().map((value) => value.toFixed(3))}`;
}
