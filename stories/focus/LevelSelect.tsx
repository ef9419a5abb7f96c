import { useState } from 'react';
import { RectCanvas, RectGrid, RectNode, RectScroll, RectStack } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import './focus.css';

const WORLDS = ['Coast', 'Forest', 'Peaks'];
const LEVELS = Array.from({ length: 22 }, (_, index) => index + 1);

export function LevelSelect() {
  const [world, setWorld] = useState('Coast');
  const [level, setLevel] = useState<number>();
  const close = () => setLevel(undefined);

  return (
    <RectFocusScope gamepad>
      <RectCanvas height={280} className="frame levels">
        <RectStack anchor="top-left" inset={16} width={88} gap={10} align="stretch">
          {WORLDS.map((name) => (
            <RectNode
              as="button"
              key={name}
              height={44}
              className={name === world ? 'solid' : 'box'}
              aria-pressed={name === world}
              onPress={() => setWorld(name)}
            >
              {name}
            </RectNode>
          ))}
        </RectStack>

        {/* A scope of its own: come back to it, and you are on the level that you left. */}
        <RectFocusScope>
          <RectScroll
            anchor="stretch"
            inset={{ left: 112, right: 6, y: 6 }}
            tabIndex={-1}
            style={{ scrollPadding: 10 }}
          >
            <RectGrid columns={3} gap={10} padding={10}>
              {LEVELS.map((number) => (
                <RectNode as="button" key={number} height={44} className="box" onPress={() => setLevel(number)}>
                  {number}
                </RectNode>
              ))}
            </RectGrid>
          </RectScroll>
        </RectFocusScope>

        {/* It takes focus, keeps it, and gives it back. */}
        {level && (
          <RectFocusScope autoFocus trap wrap onBack={close}>
            <RectNode anchor="stretch" touch="solid" className="veil">
              <RectStack
                width={240}
                gap={14}
                padding={20}
                align="stretch"
                className="card"
                role="dialog"
                aria-modal
                aria-label="Level"
              >
                <b>{`${world}, level ${level}`}</b>
                <label>
                  Difficulty <input type="range" min={1} max={5} defaultValue={2} />
                </label>
                <RectNode as="button" height={44} className="solid" onPress={close}>
                  Done
                </RectNode>
              </RectStack>
            </RectNode>
          </RectFocusScope>
        )}
      </RectCanvas>
    </RectFocusScope>
  );
}
