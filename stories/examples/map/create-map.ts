import { canvas, CRS, map as leafletMap, polygon, type Map } from 'leaflet';
import { AREAS, toMap } from './town.ts';
import 'leaflet/dist/leaflet.css';

const ZOOMS = { least: 1.5, first: 2, most: 5 };

/** A Leaflet map of the town, drawn from its outlines, with no tiles. */
export function createMap(element: HTMLElement): Map {
  const map = leafletMap(element, {
    crs: CRS.Simple,
    center: [0, 0],
    zoom: ZOOMS.first,
    minZoom: ZOOMS.least,
    maxZoom: ZOOMS.most,
    zoomSnap: 0,
    maxBounds: [
      [-200, -380],
      [260, 380],
    ],
    renderer: canvas({ padding: 0.5 }),
    // That is a CSS transition, which tells no one where it has got to. flyTo and a pinch report every frame.
    zoomAnimation: false,
    trackResize: false,
    zoomControl: false,
    attributionControl: false,
  });
  for (const { color, outlines } of AREAS) {
    const shapes = outlines.map((outline) => [outline.map(toMap)]);
    const style = { fillColor: color, fillOpacity: 1, fillRule: 'nonzero', stroke: false } as const;
    polygon(shapes, { ...style, smoothFactor: 0.3, interactive: false }).addTo(map);
  }
  return map;
}

/** The way to zoom by whole levels. A press during a flight counts from where that flight will end. */
export function zoomer(map: Map): (levels: number) => void {
  let goal: number | undefined;
  map.on('moveend', () => (goal = undefined));
  return (levels) => {
    const zoom = Math.max(ZOOMS.least, Math.min(ZOOMS.most, (goal ?? map.getZoom()) + levels));
    const animate = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    map.flyTo(map.getCenter(), zoom, { animate, duration: 0.3 });
    goal = zoom;
  };
}
