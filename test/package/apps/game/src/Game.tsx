import { useState } from 'react';
import { RectCanvas, RectMarker, RectMarkers, RectNode } from 'rectnode';

/** A HUD over a world that can be dragged. Its `output` lists what has been pressed and clicked. */
export function Game() {
  const [leftHanded, setLeftHanded] = useState(false);
  const [camera, setCamera] = useState(0);
  const [heard, setHeard] = useState<string[]>([]);
  const hear = (what: string) => () => setHeard((before) => [...before, what]);
  return (
    <>
      <div
        data-testid="world"
        data-camera={camera}
        style={{ position: 'fixed', inset: 0, touchAction: 'none', userSelect: 'none' }}
        onPointerMove={({ buttons, clientX }) => buttons && setCamera(clientX)}
        onClick={hear('world')}
      />
      <RectCanvas
        data-testid="hud"
        referenceSize={[1280, 720]}
        when={{ portrait: { referenceSize: [400, 800] } }}
        mirror={leftHanded}
      >
        <RectNode as="button" anchor="top-left" width={120} height={60} onPress={() => setLeftHanded(!leftHanded)}>
          Swap hands
        </RectNode>
        <RectNode as="button" anchor="top-right" width={120} height={60} when={{ portrait: { hidden: true } }}>
          Map
        </RectNode>
        <RectNode as="output" anchor="top">
          {heard.join(', ')}
        </RectNode>
        <RectNode
          as="button"
          anchor="bottom-right"
          inset={20}
          width={200}
          height={200}
          hitShape="ellipse"
          when={{ portrait: { anchor: 'bottom' } }}
          onPress={hear('fire')}
        >
          Fire
        </RectNode>
        <RectNode as="button" anchor="left" width={120} height={60} touch="tap" onPress={hear('chest')}>
          Chest
        </RectNode>
        <RectMarkers>
          <RectMarker as="button" at={() => [0.5, 0.25]} width={120} height={60} onPress={hear('castle')}>
            Castle
          </RectMarker>
        </RectMarkers>
      </RectCanvas>
    </>
  );
}
