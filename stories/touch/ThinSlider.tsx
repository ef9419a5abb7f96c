import { useState, type KeyboardEvent } from 'react';
import { RectCanvas, RectNode, type RectEvent } from 'rectnode';
import './touch.css';

const STEPS: Record<string, number> = { ArrowLeft: -5, ArrowDown: -5, ArrowRight: 5, ArrowUp: 5, Home: -100, End: 100 };

export function ThinSlider() {
  const [volume, setVolume] = useState(40);

  // normalizedPoint is measured along the rail and held within 0..1, wherever the pointer is.
  const follow = ({ normalizedPoint: [x] }: RectEvent) => setVolume(Math.round(x * 100));

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    setVolume(Math.min(100, Math.max(0, volume + step)));
  }

  return (
    <RectCanvas height={140} className="frame stage show-hitboxes">
      <RectNode anchor="top-left" inset={{ x: 20, y: 18 }}>
        Volume <b>{volume}</b>
      </RectNode>
      <RectNode
        role="slider"
        aria-label="Volume"
        aria-valuenow={volume}
        tabIndex={0}
        anchor="stretch-middle"
        inset={{ x: 32, top: 32 }}
        height={4}
        hitSlop={{ x: 12, y: 24 }}
        className="rail"
        panAxis={{ touch: 'x' }}
        // A finger that lands may be about to scroll the page, so it counts only once it slides sideways or lifts.
        onPressStart={(event) => event.pointerType !== 'touch' && follow(event)}
        onPan={follow}
        onPressEnd={(event) => !event.cancelled && follow(event)}
        onKeyDown={onKeyDown}
      >
        <RectNode anchor="stretch-left" width={`${volume}%`} className="solid" />
        <RectNode anchor={[volume / 100, 0.5]} width={14} height={14} className="solid round" />
      </RectNode>
    </RectCanvas>
  );
}
