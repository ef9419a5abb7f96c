import { useEffect, useRef, useState, type ReactElement } from 'react';
import { RectCanvas, RectNode, RectSafeArea } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { Icon } from '../shared/Icon.tsx';
import { Abilities } from './Abilities.tsx';
import { Joystick } from './Joystick.tsx';
import { Minimap } from './Minimap.tsx';
import { PauseDialog } from './PauseDialog.tsx';
import { Quest } from './Quest.tsx';
import { DEFAULT_SETTINGS, SettingsDialog } from './SettingsDialog.tsx';
import { useGame } from './use-game.ts';
import { useKeys } from './use-keys.ts';
import { Vitals } from './Vitals.tsx';
import { WORDS } from './words.ts';
import { SHARDS } from './world.ts';
import '../shared/example.css';
import './game.css';

/** React 18 drops `inert={true}`. A string works in 18 and 19. */
const INERT = 'inert' as unknown as true;

/** With `autoFocus` the keys work at once. Leave it off where the game is only a part of the page. */
export function GameHud({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const game = useGame();
  const { world, status } = game;
  const keys = useKeys(game);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [showsSettings, setShowsSettings] = useState(false);
  const words = WORDS[settings.language];
  const isRightToLeft = settings.language === 'ar';

  useEffect(() => {
    if (autoFocus) root.current!.focus();
  }, [autoFocus]);

  function goBack(): void {
    if (showsSettings) setShowsSettings(false);
    else game.setPaused(status === 'playing');
  }

  return (
    // A pad's D-pad and stick arrive as arrow keys, so they steer too.
    <RectFocusScope gamepad onBack={goBack}>
      {/* The limits keep text legible on the smallest phone, and the HUD out of the way on a monitor. */}
      <RectCanvas
        name="game"
        referenceSize={[700, 420]}
        when={{ portrait: { referenceSize: [420, 680] } }}
        minScale={0.8}
        maxScale={1.5}
        uiScale={settings.uiScale}
        mirror={isRightToLeft}
        dir={isRightToLeft ? 'rtl' : 'ltr'}
        lang={settings.language}
        className="example game"
        ref={root}
        tabIndex={-1}
        {...keys}
      >
        <RectNode
          as="canvas"
          name="world"
          anchor="stretch"
          ref={game.canvasRef}
          role="img"
          aria-label={words.world}
          onPointerDown={game.walkTo}
        />
        {/* This and the safe area cover the world, but they are decoration: a tap on the ground goes through both. */}
        <RectNode name="vignette" anchor="stretch" className="game-vignette" />

        <RectSafeArea name="hud" inert={status === 'playing' ? undefined : INERT}>
          <Vitals hero={world.hero} words={words} />
          <Quest found={SHARDS.length - world.shards.length} words={words} />
          <Minimap world={world} words={words} />
          {/* Drawn small, and touched at 44 screen px whatever the scale. */}
          <RectNode
            as="button"
            name="pause"
            anchor="top-right"
            inset={{ top: 18, right: 132 }}
            width={38}
            height={38}
            when={{ portrait: { inset: { top: 30, right: 16 } } }}
            className="game-glass game-pause"
            aria-label={words.pause}
            onPress={() => game.setPaused(true)}
          >
            <Icon name="pause" />
          </RectNode>
          {/* What is read follows the language. What is held follows the hand, in any language. */}
          <RectNode name="thumbs" anchor="stretch" mirror={settings.isLeftHanded}>
            <Joystick label={words.stick} onSteer={game.steer} />
            <Abilities world={world} words={words} onCast={game.cast} />
          </RectNode>
        </RectSafeArea>

        {status !== 'playing' && (
          // The backdrop has no handler, so it must ask to stop input.
          <RectNode name="backdrop" anchor="stretch" touch="solid" className="game-backdrop">
            <RectSafeArea>
              {/* Hidden and not unmounted, so that the settings have a button to give the focus back to. */}
              <PauseDialog
                status={status}
                words={words}
                hidden={showsSettings}
                onResume={() => game.setPaused(false)}
                onSettings={() => setShowsSettings(true)}
                onRestart={game.restart}
              />
              {showsSettings && <SettingsDialog settings={settings} onChange={setSettings} onDone={goBack} />}
            </RectSafeArea>
          </RectNode>
        )}
      </RectCanvas>
    </RectFocusScope>
  );
}
