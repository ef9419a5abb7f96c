import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright';

export const HOW_TO_GET_CHROMIUM =
  'Install Chrome or Chromium, set CHROME_PATH to its executable, or run `npx playwright install --with-deps chromium`.';

const CHROMIUM_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) => {
    const folder = process.env[variable];
    return folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [];
  }),
];

/**
 * Every file on PATH with one of these names, the first name first.
 * @param {string[]} commands
 */
export function findOnPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).filter(existsSync);
}

/**
 * Existing is not enough: Ubuntu ships a stub that only says "install the snap", and a download may lack its libraries.
 * On Windows `--version` opens a window, so the file is taken on trust.
 * @param {string} path
 */
function starts(path) {
  return existsSync(path) && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);
}

function downloadChromium() {
  const cli = join(dirname(createRequire(import.meta.url).resolve('playwright/package.json')), 'cli.js');
  console.log("No Chrome or Chromium is installed. Trying Playwright's download.");
  spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit', timeout: 300_000 });
  return [chromium.executablePath()].find(starts);
}

/** CHROME_PATH, else an installed Chrome or Chromium, else Playwright's download, else undefined. */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!starts(chosen)) throw new Error(`CHROME_PATH is "${chosen}", which is not a browser that starts.`);
    return chosen;
  }
  const installed = [...findOnPath(CHROMIUM_COMMANDS), ...CHROMIUM_PLACES, chromium.executablePath()];
  return installed.find(starts) ?? downloadChromium();
}

/** @param {string[]} [args] */
export function launchChromium(args) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`This needs a browser. ${HOW_TO_GET_CHROMIUM}`);
  return chromium.launch({ executablePath, args });
}
