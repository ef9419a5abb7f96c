import { useState } from 'react';
import { RectCanvas, RectFollower, RectNode, RectScroll, RectStack } from 'rectnode';
import './shop-hint.css';

const QUESTS = ['Lost cat', 'Wolf den', 'Old mill', 'Salt road', 'Ferry toll', 'Dark well', 'Ice pass', 'Last stand'];

export function QuestList() {
  const [chosen, choose] = useState<HTMLElement | null>(null);
  return (
    <RectCanvas>
      <RectScroll name="quests" aria-label="Quests" anchor="stretch-left" width={150}>
        <RectStack gap={8} padding={12} align="stretch">
          {QUESTS.map((quest, index) => (
            <RectNode
              key={quest}
              as="button"
              ref={index === 1 ? choose : undefined}
              className="box"
              height={44}
              onPress={({ currentTarget }) => choose(currentTarget)}
            >
              {quest}
            </RectNode>
          ))}
        </RectStack>
      </RectScroll>
      {/* It is written outside the scroller, which would clip it. */}
      <RectFollower
        name="hint"
        role="tooltip"
        target={chosen}
        anchor="right"
        pivot="left"
        offset={[28, 0]}
        className="shop-hint"
        data-side="right"
      >
        Track {chosen?.textContent}
      </RectFollower>
    </RectCanvas>
  );
}
