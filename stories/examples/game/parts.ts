import { createRef } from 'react';

/** What the tutorial points at, and the HUD's editor takes hold of. */
export const createParts = () => ({
  screen: createRef<HTMLDivElement>(),
  quest: createRef<HTMLDivElement>(),
  pause: createRef<HTMLButtonElement>(),
  stick: createRef<HTMLDivElement>(),
  Firebolt: createRef<HTMLButtonElement>(),
  Frost: createRef<HTMLButtonElement>(),
  Heal: createRef<HTMLButtonElement>(),
  Dash: createRef<HTMLButtonElement>(),
});

export type Parts = ReturnType<typeof createParts>;
