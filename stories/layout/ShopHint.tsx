import { useRef, useState } from 'react';
import { RectCanvas, RectFollower, RectNode, type PointName, type RectPanEvent, type Vec2 } from 'rectnode';
import './shop-hint.css';

const SIDES: Record<string, { anchor: PointName; pivot: PointName; offset: Vec2 }> = {
  below: { anchor: 'bottom', pivot: 'top', offset: [0, 16] },
  above: { anchor: 'top', pivot: 'bottom', offset: [0, -16] },
};

export function ShopHint({ side = 'below', keepInside = true }: { side?: 'below' | 'above'; keepInside?: boolean }) {
  const shop = useRef<HTMLButtonElement>(null);
  const [offset, setOffset] = useState<Vec2>([0, -32]);
  const onPan = ({ delta }: RectPanEvent) => setOffset(([x, y]) => [x + delta[0], y + delta[1]]);
  return (
    <RectCanvas>
      <RectNode
        as="button"
        ref={shop}
        name="shop"
        className="solid shop"
        offset={offset}
        width={72}
        height={44}
        onPan={onPan}
      >
        Shop
      </RectNode>
      <RectFollower name="ring" target={shop} anchor="stretch" inset={-6} className="shop-ring" />
      <RectFollower
        name="hint"
        role="tooltip"
        target={shop}
        {...SIDES[side]}
        keepInside={keepInside}
        className="shop-hint"
      >
        Spend your gold here
      </RectFollower>
    </RectCanvas>
  );
}
