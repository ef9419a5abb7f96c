import type { ReactElement } from 'react';
import { RectNode, RectStack } from 'rectnode';
import type { Words } from './words.ts';
import type { World } from './world.ts';

/** In a corner, or across the top of an upright screen. */
export function Vitals({ hero, words }: { hero: World['hero']; words: Words }): ReactElement {
  return (
    <RectStack
      name="vitals"
      anchor="top-left"
      inset={16}
      width={252}
      when={{ portrait: { anchor: 'stretch-top', inset: { top: 16, left: 16, right: 68 } } }}
      direction="row"
      align="center"
      gap={10}
    >
      <RectNode name="portrait" width={66} height={66} className="game-portrait">
        <Portrait />
        {/* The anchor is a point on the portrait's rim, and the badge's centre sits on it. */}
        <RectNode name="level" anchor={[0.86, 0.86]} width={26} height={26} className="game-level">
          7
        </RectNode>
      </RectNode>
      <RectStack name="bars" grow={1} gap={6}>
        <Bar name="health" label={words.health} value={hero.health} width="100%" />
        <Bar name="mana" label={words.mana} value={hero.mana} width="84%" />
      </RectStack>
    </RectStack>
  );
}

interface BarProps {
  name: string;
  label: string;
  value: number;
  width: `${number}%`;
}

function Bar({ name, label, value, width }: BarProps): ReactElement {
  const shown = Math.ceil(value);
  return (
    <RectNode
      name={name}
      width={width}
      height={24}
      clip
      className={`game-bar game-${name}`}
      role="meter"
      aria-label={label}
      aria-valuenow={shown}
    >
      <RectNode name={`${name} fill`} anchor="stretch-left" width={`${shown}%`} className="game-fill" />
      <RectNode name={`${name} value`} anchor="left" inset={{ left: 9 }}>
        {shown}
      </RectNode>
    </RectNode>
  );
}

function Portrait(): ReactElement {
  return (
    <svg viewBox="0 0 60 60" aria-hidden>
      <path d="M10 62q4-15 20-15t20 15z" fill="#d9483f" />
      <ellipse cx="30" cy="37" rx="13" ry="12" fill="#ffd9b8" />
      <path
        d="M25 37v2M35 37v2M28 43.5q2 1.5 4 0"
        fill="none"
        stroke="#2b1b2e"
        strokeWidth="2.2"
        strokeLinecap="round"
      />
      <ellipse cx="30" cy="27" rx="24" ry="6.5" fill="#a82f38" />
      <path d="M17 26q5-13-1-22 21 1 27 22-13 4-26 0z" fill="#d9483f" />
      <path d="M17 26l1.3-4.5q12 3 23.3 0L43 26q-13 4-26 0z" fill="#ffd257" />
    </svg>
  );
}
