import { renderToString } from 'react-dom/server';
import { layoutScene } from '../support/random-scenes.ts';
import { SceneView } from '../support/scene-view.tsx';

export function serverHtml(seed: number): string {
  return renderToString(<SceneView scene={layoutScene(seed)} />);
}
