import { afterEach } from 'vitest';
import { releaseInput } from './input.ts';
import { unmountAll } from './render.tsx';
import { restoreViewport } from './viewport.ts';

document.body.style.margin = '0';

afterEach(async () => {
  unmountAll();
  await releaseInput();
  await restoreViewport();
  window.scrollTo(0, 0);
});
