import type { ReactElement } from 'react';
import { RectCanvas, RectNode, RectStack } from 'rectnode';
import './inspector.css';

const TOOLS = [
  ['like', '♥'],
  ['star', '★'],
  ['add', '+'],
] as const;

/** A light scene in the flow, with a turned node, a stack, and margins that meet. */
export function PhotoCard(): ReactElement {
  return (
    <RectCanvas name="card" height={400} className="photo-card">
      <RectNode name="photo" anchor="stretch" inset={{ top: 24, x: 24, bottom: 88 }} className="photo">
        <RectNode name="sun" anchor={[0.3, 0.35]} width={64} height={64} className="photo-sun" />
        <RectNode
          name="sticker"
          anchor="bottom-right"
          pivot="center"
          offset={[-96, -72]}
          width={128}
          height={48}
          rotation={-12}
          className="photo-sticker"
        >
          New today
        </RectNode>
        <RectNode as="button" name="close" aria-label="Close" anchor="top-right" inset={14} width={22} height={22}>
          ×
        </RectNode>
      </RectNode>
      <RectNode name="caption" anchor="bottom-left" inset={{ left: 24, bottom: 32 }} className="photo-caption">
        Dunes at dawn
      </RectNode>
      <RectStack name="tools" anchor="bottom-right" inset={{ right: 24, bottom: 30 }} direction="row" gap={6}>
        {TOOLS.map(([name, glyph]) => (
          <RectNode as="button" key={name} name={name} aria-label={name} width={28} height={28}>
            {glyph}
          </RectNode>
        ))}
      </RectStack>
    </RectCanvas>
  );
}
