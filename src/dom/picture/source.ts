import type { Vec2 } from '../../core/geometry.ts';

/** Enough for the art of any one screen. With no limit, every data URL that was ever shown would stay in memory. */
const REMEMBERED = 500;

/** A picture's own size, for all the nodes that show it. */
export interface Source {
  /** In its px, once it has loaded. */
  size(): Vec2 | undefined;
  subscribe(onLoad: () => void): () => void;
}

const sources = new Map<string, Source>();

function load(src: string): Source {
  const image = new Image();
  let size: Vec2 | undefined;
  // The next node that asks for it tries again.
  image.onerror = () => sources.delete(src);
  image.src = src;
  return {
    size: () => (size ??= image.naturalWidth ? [image.naturalWidth, image.naturalHeight] : undefined),
    subscribe(onLoad) {
      image.addEventListener('load', onLoad);
      return () => image.removeEventListener('load', onLoad);
    },
  };
}

const NO_SOURCE: Source = { size: () => undefined, subscribe: () => () => {} };

/** Starts to load a picture. One that the browser has already has its size at once. A server loads nothing. */
export function sourceOf(src: string | undefined): Source {
  if (!src || typeof Image === 'undefined') return NO_SOURCE;
  if (!sources.has(src)) sources.set(src, load(src));
  if (sources.size > REMEMBERED) sources.delete(sources.keys().next().value!);
  return sources.get(src)!;
}

/** Sends one `load` or `error` event for a picture, even if that is old news. Returns the way to stop waiting. */
export function onSettled(src: string, listener: (event: Event) => void): () => void {
  const image = new Image();
  image.onload = image.onerror = listener as (event: Event | string) => void;
  image.src = src;
  return () => void (image.onload = image.onerror = null);
}
