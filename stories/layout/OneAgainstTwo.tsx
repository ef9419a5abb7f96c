import { useState } from 'react';
import { RectCanvas, RectNode } from 'rectnode';

export function OneAgainstTwo() {
  const [digits, setDigits] = useState(7);
  const score = `Score ${(10 ** digits - 1).toLocaleString('en')}`;

  return (
    <>
      <label className="setting">
        Digits
        <input type="range" min={1} max={10} value={digits} onChange={(event) => setDigits(+event.target.value)} />
      </label>
      <div className="panels">
        <figure>
          <figcaption>One: a point on the parent</figcaption>
          <RectCanvas height={120} className="frame" style={{ overflow: 'clip' }}>
            {/* As with CSS's left and top, the corner is what attaches, so the offset must guess the width. */}
            <RectNode name="one" anchor="right" pivot="top-left" offset={[-104, -18]} className="box padded">
              {score}
              <RectNode anchor="top-left" pivot="center" width={12} height={12} className="pivot-mark" />
            </RectNode>
            <RectNode anchor="right" width={8} height={8} className="anchor-mark" />
          </RectCanvas>
          <p className="note">Its offset suits one digit only.</p>
        </figure>
        <figure>
          <figcaption>Two: and a point on the node</figcaption>
          <RectCanvas height={120} className="frame" style={{ overflow: 'clip' }}>
            <RectNode name="two" anchor="right" pivot="right" inset={24} className="box padded">
              {score}
              <RectNode anchor="right" pivot="center" width={12} height={12} className="pivot-mark" />
            </RectNode>
            <RectNode anchor="right" width={8} height={8} className="anchor-mark" />
          </RectCanvas>
          <p className="note">It grows away from its pivot.</p>
        </figure>
      </div>
    </>
  );
}
