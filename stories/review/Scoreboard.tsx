import type { ReactElement } from 'react';
import { RectCanvas, RectNode, RectSafeArea } from 'rectnode';
import './inspector.css';

/** Drawn on a laptop and never tried on a phone: it ignores the notch, and its two labels need 424 px. */
export function Scoreboard(): ReactElement {
  return (
    <RectCanvas className="scoreboard">
      <RectNode name="score" anchor="top-left" inset={12} width={200} height={56}>
        Score 12,480
      </RectNode>
      <RectNode name="timer" anchor="top-right" inset={12} width={200} height={56}>
        01:32
      </RectNode>
      <RectNode as="button" name="play" width={160} height={160}>
        Play
      </RectNode>
    </RectCanvas>
  );
}

export function MendedScoreboard(): ReactElement {
  return (
    <RectCanvas className="scoreboard">
      <RectSafeArea>
        <RectNode name="score" anchor="top-left" inset={12} width={200} maxWidth="58%" height={56}>
          Score 12,480
        </RectNode>
        <RectNode name="timer" anchor="top-right" inset={12} width={200} maxWidth="30%" height={56}>
          01:32
        </RectNode>
        <RectNode as="button" name="play" width={160} height={160}>
          Play
        </RectNode>
      </RectSafeArea>
    </RectCanvas>
  );
}
