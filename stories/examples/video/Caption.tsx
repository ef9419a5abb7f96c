import type { CSSProperties, ReactElement } from 'react';
import { RectNode } from 'rectnode';

/** From the bottom of the safe area to the top of the scrubber. */
const CONTROLS_HEIGHT = 74;

/** Sits above the controls. On an upright screen those are far from the picture, so it sits on the picture's edge. */
export function Caption({ text, scale }: { text: string; scale: number }): ReactElement {
  return (
    <RectNode
      name="caption area"
      anchor="stretch"
      inset={{ bottom: CONTROLS_HEIGHT }}
      when={{ portrait: { inset: 0, aspectRatio: 16 / 9, fit: 'contain' } }}
    >
      <RectNode
        name="caption"
        anchor="bottom"
        inset={{ x: 16, bottom: 10 }}
        className="video-caption"
        style={{ '--size': scale } as CSSProperties}
      >
        {text}
      </RectNode>
    </RectNode>
  );
}
