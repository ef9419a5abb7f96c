import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { addons } from 'storybook/preview-api';
import { keyNodes } from '../review/audit/labels.ts';
import type { Device } from '../review/devices.ts';
import { GIZMO_LAYERS, type InspectorLayer } from '../review/inspector/layers.ts';
import { RectInspector } from '../review/inspector/RectInspector.tsx';
import { EVENTS, type Globals } from './protocol.ts';
import { serveAudits } from './serve-audits.ts';
import { StoryScreen } from './StoryScreen.tsx';

interface ReviewedStoryProps {
  globals: Partial<Globals>;
  device: Device | undefined;
  children: ReactNode;
}

const layersOf = ({ rectDraw, rectTouch, rectAnchors }: Partial<Globals>): InspectorLayer[] => [
  ...(rectDraw ? (['draw'] as const) : []),
  ...(rectTouch ? (['touch'] as const) : []),
  ...(rectAnchors ? GIZMO_LAYERS : []),
];

/** The inspector's panel has a switch for each layer, which holds until the toolbar next changes. */
function useLayers(globals: Partial<Globals>): [InspectorLayer[], (layers: InspectorLayer[]) => void] {
  const asked = layersOf(globals);
  const [own, setOwn] = useState<{ over: string; layers: InspectorLayer[] }>();
  if (own && own.over !== asked.join()) setOwn(undefined);
  return [own?.layers ?? asked, (layers) => setOwn({ over: asked.join(), layers })];
}

/** A story on the chosen screen, under the chosen layers, ready to be audited. */
export function ReviewedStory({ globals, device, children }: ReviewedStoryProps): ReactElement {
  const screen = useRef<HTMLDivElement>(null);
  const [layers, setLayers] = useLayers(globals);
  const [keys, setKeys] = useState<string[]>([]);
  const [highlight, setHighlight] = useState<Element[]>([]);

  useEffect(() => {
    const channel = addons.getChannel();
    const stopServing = serveAudits(channel, screen.current!);
    channel.on(EVENTS.highlight, setKeys);
    return () => {
      stopServing();
      channel.off(EVENTS.highlight, setKeys);
    };
  }, []);

  useEffect(() => {
    const find = (): void => {
      const found = keys.length ? [...keyNodes(screen.current!)].filter(([, key]) => keys.includes(key)) : [];
      setHighlight((before) => (found.length || before.length ? found.map(([element]) => element) : before));
    };
    find();
    // The failing size may have other elements than the one before it.
    const observer = new MutationObserver(find);
    if (keys.length) observer.observe(screen.current!, { subtree: true, childList: true });
    return () => observer.disconnect();
  }, [keys]);

  return (
    <RectInspector layers={layers} onLayersChange={setLayers} panel={!!globals.rectInspect} highlight={highlight}>
      <StoryScreen device={device} screen={screen}>
        {children}
      </StoryScreen>
    </RectInspector>
  );
}
