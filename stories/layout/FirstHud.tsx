import { useRef, useState } from 'react';
import { RectCanvas, RectNode } from 'rectnode';
import './layout.css';

const HOP = { duration: 220, iterations: 2, direction: 'alternate', easing: 'ease-out' } as const;

export function FirstHud() {
  const hero = useRef<HTMLDivElement>(null);
  const [jumps, setJumps] = useState(0);
  const [paused, setPaused] = useState(false);
  const energy = 100 - (jumps % 5) * 20;

  function jump() {
    setJumps(jumps + 1);
    // Placement leaves `transform` to you.
    hero.current!.animate({ transform: ['none', 'translateY(-64px)'] }, HOP);
  }

  return (
    <RectCanvas referenceSize={[420, 260]} className="sky">
      <RectNode anchor="stretch-bottom" height="28%" inset={{ x: -40 }} className="hill" auditIgnore={['off-screen']}>
        <RectNode ref={hero} anchor="top" pivot="bottom" width={26} height={30} className="hero" />
      </RectNode>

      <RectNode anchor="top-left" inset={20} width={120} height={14} className="meter">
        <RectNode name="energy" anchor="stretch-left" width={`${energy}%`} />
      </RectNode>

      <RectNode as="output" anchor="top" inset={14}>
        {paused ? 'Paused' : `Score ${jumps * 50}`}
      </RectNode>

      {/* Drawn 14 units wide, but a finger gets 44 px at every scale. */}
      <RectNode
        as="button"
        name="pause"
        aria-label="Pause"
        aria-pressed={paused}
        anchor="top-right"
        inset={20}
        width={14}
        height={16}
        className="pause-icon"
        onPress={() => setPaused(!paused)}
      />

      <RectNode
        as="button"
        name="jump"
        anchor="bottom-right"
        inset={20}
        width={72}
        height={72}
        className="solid round"
        disabled={paused}
        onPress={jump}
      >
        Jump
      </RectNode>
    </RectCanvas>
  );
}
