import { useMemo, useState, useSyncExternalStore } from 'react';
import type { Placement } from 'rectnode';
import type { ControlName } from './seats.ts';
import { LANGUAGES, type Language } from './words.ts';

/** What the player has moved or resized. */
export type Arrangement = Partial<Record<ControlName, Placement>>;

export interface Settings {
  uiScale: number;
  isLeftHanded: boolean;
  language: Language;
  showsTutorial: boolean;
  landscape: Arrangement;
  portrait: Arrangement;
}

export const UI_SCALES = [0.9, 1, 1.1, 1.2];

/** What was stored may be damaged, or from another version. */
function settingsFrom(stored: Partial<Settings>): Settings {
  return {
    uiScale: UI_SCALES.find((scale) => scale === stored.uiScale) ?? 1,
    isLeftHanded: stored.isLeftHanded === true,
    language: LANGUAGES.find((language) => language === stored.language) ?? 'en',
    showsTutorial: stored.showsTutorial === true,
    landscape: { ...stored.landscape },
    portrait: { ...stored.portrait },
  };
}

/** A browser may refuse storage. The settings then last for the visit. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const NO_EVENTS = () => () => {};

export function useSettings(defaults: Partial<Settings> | undefined, storageKey: string | undefined) {
  // A server has no storage, and hydration must start from what the server rendered.
  const text = useSyncExternalStore(
    NO_EVENTS,
    () => storageKey && attempt(() => localStorage.getItem(storageKey)),
    () => undefined,
  );
  const stored = useMemo<Partial<Settings>>(() => attempt(() => JSON.parse(text ?? '{}')), [text]);
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const settings = settingsFrom({ ...defaults, ...stored, ...changes });

  function change(patch: Partial<Settings>): void {
    setChanges({ ...changes, ...patch });
    if (storageKey) attempt(() => localStorage.setItem(storageKey, JSON.stringify({ ...settings, ...patch })));
  }

  return [settings, change] as const;
}
