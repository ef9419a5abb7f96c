import type { ReactElement } from 'react';
import { RectNode, type Vec2 } from 'rectnode';
import { SHORE } from './paint.ts';
import type { Words } from './words.ts';
import { ISLAND_RADIUS, type Point, type World } from './world.ts';

const SPAN = 2.25 * ISLAND_RADIUS;

/** An anchor is a fraction of the parent, so a marker needs to know nothing of the map's size. */
const toAnchor = ({ x, y }: Point): Vec2 => [0.5 + x / SPAN, 0.5 + y / SPAN];

export function Minimap({ world: { hero, shards, slimes }, words }: { world: World; words: Words }): ReactElement {
  return (
    <RectNode
      name="minimap"
      anchor="top-right"
      inset={16}
      width={104}
      aspectRatio={1}
      when={{ portrait: { inset: { top: 88, right: 16 }, width: 88 } }}
      // East is to the right in every language.
      mirror={false}
      className="game-minimap"
      role="img"
      aria-label={words.map(shards.length, slimes.length)}
    >
      <svg viewBox={`${-SPAN / 2} ${-SPAN / 2} ${SPAN} ${SPAN}`}>
        <path d={SHORE} fill="#26705f" stroke="#a9a88a" strokeWidth={18} />
      </svg>
      {shards.map((shard, index) => (
        <RectNode
          key={index}
          name="shard"
          anchor={toAnchor(shard)}
          width={7}
          height={7}
          rotation={45}
          className="game-shard"
        />
      ))}
      {slimes.map((slime, index) => (
        // Slimes roam, so they may pass over anything.
        <RectNode
          key={index}
          name="slime"
          auditIgnore={['overlap']}
          anchor={toAnchor(slime)}
          width={7}
          height={7}
          className="game-slime"
        />
      ))}
      <RectNode
        name="hero"
        anchor={toAnchor(hero)}
        width={14}
        height={12}
        rotation={(hero.heading * 180) / Math.PI}
        className="game-hero"
      />
    </RectNode>
  );
}
