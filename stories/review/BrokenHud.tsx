import { RectCanvas, RectNode, RectSafeArea, useCanvas } from 'rectnode';
import './broken-hud.css';

const press = () => {};

const QUEST = 'Reach the beacon before the storm does';

const Zoom = ({ name, offset, children }: { name: string; offset: number; children: string }) => (
  <RectNode
    as="button"
    name={name}
    aria-label={name}
    className="bh-key"
    anchor="left"
    inset={16}
    offset={[0, offset]}
    width={24}
    height={24}
    onPress={press}
  >
    {children}
  </RectNode>
);

const Fire = () => (
  <RectNode
    as="button"
    name="fire"
    className="bh-fire"
    anchor="bottom-right"
    inset={{ right: 16, bottom: 68 }}
    width={64}
    height={64}
    onPress={press}
  >
    Fire
  </RectNode>
);

/** It looks right at 800 px wide, and has one fault of each kind. */
export function BrokenHud() {
  return (
    <RectCanvas className="bh">
      {/* overlap: both have a fixed width, and the timer closes in. */}
      <RectNode
        name="score"
        className="bh-plate"
        anchor="top-left"
        inset={{ left: 16, top: 64 }}
        width={180}
        height={36}
      >
        Score 12,480
      </RectNode>
      <RectNode name="timer" className="bh-plate" anchor="top" inset={{ top: 64 }} width={120} height={36}>
        02:41
      </RectNode>
      {/* collapsed: its insets add up to more than a phone's width. */}
      <RectNode name="health" className="bh-health" anchor="stretch-top" inset={{ x: 200, top: 110 }} height={10} />
      {/* content-overflow: one line's height for text that may need two. */}
      <RectNode name="quest" className="bh-quest" anchor="stretch-top" inset={{ x: 64, top: 130 }} height={24}>
        {QUEST}
      </RectNode>
      {/* off-screen: wider than a phone. */}
      <RectNode name="hotbar" className="bh-hotbar" anchor="bottom" inset={{ bottom: 26 }} width={440} height={32} />
      {/* small-target: so close that each takes part of the other's margin. */}
      <Zoom name="zoom in" offset={-14}>
        +
      </Zoom>
      <Zoom name="zoom out" offset={14}>
        −
      </Zoom>
      {/* unsafe-area: under the notch. */}
      <RectNode name="level" className="bh-level" anchor="top" inset={14}>
        Sector 7
      </RectNode>
      <Fire />
    </RectCanvas>
  );
}

function MendedStatus() {
  const isNarrow = useCanvas().width < 560;
  return (
    <>
      <RectNode
        name="score"
        className="bh-plate"
        anchor="top-left"
        inset={{ left: 16, top: 40 }}
        width="45%"
        maxWidth={180}
        height={36}
      >
        Score 12,480
      </RectNode>
      <RectNode
        name="timer"
        className="bh-plate"
        anchor={isNarrow ? 'top-right' : 'top'}
        inset={{ x: 16, top: 40 }}
        width={120}
        height={36}
      >
        02:41
      </RectNode>
    </>
  );
}

export function MendedHud() {
  return (
    <RectCanvas className="bh">
      <RectSafeArea name="safe area">
        <MendedStatus />
        <RectNode name="health" className="bh-health" anchor="top" inset={{ top: 86 }} width="50%" height={10} />
        <RectNode name="quest" className="bh-quest" anchor="top" inset={{ x: 64, top: 106 }}>
          {QUEST}
        </RectNode>
        <RectNode
          name="hotbar"
          className="bh-hotbar"
          anchor="stretch-bottom"
          inset={{ x: 16, bottom: 26 }}
          maxWidth={440}
          height={32}
        />
        <Zoom name="zoom in" offset={-22}>
          +
        </Zoom>
        <Zoom name="zoom out" offset={22}>
          −
        </Zoom>
        <RectNode name="level" className="bh-level" anchor="top" inset={14}>
          Sector 7
        </RectNode>
        <Fire />
      </RectSafeArea>
    </RectCanvas>
  );
}
