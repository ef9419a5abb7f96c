import type { CSSProperties, ReactElement } from 'react';
import { RectNode } from 'rectnode';

/** From the bottom of the safe area to the top of the scrubber. */
const CONTROLS_HEIGHT = 74;
/** From the right of the safe area to the left of the settings. */
const SETTINGS_WIDTH = 276;

interface CaptionProps {
  text: string;
  scale: number;
  /** Moves it out from under the open settings, where its size is being chosen. */
  isAside: boolean;
}

/** Sits above the controls. On an upright screen those are far from the picture, so it sits on the picture's edge. */
export function Caption({ text, scale, isAside }: CaptionProps): ReactElement {
  return (
    <RectNode
      name="caption area"
      anchor="stretch"
      inset={{ bottom: CONTROLS_HEIGHT }}
      when={{
        'width >= 520 and width < 1100': { inset: { bottom: CONTROLS_HEIGHT, right: isAside ? SETTINGS_WIDTH : 0 } },
        portrait: { inset: 0, aspectRatio: 16 / 9, fit: 'contain' },
      }}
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
