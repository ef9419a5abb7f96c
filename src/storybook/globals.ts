import { toSides, type Edges } from '../core/geometry.ts';
import { devices, orientationOf, orientDevice, type Device, type Orientation } from '../review/devices.ts';
import { GIZMO_LAYERS, LAYERS, type InspectorLayer } from '../review/inspector/layers.ts';

/** The toolbar's state. Storybook keeps it in the URL. A link may say anything, so what means nothing is left out. */
export interface Globals {
  rectDraw: boolean;
  rectTouch: boolean;
  /** All the layers that explain a node's rect. */
  rectAnchors: boolean;
  /** Further layers, with spaces between. While it is empty, the inspector's panel brings those of `rectAnchors`. */
  rectLayers: string;
  rectInspect: boolean;
  /** A device's name, a size such as "512x700", "512x700 mouse" or "512x700 47 0 34 0" with insets, or nothing for the story's own size. */
  rectDevice: string;
  /** Nothing for the way that the device is listed. */
  rectOrientation: Orientation | '';
  /** The fault that is marked, as `writeFault` names it. */
  rectFault: string;
}

export const INITIAL_GLOBALS: Globals = {
  rectDraw: false,
  rectTouch: false,
  rectAnchors: false,
  rectLayers: '',
  rectInspect: false,
  rectDevice: '',
  rectOrientation: '',
  rectFault: '',
};

export type ScreenGlobals = Pick<Globals, 'rectDevice' | 'rectOrientation'>;

/** Storybook drops from a link any value that has more than letters, digits, spaces, `_` and `-`. */
const linkName = (name: string): string =>
  name.replace(/[^\w -]/gu, (sign) => `_${sign.codePointAt(0)!.toString(16)}_`);

export const onDevice = (name: string, rectOrientation: Orientation | '' = ''): ScreenGlobals => ({
  rectDevice: linkName(name),
  rectOrientation,
});

export const hasInsets = (safeArea: Edges): boolean => Object.values(toSides(safeArea)).some(Boolean);

export function atSize(width: number, height: number, pointer?: Device['pointer'], safeArea: Edges = 0): ScreenGlobals {
  const { top, right, bottom, left } = toSides(safeArea);
  const insets = hasInsets(safeArea) ? [top, right, bottom, left].map(Math.round) : [];
  const size = `${Math.round(width)}x${Math.round(height)}`;
  return onDevice([size, ...(pointer === 'mouse' ? [pointer] : []), ...insets].join(' '));
}

/** The screen that a name spells out, if it is a size. */
export function screenOfSize(name: string): Device | undefined {
  const [, width, height, mouse, insets] =
    /^([1-9]\d{0,4})x([1-9]\d{0,4})( mouse)?((?: \d{1,4}){4})?$/.exec(name) ?? [];
  if (!height) return;
  const [top, right, bottom, left] = insets?.trim().split(' ').map(Number) ?? [];
  const safeArea = insets ? { top: top!, right: right!, bottom: bottom!, left: left! } : 0;
  return { name, width: Number(width), height: Number(height), safeArea, pointer: mouse ? 'mouse' : 'touch' };
}

/** The screen that the toolbar asks for. */
export function screenFor(
  { rectDevice = '', rectOrientation }: Partial<Globals>,
  own: readonly Device[] = [],
): Device | undefined {
  const named = (list: readonly Device[]): Device | undefined => {
    const ways = list.filter(({ name }) => linkName(`${name}`) === linkName(`${rectDevice}`));
    return ways.find((way) => orientationOf(way) === rectOrientation) ?? ways[0];
  };
  const found = named(own) ?? named(devices) ?? screenOfSize(`${rectDevice}`);
  const isTurned = rectOrientation === 'portrait' || rectOrientation === 'landscape';
  return found && isTurned ? orientDevice(found, rectOrientation) : found;
}

/** The way to ask for a screen: by its name where the toolbar knows it so, and else by its numbers. */
export function globalsShowing(screen: Device, own?: readonly Device[]): ScreenGlobals {
  const numbersOf = ({ width, height, pointer, safeArea }: Device): ScreenGlobals =>
    atSize(width, height, pointer, safeArea);
  const named = onDevice(screen.name, orientationOf(screen));
  const known = screenFor(named, own);
  return known && numbersOf(known).rectDevice === numbersOf(screen).rectDevice ? named : numbersOf(screen);
}

export const isGizmo = (layer: InspectorLayer): boolean => (GIZMO_LAYERS as readonly string[]).includes(layer);

export function layersOf({
  rectDraw,
  rectTouch,
  rectAnchors,
  rectLayers,
  rectInspect,
}: Partial<Globals>): InspectorLayer[] {
  const listed = `${rectLayers ?? ''}`.split(' ');
  const hasGizmos = rectAnchors || (rectInspect && !rectLayers);
  return LAYERS.filter((layer) => {
    if (layer === 'draw') return rectDraw;
    if (layer === 'touch') return rectTouch;
    return listed.includes(layer) || (hasGizmos && isGizmo(layer));
  });
}

/** The change to the toolbar's state that shows some layers. */
export function withLayers(globals: Partial<Globals>, layers: readonly InspectorLayer[]): Partial<Globals> {
  const rects = { rectDraw: layers.includes('draw'), rectTouch: layers.includes('touch') };
  const wanted = LAYERS.filter((layer) => layers.includes(layer));
  if (layersOf({ ...globals, ...rects }).join() === wanted.join()) return rects;
  const rectAnchors = GIZMO_LAYERS.every((layer) => layers.includes(layer));
  const others = wanted.filter((layer) => !layersOf({ ...rects, rectAnchors }).includes(layer));
  const none = globals.rectInspect && !rectAnchors ? 'none' : '';
  return { ...rects, rectAnchors, rectLayers: others.join(' ') || none };
}
