import { definePreviewAddon } from 'storybook/internal/csf';
import preview from './preview.tsx';

export type { RectnodeParameters } from './protocol.ts';

/** For a preview that uses `definePreview`: `addons: [rectnode()]`. Any other needs only the line in `main`. */
export default function rectnode(): ReturnType<typeof definePreviewAddon> {
  return definePreviewAddon(preview);
}
