import { RectCanvas, RectNode, useCanvas, type RectCanvasProps, type Vec2 } from 'rectnode';
import './layout.css';

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;

/** A canvas with a dashed box of its reference size, and a square pinned to each of its corners. */
export function TestCard(props: RectCanvasProps) {
  const [width, height]: Vec2 = props.referenceSize ?? [0, 0];
  return (
    <RectCanvas {...props} className="screen">
      <RectNode name="stage" anchor="stretch" className="screen-stage">
        <RectNode name="design" width={width} height={height} className="design" />
        {CORNERS.map((corner) => (
          <RectNode key={corner} anchor={corner} inset={10} width={24} height={24} className="solid" />
        ))}
        <Scale />
      </RectNode>
    </RectCanvas>
  );
}

function Scale() {
  const canvas = useCanvas();
  return (
    <RectNode style={{ fontSize: 22, textAlign: 'center' }}>
      <b>× {canvas.scale.toFixed(2)}</b>
      <br />
      {Math.round(canvas.width)} × {Math.round(canvas.height)}
    </RectNode>
  );
}
