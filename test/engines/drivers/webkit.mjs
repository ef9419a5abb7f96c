import { spawn } from 'node:child_process';
import { findOnPath } from '../../../scripts/lib/browsers.mjs';
import { freePort, untilServing } from '../../../scripts/lib/serve.mjs';

/**
 * @param {string} url
 * @param {object} [body]
 */
async function command(url, body) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'DELETE',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(120_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}: ${value.message}`);
  return value;
}

/**
 * WebKitGTK has no headless mode, so it gets a virtual display.
 * @param {number} pixelRatio
 */
async function startServer(pixelRatio) {
  if (findOnPath(['WebKitWebDriver']).length === 0 || findOnPath(['xvfb-run']).length === 0) {
    throw new Error('WebKit needs WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb and xauth).');
  }
  const port = await freePort();
  const args = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`];
  // A process group of its own, so that one signal ends the display, the driver and the browser.
  const env = { ...process.env, GDK_SCALE: String(pixelRatio) };
  const server = spawn('xvfb-run', args, { env, detached: true, stdio: 'ignore' });
  server.unref();
  process.once('exit', () => server.pid && server.exitCode === null && process.kill(-server.pid));
  process.once('SIGINT', () => process.exit(130));
  const origin = `http://127.0.0.1:${port}`;
  await untilServing(`${origin}/status`);
  return origin;
}

/** @param {import('./driver.ts').Point} point */
const moveTo = ([x, y]) => ({ type: 'pointerMove', x, y, duration: 0 });

/**
 * Mouse only: the driver has no touch.
 * @returns {Promise<import('./driver.ts').Driver>}
 */
export async function startWebKit({ pixelRatio = 1 } = {}) {
  const origin = await startServer(pixelRatio);
  // Software rendering pays for every device pixel, so the window shrinks as they do.
  const args = ['--automation', `--geometry=${1024 / pixelRatio}x${768 / pixelRatio}`];
  // With no binary named, the driver starts the MiniBrowser that it was built with.
  const { sessionId, capabilities } = await command(`${origin}/session`, {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 }, 'webkitgtk:browserOptions': { args } } },
  });
  const session = `${origin}/session/${sessionId}`;
  return {
    version: `WebKitGTK ${capabilities.browserVersion} at pixel ratio ${pixelRatio}`,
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
    close: () => command(session),
  };
}
