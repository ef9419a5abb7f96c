import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import type { Browser, BrowserType } from 'playwright-core';
import { Interruption, messageOf, UserError } from '../command.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const HOW_TO_GET_ONE = 'Install one, set CHROME_PATH to its executable, or run `npx playwright-core install chromium`.';

async function loadDriver(): Promise<BrowserType> {
  try {
    return (await import('playwright-core')).chromium;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new UserError('It drives a browser through playwright-core. Run `npm install --save-dev playwright-core`.');
  }
}

/** Playwright's channels know most of these places, but each that is tried in vain leaves two temporary folders. */
function installedBrowsers(): string[] {
  const { PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const inEach = (folders: (string | undefined)[], files: string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
  return [
    ...inEach(PATH.split(delimiter), ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser']),
    ...['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...inEach([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], ['Google/Chrome/Application/chrome.exe']),
  ].filter((path) => existsSync(path));
}

export async function launchBrowser(): Promise<Browser> {
  const driver = await loadDriver();
  const { version } = createRequire(import.meta.url)('playwright-core/package.json') as { version: string };
  if (version.localeCompare('1.49', 'en', { numeric: true }) < 0) {
    throw new UserError(`It needs playwright-core 1.49 or later, and this is ${version}. Upgrade it.`);
  }
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) {
    throw new UserError(`CHROME_PATH is ${chosen}, where there is no Chrome or Chromium. ${HOW_TO_GET_ONE}`);
  }
  let failure = '';
  // With no path, Playwright starts its own download.
  for (const executablePath of chosen ? [chosen] : [...installedBrowsers(), undefined]) {
    try {
      return await driver.launch({ executablePath, handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false });
    } catch (error) {
      if (executablePath) failure ||= ` ${executablePath} did not start: ${messageOf(error).split('\n')[0]}.`;
    }
  }
  throw new UserError(`Found no Chrome or Chromium that starts.${failure} ${HOW_TO_GET_ONE}`);
}

/** Lends `work` a browser. On Ctrl-C it closes the browser and rejects with an `Interruption`. */
export async function withBrowser<Result>(
  work: (browser: Browser, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const { signal } = controller;
  const interrupted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  function interrupt(name: NodeJS.Signals): void {
    const interruption = new Interruption(name);
    // A second signal does not wait. Playwright kills its browser when the process exits.
    if (signal.aborted) process.exit(interruption.status);
    controller.abort(interruption);
  }
  for (const name of SIGNALS) process.on(name, interrupt);

  const launching = launchBrowser();
  try {
    return await Promise.race([launching.then((browser) => work(browser, signal)), interrupted]);
  } finally {
    await launching.then((browser) => browser.close()).catch(() => {});
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
