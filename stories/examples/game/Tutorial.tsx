import { useState, type ReactElement } from 'react';
import { RectCanvas, RectFollower, RectImage, RectNode, RectText } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { Button } from '../skin/Button.tsx';
import { PANELS } from '../skin/skin.ts';
import type { Parts } from './parts.ts';
import type { Words } from './words.ts';

const STEPS = ['quest', 'Firebolt', 'pause'] as const;
const BODY = { anchor: 'stretch', inset: { top: 26 }, minFontSize: 12, maxFontSize: 15 } as const;

/** The ring and the call-out follow a part of the HUD, though it is in another canvas and the player may have moved it. */
export function Tutorial({ words, parts, onDone }: { words: Words; parts: Parts; onDone(): void }): ReactElement {
  const [index, setIndex] = useState(0);
  const step = STEPS[index]!;
  const isLast = index === STEPS.length - 1;
  const { title, touch, mouse } = words.tutorial[step];

  return (
    // A follower keeps inside its canvas. This one ends a little short of the safe area's edges.
    <RectNode anchor="stretch" inset={4}>
      <RectCanvas name="tutorial">
        <RectFollower
          name="ring"
          target={parts[step]}
          anchor="stretch"
          inset={-5}
          auditIgnore={['overlap']}
          className="game-ring"
        />
        {/* It is below its target. Where there is no room, it flips above. */}
        <RectFollower
          name="call-out"
          target={parts[step]}
          anchor="bottom"
          pivot="top"
          offset={[0, 16]}
          width={304}
          height={132}
          className="game-call-out skin-paper"
          role="dialog"
          aria-modal
          aria-label={words.howToPlay}
        >
          <RectImage {...PANELS.parchment} anchor="stretch">
            <RectNode anchor="stretch" inset={{ x: 18, top: 9, bottom: 56 }} aria-live="polite">
              <RectText as="h2" anchor="stretch-top" height={28} maxFontSize={18} verticalAlign="center">
                {title}
              </RectText>
              <RectText as="p" {...BODY} when={{ mouse: { hidden: true } }}>
                {touch}
              </RectText>
              <RectText as="p" {...BODY} when={{ touch: { hidden: true } }}>
                {mouse}
              </RectText>
            </RectNode>
            <RectFocusScope autoFocus trap>
              <Button
                name="next"
                look="primary"
                anchor="bottom-right"
                inset={{ x: 14, y: 12 }}
                width={104}
                height={38}
                onPress={isLast ? onDone : () => setIndex(index + 1)}
              >
                {isLast ? words.play : words.next}
              </Button>
              {!isLast && (
                <RectNode
                  as="button"
                  name="skip"
                  anchor="bottom-left"
                  inset={{ x: 22, y: 22 }}
                  className="game-skip"
                  onPress={onDone}
                >
                  {words.skip}
                </RectNode>
              )}
            </RectFocusScope>
          </RectImage>
        </RectFollower>
      </RectCanvas>
    </RectNode>
  );
}
