import type { ReactElement } from 'react';
import { RectStack, RectText } from 'rectnode';
import { Icon } from '../shared/Icon.tsx';
import type { Words } from './words.ts';
import { SHARDS } from './world.ts';

/** Under the bars, or between the corners where there is room at the greatest scale. */
export function Quest({ found, words }: { found: number; words: Words }): ReactElement {
  return (
    <RectStack
      name="quest"
      anchor="top-left"
      inset={{ top: 92, left: 16 }}
      width={204}
      height={34}
      when={{ 'landscape and width >= 1400': { anchor: 'top', inset: 20 } }}
      direction="row"
      align="center"
      gap={6}
      padding={{ x: 12 }}
      className="game-glass game-quest"
      role="status"
    >
      <Icon name="shard" filled />
      <RectText name="quest name" grow={1} height={24} minFontSize={14} maxFontSize={16} className="game-label">
        {words.quest}
      </RectText>
      <b>
        {found} / {SHARDS.length}
      </b>
    </RectStack>
  );
}
