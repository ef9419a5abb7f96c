import type { ReactElement } from 'react';
import { RectCanvas, RectImage, RectNode, RectOverrides, RectSafeArea } from 'rectnode';
import { ICONS } from '../skin/skin.ts';
import { Ability } from './Ability.tsx';
import type { Game } from './game.ts';
import { Joystick } from './Joystick.tsx';
import { Minimap } from './Minimap.tsx';
import type { Parts } from './parts.ts';
import { Quest } from './Quest.tsx';
import { CONTROL_NAMES, seatOf } from './seats.ts';
import type { Settings } from './settings.ts';
import { Vitals } from './Vitals.tsx';
import { WORDS } from './words.ts';
import { ABILITY_NAMES } from './world.ts';

/** React 18 drops `inert={true}`. A string works in 18 and 19. */
const INERT = 'inert' as unknown as true;
const IN_THE_CORNER = { inset: 12 };

interface HudProps {
  game: Game;
  settings: Settings;
  parts: Parts;
  isPlaying: boolean;
  onPause(): void;
}

/** The player's two layouts are two more conditions. They come last, so they win, and turning the phone renders nothing. */
function overridesFor({ landscape, portrait, isLeftHanded }: Settings) {
  return Object.fromEntries(
    CONTROL_NAMES.map((name) => [
      name,
      { when: { ...seatOf(name, isLeftHanded).when, landscape: landscape[name], portrait: portrait[name] } },
    ]),
  );
}

export function Hud({ game, settings, parts, isPlaying, onPause }: HudProps): ReactElement {
  const { uiScale, isLeftHanded, language } = settings;
  const words = WORDS[language];
  const isRightToLeft = language === 'ar';
  return (
    // The limits keep text legible on the smallest phone, and the HUD out of the way on a monitor.
    <RectCanvas
      name="hud"
      referenceSize={[700, 420]}
      minScale={0.8}
      maxScale={1.5}
      uiScale={uiScale}
      when={{
        portrait: { referenceSize: [420, 680] },
        // A window that is smaller than any phone has no room for a larger HUD.
        'width < 480 and height < 320': { uiScale: Math.min(uiScale, 1) },
      }}
      mirror={isRightToLeft}
      inert={isPlaying ? undefined : INERT}
    >
      <RectSafeArea>
        <RectNode name="readouts" anchor="stretch" className="game-readout">
          <Vitals game={game} words={words} fillFrom={isRightToLeft ? 'right' : 'left'} />
          <Quest game={game} words={words} plateRef={parts.quest} />
          <Minimap game={game} words={words} />
        </RectNode>
        {/* What is read follows the language. What is held follows the hand, in any language. */}
        <RectNode name="thumbs" anchor="stretch" mirror={isLeftHanded}>
          <RectOverrides nodes={overridesFor(settings)}>
            <Joystick
              label={words.stick}
              seat={seatOf('stick', isLeftHanded)}
              stickRef={parts.stick}
              onSteer={(direction) => (game.world.steering = direction)}
            />
            {ABILITY_NAMES.map((name) => (
              <Ability
                key={name}
                name={name}
                game={game}
                words={words}
                seat={seatOf(name, isLeftHanded)}
                buttonRef={parts[name]}
              />
            ))}
          </RectOverrides>
        </RectNode>
        {/* Drawn small, and touched at 44 screen px whatever the scale. It is last, so no control can be put over it. */}
        <RectImage
          as="button"
          ref={parts.pause}
          name="pause"
          {...ICONS.pause}
          anchor="top-right"
          inset={{ top: 12, right: 126 }}
          width={42}
          height={42}
          when={{ portrait: IN_THE_CORNER, 'width < 480': IN_THE_CORNER }}
          className="game-round"
          aria-label={words.pause}
          onPress={onPause}
        />
      </RectSafeArea>
    </RectCanvas>
  );
}
