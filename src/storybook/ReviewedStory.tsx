import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import type { Device } from '../review/devices.ts';
import type { InspectorLayer } from '../review/inspector/layers.ts';
import { RectInspector } from '../review/inspector/RectInspector.tsx';
import { SurroundingsContext, type Surroundings } from '../review/surroundings.ts';
import { addressOf, readFault, storyQuery, writeFault } from './fault-link.ts';
import { globalsShowing, layersOf, screenFor, withLayers, type Globals } from './globals.ts';
import type { RectnodeParameters } from './protocol.ts';
import { serveAudits } from './serve-audits.ts';
import { storyFrame, storyHost } from './story-window.ts';
import { StoryScreen } from './StoryScreen.tsx';
import { watchFault } from './watch-fault.ts';

interface ReviewedStoryProps {
  id: string;
  globals: Partial<Globals>;
  parameters: RectnodeParameters;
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

/** The nodes of the marked fault, while the screen has it. */
function useCulprits(story: HTMLElement | null, rectFault: string, device: Device | undefined): Element[] {
  const [culprits, setCulprits] = useState<Element[]>([]);
  const screen = JSON.stringify(device);
  useEffect(() => {
    if (!story || !readFault(rectFault)) return;
    const stop = watchFault(addons.getChannel(), story, rectFault, screen && JSON.parse(screen), setCulprits);
    return () => {
      stop();
      setCulprits([]);
    };
  }, [story, rectFault, screen]);
  return culprits;
}

/** The address of Storybook's own window, which for a story that is opened by itself lies beside it. */
const storybookAddress = (): string =>
  (storyFrame() ? parent.location : new URL(`.${location.search}`, location.href)).href;

/** A story on the chosen screen, under the chosen layers, ready to be audited. */
export function ReviewedStory({ id, globals, parameters, children }: ReviewedStoryProps): ReactElement {
  const { devices, kinds, minTargetSize, minTextSize } = parameters;
  const [story, setStory] = useState<HTMLElement | null>(null);
  const [ownPanels, setOwnPanels] = useState(0);
  // A story that has an inspector of its own needs no second one.
  const rectInspect = !!globals.rectInspect && !ownPanels;
  const [layers, setLayers] = useLayers({ ...globals, rectInspect });
  const device = screenFor(globals, devices);
  const rectFault = `${globals.rectFault ?? ''}`;
  const culprits = useCulprits(story, rectFault, device);
  useEffect(() => (story ? serveAudits(addons.getChannel(), story) : undefined), [story]);

  const onPanel = useCallback(() => {
    setOwnPanels((panels) => panels + 1);
    return () => setOwnPanels((panels) => panels - 1);
  }, []);
  const linkTo: Surroundings['linkTo'] = (finding, screen, side) => {
    const marked = { ...globalsShowing(screen, devices), rectFault: writeFault({ ...finding, minTargetSize: side }) };
    return addressOf(storyQuery(id, marked), storybookAddress());
  };
  const surroundings: Surroundings = {
    room: (device && storyFrame()?.parentElement) ?? undefined,
    hostOf: storyHost,
    audited: { devices: devices?.length ? devices : undefined, kinds, minTargetSize, minTextSize },
  };

  return (
    <SurroundingsContext.Provider value={surroundings}>
      {device && <StoryScreen device={device} hasPanel={rectInspect || ownPanels > 0} />}
      <RectInspector layers={layers} onLayersChange={setLayers} panel={rectInspect} highlight={culprits}>
        <div ref={setStory} data-rect-story="" style={{ display: 'contents' }}>
          <SurroundingsContext.Provider
            value={{ ...surroundings, onPanel, linkTo, showsFault: !!readFault(rectFault) }}
          >
            {children}
          </SurroundingsContext.Provider>
        </div>
      </RectInspector>
    </SurroundingsContext.Provider>
  );
}
