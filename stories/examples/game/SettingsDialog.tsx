import type { ReactElement } from 'react';
import { RectGrid, RectStack, RectText } from 'rectnode';
import { Button } from '../skin/Button.tsx';
import { Dialog } from './Dialog.tsx';
import { UI_SCALES, type Settings } from './settings.ts';
import { LANGUAGES, WORDS } from './words.ts';

/** There is height for each label to go above its buttons, and little width to go beside them. */
const UPRIGHT = 'width < 440 and height >= 440';

interface SettingsDialogProps {
  settings: Settings;
  hidden: boolean;
  onChange(patch: Partial<Settings>): void;
  onCustomise(): void;
  onDone(): void;
}

/** Each choice takes effect at once, on the HUD behind. */
export function SettingsDialog({ settings, hidden, onChange, onCustomise, onDone }: SettingsDialogProps): ReactElement {
  const words = WORDS[settings.language];
  return (
    <Dialog name="settings dialog" title={words.settings} maxWidth={480} hidden={hidden}>
      <Choice
        label={words.uiScale}
        options={UI_SCALES.map((value) => ({ value, text: `${Math.round(value * 100)}%` }))}
        chosen={settings.uiScale}
        onChoose={(uiScale) => onChange({ uiScale })}
      />
      <Choice
        label={words.leftHanded}
        options={[false, true].map((value) => ({ value, text: value ? words.on : words.off }))}
        chosen={settings.isLeftHanded}
        onChoose={(isLeftHanded) => onChange({ isLeftHanded })}
      />
      <Choice
        label={words.chooseLanguage}
        options={LANGUAGES.map((value) => ({ value, text: WORDS[value].language, lang: value }))}
        chosen={settings.language}
        onChoose={(language) => onChange({ language })}
      />
      <RectGrid columns={2} gap={3} padding={{ top: 8 }} when={{ 'height < 360': { padding: 0 } }}>
        <Button name="customise" onPress={onCustomise}>
          {words.customise}
        </Button>
        <Button name="done" look="primary" onPress={onDone}>
          {words.done}
        </Button>
      </RectGrid>
    </Dialog>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: { value: Value; text: string; lang?: string }[];
  chosen: Value;
  onChoose(value: Value): void;
}

function Choice<Value>({ label, options, chosen, onChoose }: ChoiceProps<Value>): ReactElement {
  return (
    <RectStack
      direction="row"
      align="center"
      gap={4}
      when={{ [UPRIGHT]: { direction: 'column', align: 'stretch', gap: 0 } }}
      role="group"
      aria-label={label}
    >
      <RectText
        width="32%"
        height={30}
        when={{ [UPRIGHT]: { width: '100%' } }}
        minFontSize={10}
        maxFontSize={17}
        verticalAlign="center"
        className="game-setting"
      >
        {label}
      </RectText>
      <RectGrid columns={options.length} gap={3} grow={1}>
        {options.map(({ value, text, lang }) => (
          <Button
            key={`${value}`}
            look={value === chosen ? 'chosen' : 'button'}
            lang={lang}
            aria-pressed={value === chosen}
            onPress={() => onChoose(value)}
          >
            {text}
          </Button>
        ))}
      </RectGrid>
    </RectStack>
  );
}
