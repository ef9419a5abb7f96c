import { renderToString } from 'react-dom/server';
import { adaptiveScene, layoutScene } from '../support/random-scenes.ts';
import { SceneView } from '../support/scene-view.tsx';
import { Nest, SCALINGS, type Mode } from './nest.tsx';
import { Gallery, type GalleryProps } from './pictures/gallery.tsx';

export function galleryHtml(gallery: GalleryProps): string {
  return renderToString(<Gallery {...gallery} />);
}

export function serverHtml(seed: number): string {
  return renderToString(<SceneView scene={layoutScene(seed)} />);
}

export function adaptiveHtml(seed: number): string {
  return renderToString(<SceneView scene={adaptiveScene(seed)} />);
}

export function nestHtml(mode: Mode): string {
  return renderToString(<Nest outer={SCALINGS[mode]} inner={SCALINGS.expand} />);
}
