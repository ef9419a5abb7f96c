import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { keyNodes } from '../review/audit/survey/labels.ts';
import type { Device } from '../review/devices.ts';
import type { InspectorLayer } from '../review/inspector/layers.ts';
import { PanelRoom } from '../review/inspector/panel/PanelPlace.tsx';
import { RectInspector } from '../review/inspector/RectInspector.tsx';
import { layersOf, withLayers, type Globals } from './globals.ts';
import { EVENTS } from './protocol.ts';
import { serveAudits } from './serve-audits.ts';
import { storyFrame } from './story-window.ts';
import { StoryScreen } from './StoryScreen.tsx';

interface ReviewedStoryProps {
  globals: Partial<Globals>;
  device: Device | undefined;
  children: ReactNode;
}

/** A switch in the inspector's panel answers at once, and the toolbar and the link follow. */
function useLayers(globals: Partial<Globals>): [InspectorLayer[], (layers: InspectorLayer[]) => void] {
  const asked = layersOf(globals);
  const [own, setOwn] = useState<{ over: string; layers: InspectorLayer[] }>();
  if (own && own.over !== asked.join()) setOwn(undefined);
  function setLayers(layers: InspectorLayer[]): void {
    setOwn({ over: asked.join(), layers });
    addons.getChannel().emit(UPDATE_GLOBALS, { globals: withLayers(globals, layers) });
  }
  return [own?.layers ?? asked, setLayers];
}

/** The nodes of the finding that is chosen in the panel. */
function useHighlight(): Element[] {
  const [keys, setKeys] = useState<string[]>([]);
  const [highlight, setHighlight] = useState<Element[]>([]);

  useEffect(() => {
    const channel = addons.getChannel();
    channel.on(EVENTS.highlight, setKeys);
    return () => channel.off(EVENTS.highlight, setKeys);
  }, []);

  useEffect(() => {
    function find(): void {
      const keyed = keys.length ? [...keyNodes(document.body)] : [];
      const found = keyed.filter(([, key]) => keys.includes(key)).map(([element]) => element);
      const isSame = (before: Element[]): boolean =>
        before.length === found.length && before.every((element, index) => element === found[index]);
      setHighlight((before) => (isSame(before) ? before : found));
    }
    find();
    // The failing size may have other elements than the one before it.
    const observer = new MutationObserver(find);
    if (keys.length) observer.observe(document.body, { subtree: true, childList: true });
    return () => observer.disconnect();
  }, [keys]);

  return highlight;
}

/** A story on the chosen screen, under the chosen layers, ready to be audited. */
export function ReviewedStory({ globals, device, children }: ReviewedStoryProps): ReactElement {
  const story = useRef<HTMLDivElement>(null);
  const [layers, setLayers] = useLayers(globals);
  const highlight = useHighlight();
  useEffect(() => serveAudits(addons.getChannel(), story.current!), []);

  return (
    <>
      {device && <StoryScreen device={device} />}
      <PanelRoom.Provider value={(device && storyFrame()?.parentElement) ?? undefined}>
        <RectInspector layers={layers} onLayersChange={setLayers} panel={!!globals.rectInspect} highlight={highlight}>
          <div ref={story} data-rect-story="" style={{ display: 'contents' }}>
            <PanelRoom.Provider value={undefined}>{children}</PanelRoom.Provider>
          </div>
        </RectInspector>
      </PanelRoom.Provider>
    </>
  );
}
