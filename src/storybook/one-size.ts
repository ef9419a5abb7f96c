import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import type { API } from 'storybook/manager-api';
import { onDevice, type Globals } from './globals.ts';

type Sized = Partial<Globals> & { viewport?: string | { value?: string } };

const viewportIn = ({ viewport }: Sized): string | undefined =>
  typeof viewport === 'string' ? viewport : viewport?.value;

/** Our device and Storybook's own viewport both size the story, so choosing one puts the other away. */
export function keepOneSize(api: API): void {
  let before: Sized = {};
  api.on(GLOBALS_UPDATED, ({ userGlobals: now, storyGlobals }: Record<'userGlobals' | 'storyGlobals', Sized>) => {
    const isTheirsNewer = now.rectDevice === before.rectDevice && viewportIn(now) !== viewportIn(before);
    before = now;
    // A viewport that the story fixes cannot be put away, and Storybook 10.2 copies it to the user's.
    if (!now.rectDevice || !viewportIn(now) || storyGlobals.viewport) return;
    api.updateGlobals(isTheirsNewer ? onDevice('') : { viewport: { value: undefined, isRotated: false } });
  });
}
