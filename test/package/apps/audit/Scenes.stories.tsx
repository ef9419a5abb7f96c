import { lazy, Suspense, useEffect, useState, useSyncExternalStore } from 'react';
import { RectCanvas, RectNode, RectSafeArea, useCanvas } from 'rectnode';
import { Hud } from './hud.tsx';

export default { title: 'Scenes', parameters: { layout: 'fullscreen' } };

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export const Crowded = { render: () => <Hud /> };

export const OnPhone = { render: () => <Hud />, globals: { rectDevice: 'Phone' } };

export const Roomy = { render: () => <Hud width={60} /> };

export const OddName = { render: () => <Hud name="<img src=x onerror=alert(1)> *a*" /> };

/** Only from 613 to 640 px is the banner moved, and then by more than the window has to spare. */
export const MediaQuery = {
  render: () => (
    <RectCanvas>
      <style>{'@media (613px <= width <= 640px) { .banner { transform: translateX(90vw) } }'}</style>
      <RectNode name="banner" className="banner" anchor="left" width={100} height={40} style={{ background: 'red' }} />
    </RectCanvas>
  ),
};

function Reader() {
  return <Hud width={useCanvas().width === 400 ? 180 : 60} />;
}

export const OneWidth = {
  render: () => (
    <RectCanvas>
      <Reader />
    </RectCanvas>
  ),
};

/** Made as the module loads, which is long before an audit. */
const narrow = matchMedia('(max-width: 450px)');

function onNarrow(changed: () => void) {
  narrow.addEventListener('change', changed);
  return () => narrow.removeEventListener('change', changed);
}

function Listener() {
  return <Hud width={useSyncExternalStore(onNarrow, () => narrow.matches) ? undefined : 60} />;
}

export const MatchMedia = { render: () => <Listener /> };

function Observer() {
  const [isNarrow, setNarrow] = useState(false);
  useEffect(() => {
    const observer = new ResizeObserver(() => setNarrow(innerWidth <= 450));
    observer.observe(document.documentElement);
    return () => observer.disconnect();
  }, []);
  return <Hud width={isNarrow ? undefined : 60} />;
}

export const Observed = { render: () => <Observer />, parameters: { rectnode: { widths: [440, 460], devices: [] } } };

export const Notch = {
  render: () => (
    <RectCanvas>
      <RectNode name="exposed" anchor="top-left">
        A
      </RectNode>
      <RectSafeArea>
        <RectNode name="sheltered" anchor="top-right">
          B
        </RectNode>
      </RectSafeArea>
    </RectCanvas>
  ),
};

export const SmallPrint = {
  render: () => (
    <RectCanvas>
      <RectNode name="terms" style={{ fontSize: 7 }}>
        Terms apply
      </RectNode>
    </RectCanvas>
  ),
};

function Opener() {
  const [isOpen, setOpen] = useState(false);
  return isOpen ? <Hud /> : <button onClick={() => setOpen(true)}>Open</button>;
}

export const AfterPlay = {
  render: () => <Opener />,
  async play({ canvasElement }: { canvasElement: HTMLElement }) {
    // Longer than the command waits for a first node.
    await pause(1500);
    canvasElement.querySelector('button')!.click();
  },
};

const LateHud = lazy(() => pause(200).then(() => ({ default: Hud })));

export const Late = {
  render: () => (
    <Suspense>
      <LateHud />
    </Suspense>
  ),
};

export const OwnScreens = {
  render: () => <Hud />,
  parameters: {
    rectnode: { widths: [400, 450], heights: [500], devices: [{ name: 'Watch', width: 300, height: 300 }] },
  },
};

export const Disabled = { render: () => <Hud />, parameters: { rectnode: { disable: true } } };

export const Empty = { render: () => <p>No nodes here</p> };
