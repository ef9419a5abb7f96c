import type { ReactElement } from 'react';
import { RectCanvas, RectNode, RectSafeArea } from 'rectnode';
import './inspector.css';

/** The map moves when the screen turns, and only a screen that is touched has a stick. */
export function AdaptiveHud({ mirror }: { mirror?: boolean }): ReactElement {
  return (
    <RectCanvas className="scoreboard" mirror={mirror}>
      <RectSafeArea>
        <RectNode
          name="map"
          anchor="top-left"
          inset={24}
          width={200}
          height={120}
          when={{ portrait: { anchor: 'stretch-top', inset: 16 }, 'height < 400': { height: 80 } }}
        >
          Map
        </RectNode>
        <RectNode
          as="button"
          name="stick"
          anchor="bottom-left"
          inset={24}
          width={112}
          height={112}
          when={{ mouse: { hidden: true } }}
        >
          Move
        </RectNode>
        <RectNode as="button" name="jump" anchor="bottom-right" inset={24} width={88} height={88}>
          Jump
        </RectNode>
      </RectSafeArea>
    </RectCanvas>
  );
}
