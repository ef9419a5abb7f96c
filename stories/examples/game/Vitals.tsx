import type { ReactElement } from 'react';
import { RectImage, RectNode, type Placement } from 'rectnode';
import { ICONS, PANELS } from '../skin/skin.ts';
import { useWorld, type Game } from './game.ts';
import type { Words } from './words.ts';

const ACROSS: Placement = { anchor: 'stretch-top', inset: { top: 10, left: 12, right: 64 } };

interface VitalsProps {
  game: Game;
  words: Words;
  /** `mirror` flips no picture, so the bars are told which end is their start. */
  fillFrom: 'left' | 'right';
}

/** In a corner, or across the top of a narrow screen. */
export function Vitals({ game, words, fillFrom }: VitalsProps): ReactElement {
  return (
    <RectNode
      name="vitals"
      anchor="top-left"
      inset={{ top: 10, left: 12 }}
      width={264}
      height={76}
      when={{ portrait: ACROSS, 'width < 480': ACROSS }}
    >
      <Bar name="health" game={game} fillFrom={fillFrom} label={words.health} inset={{ top: 9, left: 60 }} />
      <Bar name="mana" game={game} fillFrom={fillFrom} label={words.mana} inset={{ top: 37, left: 60, right: 38 }} />
      <RectImage name="portrait" {...ICONS.portrait} anchor="left" width={76} height={76}>
        {/* The anchor is a point on the portrait's rim, and the badge's centre sits on it. */}
        <RectImage name="level" {...ICONS.crest} anchor={[0.14, 0.82]} width={28} height={28}>
          <RectNode className="game-level">7</RectNode>
        </RectImage>
      </RectImage>
    </RectNode>
  );
}

interface BarProps extends Omit<VitalsProps, 'words'> {
  name: 'health' | 'mana';
  label: string;
  inset: Placement['inset'];
}

function Bar({ name, game, fillFrom, label, inset }: BarProps): ReactElement {
  const value = useWorld(game, ({ hero }) => Math.ceil(hero[name]));
  return (
    <RectImage
      name={name}
      {...PANELS.bar}
      anchor="stretch-top"
      inset={inset}
      height={28}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
    >
      <RectImage name={`${name} fill`} {...PANELS[name]} anchor="stretch" fill={value / 100} fillFrom={fillFrom}>
        <RectNode name={`${name} value`} anchor="left" inset={{ left: 24 }} className="skin-outlined">
          {value}
        </RectNode>
      </RectImage>
    </RectImage>
  );
}
