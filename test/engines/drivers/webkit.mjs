import { spawn } from 'node:child_process';
import { findOnPath } from '../../../scripts/lib/browsers.mjs';
import { freePort, untilServing } from '../../../scripts/lib/serve.mjs';

/**
 * @param {string} url
 * @param {object} [body]
 */
async function command(url, body, method = body ? 'POST' : 'DELETE') {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(120_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}: ${value.message}`);
  return value;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} env
 */
async function startServer(program, args, env) {
  const port = await freePort();
  // A process group of its own, so that one signal ends the display, the driver and the browser.
  const server = spawn(program, [...args, `--port=${port}`], {
    env: { ...process.env, ...env },
    detached: true,
    stdio: 'ignore',
  });
  server.unref();
  process.once('exit', () => server.pid && server.exitCode === null && process.kill(-server.pid));
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
  const origin = `http://127.0.0.1:${port}`;
  await untilServing(`${origin}/status`);
  return origin;
}

/** @param {import('./driver.ts').Point} point */
const moveTo = ([x, y]) => ({ type: 'pointerMove', x, y, duration: 0 });

/**
 * WebDriver's names for keys.
 * @type {Record<string, string>}
 */
const KEY_CODES = {
  Tab: '\uE004',
  Enter: '\uE006',
  ' ': '\uE00D',
  Shift: '\uE008',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/**
 * Mouse and keys only: the driver has no touch.
 * @param {string} origin
 * @param {object} options
 * @param {(browserVersion: string) => string} describe
 * @returns {Promise<import('./driver.ts').Driver>}
 */
async function startSession(origin, options, describe) {
  const { sessionId, capabilities } = await command(`${origin}/session`, {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 }, ...options } },
  });
  const session = `${origin}/session/${sessionId}`;
  return {
    version: describe(capabilities.browserVersion),
    goto: (url) => command(`${session}/url`, { url }),
    evaluate: (expression) => command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    mouse(first, ...others) {
      const actions = [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...others.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ];
      return command(`${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
      });
    },
    key(name) {
      const values = name.split('+').map((key) => KEY_CODES[key]);
      const actions = [
        ...values.map((value) => ({ type: 'keyDown', value })),
        ...values.toReversed().map((value) => ({ type: 'keyUp', value })),
      ];
      return command(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: async () => Buffer.from(await command(`${session}/screenshot`, undefined, 'GET'), 'base64'),
    close: () => command(session),
  };
}

export async function startWebKit({ pixelRatio = 1 } = {}) {
  if (findOnPath(['WebKitWebDriver']).length === 0 || findOnPath(['xvfb-run']).length === 0) {
    throw new Error('WebKit needs WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb and xauth).');
  }
  // WebKitGTK has no headless mode, so it gets a virtual display.
  const display = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  const origin = await startServer('xvfb-run', [...display, 'WebKitWebDriver'], { GDK_SCALE: String(pixelRatio) });
  // Software rendering pays for every device pixel, so the window shrinks as they do.
  const args = ['--automation', `--geometry=${1024 / pixelRatio}x${768 / pixelRatio}`];
  // With no binary named, the driver starts the MiniBrowser that it was built with.
  const options = { 'webkitgtk:browserOptions': { args } };
  return startSession(origin, options, (version) => `WebKitGTK ${version} at pixel ratio ${pixelRatio}`);
}

/** Debian 12's WPE WebKit is 2.38, the engine of Safari 16. */
export async function startWpe() {
  const [binary] = findOnPath(['cog']);
  if (!binary || findOnPath(['WPEWebDriver']).length === 0) {
    throw new Error('WPE needs WPEWebDriver and cog (Debian 12: wpewebkit-driver and cog).');
  }
  const origin = await startServer('WPEWebDriver', [], {});
  const options = { 'wpe:browserOptions': { binary, args: ['--automation', '--platform=headless'] } };
  return startSession(origin, options, (version) => `WPE WebKit in Cog ${version}`);
}
