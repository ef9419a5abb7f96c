import { useState } from 'react';
import { RectCanvas, RectNode } from 'rectnode';
import './layout.css';

export function EitherHand() {
  const [mirror, setMirror] = useState(false);
  return (
    <>
      <label className="setting">
        <input type="checkbox" checked={mirror} onChange={(event) => setMirror(event.target.checked)} />
        mirror
      </label>
      <RectCanvas mirror={mirror} height={240} className="screen sky" style={{ maxWidth: 600 }}>
        <RectNode anchor="top-left" inset={20} width={120} height={14} className="meter">
          <RectNode anchor="stretch-left" width="70%" />
        </RectNode>
        <RectNode name="jump" anchor="bottom-right" inset={20} width={72} height={72} className="solid round">
          Jump
        </RectNode>

        {/* The map changes sides with the rest. What is inside it does not. */}
        <RectNode name="map" anchor="top-right" inset={20} width={96} height={96} mirror={false} className="box round">
          <RectNode name="west" anchor="left" inset={8}>
            W
          </RectNode>
          <RectNode name="east" anchor="right" inset={8}>
            E
          </RectNode>
        </RectNode>
      </RectCanvas>
    </>
  );
}
