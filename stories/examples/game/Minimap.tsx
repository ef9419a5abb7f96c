import { useRef, type ReactElement } from 'react';
import { RectImage, RectMarker, RectMarkers, RectNode, type RectMarkersElement, type Vec2 } from 'rectnode';
import { ICONS } from '../skin/skin.ts';
import { useEachFrame, useWorld, type Game } from './game.ts';
import { SHORE } from './paint.ts';
import type { Words } from './words.ts';
import { ISLAND_RADIUS, type Point } from './world.ts';

const SPAN = 2.2 * ISLAND_RADIUS;
const UNDER_PAUSE = { inset: { top: 64, right: 12 }, width: 88 };

/** A marker's place is a fraction of its layer, so it needs to know nothing of the map's size. */
const onMap = ({ x, y }: Point): Vec2 => [0.5 + x / SPAN, 0.5 + y / SPAN];

export function Minimap({ game, words }: { game: Game; words: Words }): ReactElement {
  const markers = useRef<RectMarkersElement>(null);
  const shards = useWorld(game, (world) => world.shards);
  const slimes = useWorld(game, (world) => world.slimes);
  const hero = useWorld(game, (world) => world.hero);
  const heading = useWorld(game, () => Math.round((hero.heading * 180) / Math.PI));
  useEachFrame(game, () => markers.current?.update());

  return (
    <RectNode
      name="minimap"
      anchor="top-right"
      inset={12}
      width={108}
      aspectRatio={1}
      when={{
        'height < 320': { width: 92 },
        portrait: UNDER_PAUSE,
        'width < 480': UNDER_PAUSE,
        'width < 480 and height < 320': { width: 78 },
      }}
      role="img"
      aria-label={words.map(shards.length, slimes.length)}
    >
      <RectMarkers ref={markers} name="map" anchor="stretch" inset={7} className="game-sea">
        <svg viewBox={`${-SPAN / 2} ${-SPAN / 2} ${SPAN} ${SPAN}`}>
          <path d={SHORE} fill="#2a7d63" stroke="#cdbf8f" strokeWidth={26} />
        </svg>
        {shards.map((shard, index) => (
          <RectMarker key={index} name="shard" at={() => onMap(shard)} width={13} height={13}>
            <RectImage {...ICONS.shard} anchor="stretch" />
          </RectMarker>
        ))}
        {slimes.map((slime, index) => (
          <RectMarker key={index} name="slime" at={() => onMap(slime)} width={8} height={8}>
            <RectImage {...ICONS.slime} anchor="stretch" />
          </RectMarker>
        ))}
        <RectMarker name="hero" at={() => onMap(hero)} width={13} height={13}>
          <RectImage {...ICONS.hero} anchor="stretch" rotation={heading} />
        </RectMarker>
      </RectMarkers>
      <RectImage name="compass" {...ICONS.compass} anchor="stretch" />
    </RectNode>
  );
}
