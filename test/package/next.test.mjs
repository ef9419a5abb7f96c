import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { checkHud } from './support/check-hud.mjs';
import { createApp, install, packTarball, pinned, run } from './support/consumer-app.mjs';
import { freePort, untilServing } from '../../scripts/lib/serve.mjs';

const NEXT = 'node_modules/next/dist/bin/next';

test('a Next.js App Router app builds, and renders nodes from a server component', async (context) => {
  const app = createApp('common', 'next');
  const tools = pinned('react', 'react-dom', 'typescript', '@types/node', '@types/react', '@types/react-dom');
  install(app, packTarball(), 'next@16.5.3', ...tools);
  run(app, 'node', NEXT, 'build');

  const port = await freePort();
  const server = spawn('node', [NEXT, 'start', '--hostname', '127.0.0.1', '--port', String(port)], {
    cwd: app,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  context.after(() => server.kill());
  const url = `http://127.0.0.1:${port}`;
  await untilServing(url);
  await checkHud(url);
});
