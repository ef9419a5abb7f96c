import { join } from 'node:path';
import { compile } from '@tailwindcss/node';
import type {} from '@vitest/browser-playwright';
import type { BrowserCommand } from 'vitest/node';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { projectRoot } from '../../scripts/lib/project.mjs';

type KeyAction = 'press' | 'down' | 'up';
type PointerAction = 'click' | 'tap';

const resizePage: BrowserCommand<[number, number]> = ({ page }, width, height) =>
  page.setViewportSize({ width, height });

const sendKey: BrowserCommand<[KeyAction, string]> = ({ page }, action, key) => page.keyboard[action](key);

/** One of Playwright's own actions, with all of its checks. */
const actOn: BrowserCommand<[PointerAction, string]> = ({ iframe }, action, selector) =>
  iframe.locator(selector)[action]({ timeout: 5000 });

/** The library as a script that defines `rectnode`, given `react`, `reactDom` and `jsx`. */
async function buildLibrary(): Promise<string> {
  const globals = { react: 'react', 'react-dom': 'reactDom', 'react/jsx-runtime': 'jsx' };
  const output = { format: 'iife', name: 'rectnode', globals } as const;
  const build = { rolldownOptions: { external: Object.keys(globals), output } };
  return (await bundle(join(projectRoot, 'src/index.ts'), { build, oxc: { jsx: { development: false } } })).code;
}

/** Tailwind's own output for some classes, with its reset. */
const compileTailwind: BrowserCommand<[string[]]> = async (_, classes) =>
  (await compile('@import "tailwindcss";', { base: projectRoot, onDependency() {} })).build(classes);

/** What browser tests ask of Playwright's page, and of the bundler. These run in Node. */
export const pageCommands = { resizePage, sendKey, actOn, buildLibrary, compileTailwind };

declare module 'vitest/browser' {
  interface BrowserCommands {
    resizePage(width: number, height: number): Promise<void>;
    sendKey(action: KeyAction, key: string): Promise<void>;
    actOn(action: PointerAction, selector: string): Promise<void>;
    buildLibrary(): Promise<string>;
    compileTailwind(classes: string[]): Promise<string>;
  }
}
