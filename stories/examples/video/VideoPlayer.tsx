import { useRef, useState, type ReactElement } from 'react';
import { RectCanvas, RectNode, RectSafeArea, RectStack, RectText } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { Icon, type IconName } from '../shared/Icon.tsx';
import { Caption } from './Caption.tsx';
import { captionAt, clock, DURATION, TITLE } from './film.ts';
import { Frame } from './Frame.tsx';
import { Scrubber } from './Scrubber.tsx';
import { Choice, Settings } from './Settings.tsx';
import { useFullscreen } from './use-fullscreen.ts';
import { usePlayback } from './use-playback.ts';
import '../shared/example.css';
import './video.css';

export function VideoPlayer(): ReactElement {
  const player = useRef<HTMLDivElement>(null);
  const fullscreen = useFullscreen(player);
  const playback = usePlayback(15);
  const { time, isPlaying } = playback;
  const [showsCaptions, setShowsCaptions] = useState(true);
  const [captionScale, setCaptionScale] = useState(1);
  const [showsSettings, setShowsSettings] = useState(false);
  const closedSettings = useRef(false);
  const action = isPlaying ? 'Pause' : time === DURATION ? 'Replay' : 'Play';
  const actionIcon = action.toLowerCase() as IconName;

  return (
    <RectFocusScope gamepad>
      {/* The controls keep their size up to a laptop's screen, and grow from there for a television. */}
      <RectCanvas
        ref={player}
        name="player"
        referenceSize={[1280, 720]}
        minScale={1}
        maxScale={2}
        className="example video"
      >
        {/* The node is the letterboxed picture itself, without the bars. */}
        <RectNode name="picture" anchor="stretch" aspectRatio={16 / 9} fit="contain">
          <Frame time={time} />
        </RectNode>

        <RectNode
          as="button"
          name="surface"
          anchor="stretch"
          // The tap that closes the settings does not also play. A key has no pointer.
          onPointerDown={() => (closedSettings.current = showsSettings)}
          onPress={({ pointerId }) => (pointerId < 0 || !closedSettings.current) && playback.toggle()}
          className="video-surface"
          aria-label={`${action} ${TITLE}`}
        >
          {!isPlaying && !showsSettings && (
            <RectNode
              as="span"
              name="prompt"
              width={64}
              height={64}
              // On a small screen it makes way for two lines of caption.
              when={{
                'width >= 800 and height >= 450': { width: 88, height: 88 },
                'width < 360': { width: 48, height: 48 },
                'height < 360': { width: 48, height: 48, offset: [0, -32] },
              }}
              className="video-prompt"
            >
              <Icon name={actionIcon} filled={action === 'Play'} />
            </RectNode>
          )}
        </RectNode>

        {/* Decoration: a tap on the title, or between the buttons, reaches the surface. */}
        <RectSafeArea name="chrome">
          <RectStack name="title" anchor="top-left" inset={{ x: 20, y: 16 }} touch="none">
            <RectText as="h1" name="film name" width={260} height={28} minFontSize={16} maxFontSize={20}>
              {TITLE}
            </RectText>
            <RectNode as="p" name="tagline" when={{ 'height < 450': { hidden: true } }}>
              A morning by balloon
            </RectNode>
          </RectStack>

          {showsCaptions && <Caption text={captionAt(time)} scale={captionScale} isAside={showsSettings} />}
          <Scrubber playback={playback} />

          <RectStack
            name="controls"
            anchor="stretch-bottom"
            inset={8}
            height={44}
            direction="row"
            align="center"
            gap={4}
          >
            <RectNode as="button" name="play" width={44} height={44} onPress={playback.toggle} aria-label={action}>
              <Icon name={actionIcon} filled={action !== 'Replay'} />
            </RectNode>
            <RectNode name="time" grow={1}>
              {`${clock(time)} / ${clock(DURATION)}`}
            </RectNode>
            <RectNode
              as="button"
              name="captions"
              width={44}
              height={44}
              onPress={() => setShowsCaptions(!showsCaptions)}
              aria-label="Captions"
              aria-pressed={showsCaptions}
            >
              <Icon name="captions" />
            </RectNode>
            <Settings isOpen={showsSettings} onOpenChange={setShowsSettings}>
              <Choice
                label="Speed"
                values={[0.5, 1, 1.5, 2]}
                describe={(speed) => `${speed}×`}
                value={playback.speed}
                onChange={playback.setSpeed}
              />
              <Choice
                label="Caption size"
                values={[0.85, 1, 1.25]}
                describe={(scale) => `${scale * 100}%`}
                value={captionScale}
                onChange={setCaptionScale}
              />
            </Settings>
            {fullscreen && (
              <RectNode
                as="button"
                name="fullscreen"
                width={44}
                height={44}
                onPress={fullscreen.toggle}
                aria-label={fullscreen.isOn ? 'Leave full screen' : 'Full screen'}
              >
                <Icon name={fullscreen.isOn ? 'shrink' : 'expand'} />
              </RectNode>
            )}
          </RectStack>
        </RectSafeArea>
      </RectCanvas>
    </RectFocusScope>
  );
}
