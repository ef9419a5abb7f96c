import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { RectNode, RectStack } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { Icon } from '../shared/Icon.tsx';

interface SettingsProps {
  isOpen: boolean;
  onOpenChange(isOpen: boolean): void;
  children: ReactNode;
}

export function Settings({ isOpen, onOpenChange, children }: SettingsProps): ReactElement {
  const trigger = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);

  function toggle(): void {
    // Safari gives no focus to a button that is clicked.
    trigger.current!.focus();
    onOpenChange(!isOpen);
  }

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    function closeIfOutside(event: Event): void {
      const isInside = event.composedPath().some((at) => at === trigger.current || at === popover.current);
      if (!isInside) onOpenChange(false);
    }
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    window.addEventListener('blur', closeIfOutside, { signal });
    return () => listening.abort();
  }, [isOpen, onOpenChange]);

  return (
    // A scope is searched first, so Up goes from the button to its popover, past the scrubber.
    <RectFocusScope onBack={isOpen ? toggle : undefined}>
      <RectNode
        as="button"
        ref={trigger}
        name="settings"
        width={44}
        height={44}
        onPress={toggle}
        aria-label="Settings"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
      >
        <Icon name="sliders" />
      </RectNode>
      {/* Out of the row's flow, its bottom-right corner hangs on the row's top-right, so it opens up and to the left. */}
      {isOpen && (
        <RectStack
          ref={popover}
          name="popover"
          ignoreLayout
          anchor="top-right"
          pivot="bottom-right"
          offset={[-4, -28]}
          width={264}
          align="stretch"
          gap={14}
          padding={16}
          when={{ 'height < 300': { gap: 6, padding: 10 } }}
          className="video-popover"
          role="dialog"
          aria-label="Settings"
        >
          {children}
        </RectStack>
      )}
    </RectFocusScope>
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
