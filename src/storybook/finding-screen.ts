import { GLOBALS_UPDATED, SET_CURRENT_STORY } from 'storybook/internal/core-events';
import type { API } from 'storybook/manager-api';
import { screenShowing, writeFault, type Limits, type Linked } from './fault-link.ts';
import { onDevice, type Globals, type ScreenGlobals } from './globals.ts';

/** Marks a finding on its screen. With none, or on the way to another story, the screen is as it was before. */
export type ShowFinding = (finding: (Linked & Limits) | undefined) => void;

const screenIn = ({ rectDevice = '', rectOrientation = '' }: Partial<Globals>): ScreenGlobals => ({
  rectDevice,
  rectOrientation,
});

export function createShowFinding(api: API): ShowFinding {
  let loan: { storyId: string | undefined; before: ScreenGlobals; shown: ScreenGlobals } | undefined;

  const show: ShowFinding = (finding) => {
    const now = screenIn(api.getGlobals());
    // A screen that has been chosen by hand since is the reviewer's own, and stays.
    const before = JSON.stringify(loan?.shown) === JSON.stringify(now) ? loan!.before : now;
    loan = finding && { storyId: api.getUrlState().storyId, before, shown: screenShowing(finding) };
    api.updateGlobals({ ...(loan?.shown ?? before), rectFault: finding ? writeFault(finding) : '' });
  };

  // The screen that comes with a fault's link is lent too.
  api.once(GLOBALS_UPDATED, ({ globals }: { globals: Partial<Globals> }) => {
    if (globals.rectFault)
      loan = { storyId: api.getUrlState().storyId, before: onDevice(''), shown: screenIn(globals) };
  });
  api.on(SET_CURRENT_STORY, ({ storyId }: { storyId?: string }) => loan && storyId !== loan.storyId && show(undefined));
  return show;
}
