import { useState } from 'react';
import type { ScaleMode } from 'rectnode';
import { TestCard } from './TestCard.tsx';

const MODES: ScaleMode[] = ['expand', 'shrink', 'match', 'letterbox', 'none'];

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
            <TestCard referenceSize={[240, 160]} scaleMode={mode} height={height} />
          </figure>
        ))}
      </div>
    </>
  );
}
