import { RectCanvas, RectNode } from 'rectnode';
import { scaleFactor, type LayoutNode, type Rect } from 'rectnode/core';
import type { Scene } from './random-scenes.ts';

interface SceneViewProps {
  scene: Scene;
  /** Stands in for every `onPress: true`. */
  onPress?: (name: string) => void;
}

/** Renders a scene's data as components, in a canvas whose `data-testid` is "canvas". */
export function SceneView({ scene, onPress }: SceneViewProps) {
  const toElement = ({ children, onPress: isControl, ...props }: LayoutNode) => (
    <RectNode key={props.name} {...(props as object)} onPress={isControl ? () => onPress?.(props.name!) : undefined}>
      {children?.map(toElement)}
    </RectNode>
  );
  const { children, ...canvas } = scene.tree;
  return (
    <RectCanvas {...canvas} data-testid="canvas">
      {children?.map(toElement)}
    </RectCanvas>
  );
}

/** A rect in a scene's canvas units, as px from the viewport's top-left. */
export function toScreen({ tree: base, viewport }: Scene, { x, y, width, height }: Rect): Rect {
  // The scenes' canvases have no other condition.
  const tree = { ...base, ...(viewport.width <= viewport.height && base.when?.portrait) };
  const scale = scaleFactor(viewport, tree);
  const boxed = tree.scaleMode === 'letterbox' && tree.referenceSize;
  return {
    x: x * scale + (boxed ? (viewport.width - boxed[0] * scale) / 2 : 0),
    y: y * scale + (boxed ? (viewport.height - boxed[1] * scale) / 2 : 0),
    width: width * scale,
    height: height * scale,
  };
}
