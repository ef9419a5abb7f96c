import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { getDrawRect, RectFollower, RectImage, RectNode, RectStack, type Rect, type Vec2 } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { claim } from '../shared/use-steering.ts';
import { Button } from '../skin/Button.tsx';
import { PANELS } from '../skin/skin.ts';
import type { Parts } from './parts.ts';
import { CONTROL_NAMES, type ControlName } from './seats.ts';
import type { Arrangement, Settings } from './settings.ts';
import { WORDS } from './words.ts';

const NUDGES: Record<string, Vec2> = {
  ArrowLeft: [-12, 0],
  ArrowRight: [12, 0],
  ArrowUp: [0, -12],
  ArrowDown: [0, 12],
};

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

interface HudEditorProps {
  settings: Settings;
  parts: Parts;
  onChange(patch: Partial<Settings>): void;
  onDone(): void;
}

/** A handle lies over each control. It changes only the settings: the control follows those, and the handle the control. */
export function HudEditor({ settings, parts, onChange, onDone }: HudEditorProps): ReactElement {
  const area = useRef<HTMLDivElement>(null);
  const [selected, select] = useState<ControlName>('Firebolt');
  const words = WORDS[settings.language];

  /** Changes the arrangement for the way that the screen is held now. */
  function arrange(edit: (arrangement: Arrangement) => Arrangement): void {
    const { width, height } = getDrawRect(parts.screen.current!);
    const orientation = width > height ? 'landscape' : 'portrait';
    onChange({ [orientation]: edit(settings[orientation]) });
  }

  // A control whose pivot equals its anchor is wholly inside the safe area, on any screen and at any size.
  function move(name: ControlName, from: Rect, [right, down]: Vec2): void {
    const room = getDrawRect(area.current!);
    const x = clamp((from.x + right - room.x) / (room.width - from.width), 0, 1);
    const y = clamp((from.y + down - room.y) / (room.height - from.height), 0, 1);
    const anchor: Vec2 = [settings.isLeftHanded ? 1 - x : x, y];
    arrange((all) => ({ ...all, [name]: { ...all[name], anchor, pivot: anchor, inset: 0, offset: [0, 0] } }));
  }

  function resize(by: number): void {
    arrange((all) => {
      const scale = clamp(Number(all[selected]?.scale ?? 1) + by, 0.75, 1.5);
      return { ...all, [selected]: { ...all[selected], scale } };
    });
  }

  return (
    <RectNode ref={area} name="editor" anchor="stretch" role="dialog" aria-modal aria-label={words.customise}>
      <RectFocusScope autoFocus trap>
        <RectStack
          name="tools"
          anchor="stretch-top"
          inset={4}
          maxWidth={420}
          align="stretch"
          gap={2}
          padding={{ x: 20, top: 14, bottom: 18 }}
        >
          <RectImage {...PANELS.window} imageScale={0.7} ignoreLayout anchor="stretch" />
          <RectNode as="p" className="game-advice">
            {words.editorHint}
          </RectNode>
          <RectStack direction="row" gap={3}>
            <Button name="smaller" width={52} aria-label={words.smaller} onPress={() => resize(-0.125)}>
              −
            </Button>
            <Button name="larger" width={52} aria-label={words.larger} onPress={() => resize(0.125)}>
              +
            </Button>
            <Button name="reset" width={60} grow={1} onPress={() => arrange(() => ({}))}>
              {words.reset}
            </Button>
            <Button name="keep" width={60} grow={1} look="primary" onPress={onDone}>
              {words.done}
            </Button>
          </RectStack>
        </RectStack>
        {CONTROL_NAMES.map((name) => (
          <Handle
            key={name}
            name={name}
            label={name === 'stick' ? words.stick : words.abilities[name]}
            target={parts[name]}
            isSelected={name === selected}
            onSelect={() => select(name)}
            onMove={(from, by) => move(name, from, by)}
          />
        ))}
      </RectFocusScope>
    </RectNode>
  );
}

interface HandleProps {
  name: ControlName;
  label: string;
  target: Parts[ControlName];
  isSelected: boolean;
  onSelect(): void;
  onMove(from: Rect, by: Vec2): void;
}

/** A pointer drags it. Enter or a pad's A picks it up for the arrows, and puts it down. */
function Handle({ name, label, target, isSelected, onSelect, onMove }: HandleProps): ReactElement {
  const start = useRef<Rect>(undefined);
  const [isCarried, setCarried] = useState(false);

  function nudge(event: KeyboardEvent<HTMLElement>): void {
    const by = NUDGES[event.key];
    if (!isCarried || !by) return;
    claim(event);
    onMove(getDrawRect(event.currentTarget), by);
  }

  return (
    <RectFollower
      as="button"
      name={`${name} handle`}
      target={target}
      anchor="stretch"
      onPressStart={({ currentTarget }) => {
        start.current = getDrawRect(currentTarget);
        onSelect();
      }}
      onPan={({ movement }) => onMove(start.current!, movement)}
      onPress={({ pointerId }) => setCarried(pointerId < 0 && !isCarried)}
      onKeyDown={nudge}
      onBlur={() => setCarried(false)}
      className="game-handle"
      aria-label={label}
      aria-current={isSelected}
      aria-pressed={isCarried}
    >
      {isSelected && <RectImage as="span" {...PANELS.selection} imageScale={0.75} anchor="stretch" />}
    </RectFollower>
  );
}
