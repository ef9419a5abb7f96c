import type { ReactElement } from 'react';
import { RectGrid, RectStack, RectText } from 'rectnode';
import { Dialog, MenuButton } from './Dialog.tsx';
import { WORDS, type Language } from './words.ts';

export interface Settings {
  uiScale: number;
  isLeftHanded: boolean;
  language: Language;
}

export const DEFAULT_SETTINGS: Settings = { uiScale: 1, isLeftHanded: false, language: 'en' };

const UI_SCALES = [0.9, 1, 1.1, 1.2];
const LANGUAGES = Object.keys(WORDS) as Language[];

interface SettingsDialogProps {
  settings: Settings;
  onChange(settings: Settings): void;
  onDone(): void;
}

/** Each choice takes effect at once, on this dialog and on the HUD behind it. */
export function SettingsDialog({ settings, onChange, onDone }: SettingsDialogProps): ReactElement {
  const words = WORDS[settings.language];
  return (
    <Dialog name="settings dialog" title={words.settings}>
      <Choice
        label={words.uiScale}
        options={UI_SCALES.map((value) => ({ value, text: `${Math.round(value * 100)}%` }))}
        chosen={settings.uiScale}
        onChoose={(uiScale) => onChange({ ...settings, uiScale })}
      />
      <Choice
        label={words.leftHanded}
        options={[false, true].map((value) => ({ value, text: value ? words.on : words.off }))}
        chosen={settings.isLeftHanded}
        onChoose={(isLeftHanded) => onChange({ ...settings, isLeftHanded })}
      />
      <Choice
        label={words.chooseLanguage}
        options={LANGUAGES.map((value) => ({ value, text: WORDS[value].language, lang: value }))}
        chosen={settings.language}
        onChoose={(language) => onChange({ ...settings, language })}
      />
      <MenuButton name="done" className="game-primary" onPress={onDone}>
        {words.done}
      </MenuButton>
    </Dialog>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: { value: Value; text: string; lang?: string }[];
  chosen: Value;
  onChoose(value: Value): void;
}

/** The label is beside its buttons, or above them on an upright screen. */
function Choice<Value>({ label, options, chosen, onChoose }: ChoiceProps<Value>): ReactElement {
  return (
    <RectStack
      direction="row"
      align="center"
      gap={12}
      when={{ portrait: { direction: 'column', align: 'stretch', gap: 4 } }}
      role="group"
      aria-label={label}
    >
      <RectText
        height={26}
        when={{ landscape: { width: 160 } }}
        minFontSize={14}
        maxFontSize={18}
        className="game-label game-setting"
      >
        {label}
      </RectText>
      <RectGrid columns={options.length} gap={6} when={{ landscape: { grow: 1 } }}>
        {options.map(({ value, text, lang }) => (
          <MenuButton key={`${value}`} lang={lang} aria-pressed={value === chosen} onPress={() => onChoose(value)}>
            {text}
          </MenuButton>
        ))}
      </RectGrid>
    </RectStack>
  );
}
