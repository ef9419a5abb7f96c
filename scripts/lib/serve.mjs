import { once } from 'node:events';
import { createServer } from 'node:http';

/** Isolation gives pages a precise `performance.now()`. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/**
 * Serves pages and scripts from memory, on a free loopback port, without keeping the process alive.
 * @param {Record<string, string>} files Content by path, such as `/page.js`.
 * @returns {Promise<string>} The origin.
 */
export async function serve(files) {
  const server = createServer(({ url = '' }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(url in files ? 200 : 404, { 'Content-Type': `${type}; charset=utf-8`, ...ISOLATED });
    response.end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${portOf(server)}`;
}

/** @param {string} body */
export function htmlPage(body) {
  return `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">${body}</body>`;
}

/** A port for a program that cannot choose its own. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const port = portOf(server);
  await once(server.close(), 'close');
  return port;
}

/**
 * Waits for a server that has just been started to answer.
 * @param {string} url
 */
export async function untilServing(url) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      return void (await fetch(url));
    } catch (cause) {
      if (Date.now() > deadline) throw new Error(`Nothing answered at ${url} within a minute.`, { cause });
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }
}

/** @param {import('node:http').Server} server */
export function portOf(server) {
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}
