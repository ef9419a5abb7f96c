import { useEffect, useState, type ReactElement } from 'react';
import { RectCanvas, RectNode, RectSafeArea } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { useTapGuard } from '../shared/use-tap-guard.ts';
import { createGame, useWorld } from './game.ts';
import { Ground } from './Ground.tsx';
import { Hud } from './Hud.tsx';
import { HudEditor } from './HudEditor.tsx';
import { createParts } from './parts.ts';
import { PauseDialog } from './PauseDialog.tsx';
import { useSettings, type Settings } from './settings.ts';
import { SettingsDialog } from './SettingsDialog.tsx';
import { Tutorial } from './Tutorial.tsx';
import { useKeys } from './use-keys.ts';
import { WORDS } from './words.ts';
import { outcomeOf } from './world.ts';
import './game.css';

/** Each screen, and where Escape or a pad's B leads from it. */
const BACK = { play: 'pause', pause: 'play', settings: 'pause', editor: 'settings' } as const;

interface GameHudProps {
  /** The keys work at once. Leave it off where the game is only a part of the page. */
  autoFocus?: boolean;
  /** What a new player starts with. */
  defaults?: Partial<Settings>;
  /** Where in `localStorage` the settings are kept. Without it they last for the visit. */
  storageKey?: string;
}

export function GameHud({ autoFocus, defaults, storageKey }: GameHudProps): ReactElement {
  const [game] = useState(createGame);
  const [parts] = useState(createParts);
  const [settings, change] = useSettings(defaults, storageKey);
  const [opened, open] = useState<keyof typeof BACK>('play');
  const outcome = useWorld(game, outcomeOf);
  const screen = opened !== 'play' ? opened : outcome ? 'pause' : settings.showsTutorial ? 'tutorial' : 'play';
  const isPlaying = screen === 'play';
  const keys = useKeys(game.world, isPlaying);
  const tapGuard = useTapGuard(screen);
  const words = WORDS[settings.language];
  const isRightToLeft = settings.language === 'ar';

  useEffect(() => (isPlaying ? game.run() : undefined), [game, isPlaying]);
  // Focus rests on Firebolt, so Space and a pad's A charge it.
  useEffect(() => {
    if (autoFocus && isPlaying) parts.Firebolt.current!.focus();
  }, [autoFocus, isPlaying, parts]);

  function goBack(): void {
    if (screen === 'tutorial') change({ showsTutorial: false });
    else open(BACK[screen]);
  }

  return (
    // A pad's D-pad and stick arrive as arrow keys, so they steer too.
    <RectFocusScope gamepad onBack={goBack}>
      <RectCanvas
        name="game"
        dir={isRightToLeft ? 'rtl' : 'ltr'}
        lang={settings.language}
        className="example skin game"
        data-screen={screen}
        tabIndex={-1}
        {...keys}
        {...tapGuard}
      >
        <Ground game={game} label={words.world} onEnter={() => parts.Firebolt.current!.focus()} />
        {/* This and the HUD cover the world, but they are decoration: a tap on the ground goes through both. */}
        <RectNode name="vignette" anchor="stretch" className="game-vignette" />
        <Hud game={game} settings={settings} parts={parts} isPlaying={isPlaying} onPause={goBack} />

        {!isPlaying && (
          // A canvas of their own, so that no setting moves the menus or makes them too large for a phone.
          <RectCanvas name="menus" referenceSize={[700, 480]} minScale={1} maxScale={1.5}>
            {/* The backdrop has no handler, so it must ask to stop input. */}
            <RectNode ref={parts.screen} name="backdrop" anchor="stretch" touch="solid" className="game-backdrop">
              <RectSafeArea>
                {screen === 'tutorial' ? (
                  <Tutorial words={words} parts={parts} onDone={goBack} />
                ) : (
                  // Hidden and not unmounted, so that the screen above has a button to give the focus back to.
                  <PauseDialog
                    outcome={outcome}
                    words={words}
                    hidden={screen !== 'pause'}
                    onResume={goBack}
                    onRestart={() => (game.restart(), open('play'))}
                    onTutorial={() => (change({ showsTutorial: true }), open('play'))}
                    onSettings={() => open('settings')}
                  />
                )}
                {(screen === 'settings' || screen === 'editor') && (
                  <SettingsDialog
                    settings={settings}
                    hidden={screen === 'editor'}
                    onChange={change}
                    onCustomise={() => open('editor')}
                    onDone={goBack}
                  />
                )}
                {screen === 'editor' && (
                  <HudEditor settings={settings} parts={parts} onChange={change} onDone={goBack} />
                )}
              </RectSafeArea>
            </RectNode>
          </RectCanvas>
        )}
      </RectCanvas>
    </RectFocusScope>
  );
}
