import { commands, page, server } from 'vitest/browser';

/** Resizes the test frame until the test ends. The page around it follows, or Vitest would scale the frame to fit. */
export async function setViewport(width: number, height: number): Promise<void> {
  await commands.resizePage(width, height);
  await page.viewport(width, height);
}

export async function restoreViewport(): Promise<void> {
  const { width, height } = server.config.browser.viewport;
  if (window.innerWidth !== width || window.innerHeight !== height) await setViewport(width, height);
}
