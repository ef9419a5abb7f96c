import { useId, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { RectNode, RectStack } from 'rectnode';
import { Icon } from '../shared/Icon.tsx';

interface SettingsProps {
  isOpen: boolean;
  onOpenChange(isOpen: boolean): void;
  children: ReactNode;
}

export function Settings({ isOpen, onOpenChange, children }: SettingsProps): ReactElement {
  const trigger = useRef<HTMLButtonElement>(null);

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    onOpenChange(false);
    trigger.current?.focus();
  }

  return (
    <RectNode width={44} height={44} onKeyDown={closeOnEscape}>
      <RectNode
        as="button"
        ref={trigger}
        name="settings"
        anchor="stretch"
        onPress={() => onOpenChange(!isOpen)}
        aria-label="Settings"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
      >
        <Icon name="sliders" />
      </RectNode>
      {/* Its bottom-right corner hangs on the button's top-right, so it opens up and to the left. */}
      {isOpen && (
        <RectStack
          name="popover"
          anchor="top-right"
          pivot="bottom-right"
          offset={[-4, -28]}
          width={264}
          align="stretch"
          gap={14}
          padding={16}
          className="video-popover"
          role="dialog"
          aria-label="Settings"
        >
          {children}
        </RectStack>
      )}
    </RectNode>
  );
}

interface ChoiceProps {
  label: string;
  values: number[];
  value: number;
  describe(value: number): string;
  onChange(value: number): void;
}

/** Ordinary radio buttons: HTML inside a node behaves as it does anywhere. */
export function Choice({ label, values, value, describe, onChange }: ChoiceProps): ReactElement {
  const group = useId();
  return (
    <fieldset className="video-choice">
      <legend>{label}</legend>
      {values.map((each) => (
        <label key={each}>
          <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
          {describe(each)}
        </label>
      ))}
    </fieldset>
  );
}
