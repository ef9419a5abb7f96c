import type {} from '@vitest/browser-playwright';
import type { BrowserCommand } from 'vitest/node';

type KeyAction = 'press' | 'down' | 'up';

const resizePage: BrowserCommand<[number, number]> = ({ page }, width, height) =>
  page.setViewportSize({ width, height });

const sendKey: BrowserCommand<[KeyAction, string]> = ({ page }, action, key) => page.keyboard[action](key);

/** What browser tests ask of Playwright's page. These run in Node. */
export const pageCommands = { resizePage, sendKey };

declare module 'vitest/browser' {
  interface BrowserCommands {
    resizePage(width: number, height: number): Promise<void>;
    sendKey(action: KeyAction, key: string): Promise<void>;
  }
}
