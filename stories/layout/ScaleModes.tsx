import { useState } from 'react';
import { RectCanvas, RectNode, useCanvas, type ScaleMode } from 'rectnode';

const MODES: ScaleMode[] = ['expand', 'shrink', 'match', 'letterbox', 'none'];
const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;

/** A dashed box of the reference size, and a square pinned to each corner of the canvas. */
export function TestCard({ width, height }: { width: number; height: number }) {
  const canvas = useCanvas();
  return (
    <RectNode name="stage" anchor="stretch" className="screen-stage">
      <RectNode name="design" width={width} height={height} className="design" />
      {CORNERS.map((corner) => (
        <RectNode key={corner} anchor={corner} inset={10} width={24} height={24} className="solid" />
      ))}
      <RectNode style={{ fontSize: 22, textAlign: 'center' }}>
        <b>× {canvas.scale.toFixed(2)}</b>
        <br />
        {Math.round(canvas.width)} × {Math.round(canvas.height)}
      </RectNode>
    </RectNode>
  );
}

// Storybook prints this name in the playground's code, and a production build would shorten it.
TestCard.displayName = 'TestCard';

export function ScaleModes() {
  const [height, setHeight] = useState(180);
  return (
    <>
      <label className="setting">
        Screen height
        <input type="range" min={60} max={260} value={height} onChange={(event) => setHeight(+event.target.value)} />
      </label>
      <div className="panels screens">
        {MODES.map((mode) => (
          <figure key={mode} aria-label={mode}>
            <figcaption>{mode}</figcaption>
            <RectCanvas referenceSize={[240, 160]} scaleMode={mode} height={height} className="screen">
              <TestCard width={240} height={160} />
            </RectCanvas>
          </figure>
        ))}
      </div>
    </>
  );
}
