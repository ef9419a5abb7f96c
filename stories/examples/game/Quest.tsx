import type { ReactElement, Ref } from 'react';
import { RectImage, RectStack, RectText } from 'rectnode';
import { ICONS, PANELS } from '../skin/skin.ts';
import { useWorld, type Game } from './game.ts';
import type { Words } from './words.ts';
import { SHARDS } from './world.ts';

interface QuestProps {
  game: Game;
  words: Words;
  plateRef: Ref<HTMLDivElement>;
}

/** Under the bars, or between the corners where there is room at the greatest scale. */
export function Quest({ game, words, plateRef }: QuestProps): ReactElement {
  const found = useWorld(game, ({ shards }) => SHARDS.length - shards.length);
  return (
    <RectImage
      ref={plateRef}
      name="quest"
      {...PANELS.plate}
      anchor="top-left"
      inset={{ top: 90, left: 14 }}
      width={188}
      height={32}
      when={{ 'landscape and width >= 1400': { anchor: 'top', inset: 20 } }}
      role="status"
    >
      <RectStack anchor="stretch" direction="row" align="center" gap={4} padding={{ left: 8, right: 14 }}>
        <RectImage {...ICONS.shard} width={22} height={22} />
        <RectText name="quest name" grow={1} height={28} minFontSize={14} maxFontSize={16} verticalAlign="center">
          {words.quest}
        </RectText>
        <b className="game-count">
          {found} / {SHARDS.length}
        </b>
      </RectStack>
    </RectImage>
  );
}
