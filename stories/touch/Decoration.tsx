import { useState } from 'react';
import { RectCanvas, RectNode } from 'rectnode';
import './touch.css';

export function Decoration() {
  const [count, setCount] = useState(0);
  const [solid, setSolid] = useState(false);
  return (
    <>
      <label className="setting">
        <input type="checkbox" checked={solid} onChange={(event) => setSolid(event.target.checked)} />
        Make the ribbon <code>touch="solid"</code>
      </label>
      <RectCanvas height={200} className="frame stage">
        <RectNode as="button" width={200} height={136} className="box" onPress={() => setCount(count + 1)}>
          <RectNode as="span" anchor="top" inset={14}>
            In the basket: {count}
          </RectNode>
        </RectNode>
        {/* It has no handler, so it is decoration. */}
        <RectNode
          name="ribbon"
          offset={[0, 12]}
          width={250}
          height={44}
          rotation={-8}
          className="ribbon"
          touch={solid ? 'solid' : undefined}
        >
          HALF PRICE
        </RectNode>
      </RectCanvas>
    </>
  );
}
