import { RectCanvas, RectNode, resolveRect } from 'rectnode';
import { scaleFactor } from 'rectnode/core';
import { Pin } from './pin';
import { ScoreButton } from './score-button';

/** Has no 'use client': under Next.js this is a server component that renders nodes and calls the core. */
export function Hud() {
  const { width } = resolveRect({ x: 0, y: 0, width: 1280, height: 720 }, { width: '50%', height: 10 });
  const height = 10 * scaleFactor({ width: 2560, height: 1440 }, { referenceSize: [1280, 720] });
  return (
    <RectCanvas referenceSize={[1280, 720]}>
      <RectNode name="bar" anchor="stretch-top" height={64} inset={16}>
        <ScoreButton />
      </RectNode>
      <RectNode name="half" anchor="bottom-left" width={width} height={height} />
      <RectNode name="stick" anchor="left" width={80} height={80} when={{ landscape: { anchor: 'right' } }} />
      <RectCanvas mirror>
        <RectNode name="fire" anchor="bottom-left" inset={20} width={80} height={80} />
      </RectCanvas>
      <Pin />
    </RectCanvas>
  );
}
