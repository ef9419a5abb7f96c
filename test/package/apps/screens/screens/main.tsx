import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { RectCanvas, RectFollower, RectNode, RectScroll, useCanvas } from 'rectnode';

const plate = { height: 44, inset: { x: 16, top: 64 }, style: { background: '#0000ff' } };

/** The two overlap while 16 + `width` > window / 2 - 60: up to a window of 511 px, for a width of 180. */
const Plates = ({ width }: { width: number }) => (
  <>
    <RectNode name="score" anchor="top-left" width={width} {...plate} />
    <RectNode name="timer" anchor="top" width={120} {...plate} />
  </>
);

/** They overlap only while a script says so. */
const Scripted = ({ isWide }: { isWide: boolean }) => <Plates width={isWide ? 290 : 60} />;

const onResize = (listener: () => void) => (
  addEventListener('resize', listener),
  () => removeEventListener('resize', listener)
);
const band = matchMedia('(min-width: 601px) and (max-width: 603px)');
const onBand = (listener: () => void) => (
  band.addEventListener('change', listener),
  () => band.removeEventListener('change', listener)
);

function Debounced() {
  const [width, setWidth] = useState(innerWidth);
  useEffect(() => {
    let timer: number;
    return onResize(() => {
      clearTimeout(timer);
      timer = window.setTimeout(() => setWidth(innerWidth), 60);
    });
  }, []);
  return <Scripted isWide={width < 450} />;
}

/** The note is hidden on a narrow screen, and is done with once it loses focus. */
function Inventory() {
  const [isEditing, setEditing] = useState(true);
  return (
    <>
      <RectNode name="form" anchor="top-left" inset={{ x: 16, top: 64 }}>
        {isEditing && <input className="note" aria-label="Note" onBlur={() => setEditing(false)} />}
      </RectNode>
      <RectScroll name="list" anchor="bottom" width={200} height={120} inset={{ bottom: 40 }}>
        <RectNode name="items" anchor="top-left" width={180} height={900} />
      </RectScroll>
      <RectNode name="chest" anchor="left" width={360} height={20} style={{ background: '#0000ff' }} />
    </>
  );
}

function Fragile() {
  if (useCanvas().width === 340) throw new Error('too narrow');
  return <Plates width={60} />;
}

/** The hint moves at every width, and a script breaks the page at one. */
function Hinted() {
  const shop = useRef<HTMLDivElement>(null);
  return (
    <>
      <Scripted isWide={useSyncExternalStore(onResize, () => innerWidth === 600)} />
      <RectNode name="shop" ref={shop} anchor={[0.9, 0.5]} width={40} height={40} style={plate.style} />
      <RectFollower name="hint" target={shop} anchor="bottom" pivot="top" width={200} height={30} style={plate.style} />
    </>
  );
}

const SCREENS: Record<string, () => ReactNode> = {
  Hud: () => <Plates width={Number(localStorage.score ?? 180)} />,
  Map: () => <Plates width={60} />,
  Inventory,
  Banner: () => <RectNode name="banner" className="banner" anchor="top-left" width={200} {...plate} />,
  Listener: () => <Scripted isWide={useSyncExternalStore(onResize, () => innerWidth === 400)} />,
  Reader: () => <Scripted isWide={useCanvas().width === 400} />,
  Band: () => <Scripted isWide={useSyncExternalStore(onBand, () => band.matches)} />,
  // It overlaps while 16 + round(window / 5) + 80 > window / 2 - 60: up to a window of 519 px.
  Restless: () => <Plates width={Math.round(useCanvas().width / 5) + 80} />,
  Debounced,
  Hinted,
  Fragile,
};

/** It opens on a menu with no canvas, and no screen has an address. */
function App() {
  const [name, setName] = useState<string>();
  const Screen = name && SCREENS[name];
  if (Screen) {
    return (
      <RectCanvas>
        <Screen />
      </RectCanvas>
    );
  }
  return Object.keys(SCREENS).map((each) => (
    <button key={each} onClick={() => setName(each)}>
      {each}
    </button>
  ));
}

createRoot(document.getElementById('root')!).render(<App />);
