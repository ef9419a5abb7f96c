import { useState } from 'react';
import { RectCanvas, RectNode, RectSafeArea } from 'rectnode';
import { DeviceMatrix, RectInspector } from 'rectnode/review';

export default { title: 'Hud', parameters: { layout: 'fullscreen', rectnode: { widths: [320, 600] } } };

const plate = { height: 44, inset: 16, style: { background: 'lightblue' } };

function Hud() {
  const [score, setScore] = useState(0);
  return (
    <RectCanvas>
      <RectSafeArea>
        <RectNode name="*score*" anchor="top-left" width={180} {...plate} onPress={() => setScore(score + 1)}>
          Score {score}
        </RectNode>
        <RectNode anchor="top" width={120} {...plate}>
          02:41
        </RectNode>
      </RectSafeArea>
    </RectCanvas>
  );
}

const fan = { name: 'Galaxy S24+ (6.7")', width: 384, height: 832, safeArea: { top: 30 }, pointer: 'touch' };

export const Crowded = { render: () => <Hud />, parameters: { rectnode: { devices: [fan] } } };

export const Boxed = {
  parameters: { layout: 'padded' },
  render: () => (
    <div style={{ position: 'relative', width: 500, height: 300 }}>
      <Hud />
    </div>
  ),
};

export const Queried = {
  args: { width: '50vw' },
  render: ({ width }: { width: string }) => (
    <RectCanvas width={width} height={100}>
      <style>{'@media (width: 555px) { .dot { transform: translateX(-30px) } }'}</style>
      <RectNode name="bar" anchor="top-left" width={200} height={20} />
      <RectNode name="dot" className="dot" anchor="bottom-left" width={20} height={20} onPress={() => {}} />
    </RectCanvas>
  ),
  /** Says what it found on starting. */
  play({ canvasElement }: { canvasElement: HTMLElement }) {
    canvasElement.dataset.played = `${canvasElement.querySelector('[data-rect-canvas]')!.getBoundingClientRect().width}`;
  },
};

export const Adaptive = {
  render: () => (
    <RectCanvas>
      <RectNode name="stick" width={10} height={10} when={{ touch: { width: 80 }, portrait: { height: 60 } }} />
    </RectCanvas>
  ),
};

export const Matrix = {
  render: () => (
    <DeviceMatrix orientation="portrait">
      <Hud />
    </DeviceMatrix>
  ),
};

export const Plain = { render: () => <p>No nodes here</p> };

export const Pinned = { render: () => <Hud />, globals: { viewport: { value: 'mobile1' } } };

export const Inspected = {
  render: () => (
    <RectInspector defaultSelected="*score*">
      <Hud />
    </RectInspector>
  ),
};

export const Tall = {
  parameters: { rectnode: { kinds: ['off-screen'] } },
  render: () => (
    <RectCanvas>
      <button style={{ position: 'absolute', top: 340, width: 100, height: 60 }}>Buy</button>
    </RectCanvas>
  ),
};
