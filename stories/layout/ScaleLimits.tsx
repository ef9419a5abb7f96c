import { useState } from 'react';
import { RectCanvas, RectNode } from 'rectnode';
import './layout.css';

const LIMITS = { 'No limits': {}, 'minScale 0.75, maxScale 1': { minScale: 0.75, maxScale: 1 } };

export function ScaleLimits() {
  const [height, setHeight] = useState(90);
  return (
    <>
      <label className="setting">
        Screen height
        <input type="range" min={80} max={260} value={height} onChange={(event) => setHeight(+event.target.value)} />
      </label>
      <div className="panels">
        {Object.entries(LIMITS).map(([title, limits]) => (
          <figure key={title} aria-label={title}>
            <figcaption>{title}</figcaption>
            <RectCanvas referenceSize={[200, 180]} {...limits} height={height} className="screen sky">
              <RectNode anchor="top-left" inset={12}>
                Score 1,250
              </RectNode>
              <RectNode name="shield" anchor="bottom-right" inset={12} width={96} height={40} className="solid">
                Shield
              </RectNode>
            </RectCanvas>
          </figure>
        ))}
      </div>
    </>
  );
}
