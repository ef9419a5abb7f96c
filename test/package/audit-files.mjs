/** What `rectnode audit` does to the files of an app. It shares the app that audit.test.mjs installs and builds. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import sirv from 'sirv';
import { projectRoot } from '../../scripts/lib/project.mjs';
import { freePort } from '../../scripts/lib/serve.mjs';
import { run } from './support/consumer-app.mjs';
import { startCommand } from './support/command.mjs';

const STORED = join(projectRoot, 'test/core/audit-command/stored-by-0.1.0');
const NARROW = ['--widths', '320-700', '--devices', 'none'];

/** @param {string} app With apps/audit built in `site` and `storybook-static`. */
export function testFilesOf(app) {
  /** @param {...string} args */
  const audit = (...args) => startCommand(app, ['audit', ...args]).ended;

  /** @param {string} path */
  const read = (path) => readFileSync(join(app, path), 'utf8');

  /**
   * A copy of the site, in which the score has another width.
   * @param {string} folder
   * @param {number} width
   */
  function copySite(folder, width, page = 'index.html') {
    cpSync(join(app, 'site'), join(app, folder), { recursive: true });
    writeFileSync(join(app, folder, page), read('site/index.html').replace('"180"', `"${width}"`));
  }

  test('what release 0.1.0 stored means the same', async (context) => {
    cpSync(STORED, join(app, 'stored'), { recursive: true });
    copySite('old', 200, 'hud.html');
    const [server, port] = [createServer(sirv(join(app, 'site'))), await freePort()];
    await once(server.listen(port, '127.0.0.1'), 'listening');
    context.after(() => server.close().closeAllConnections());
    const sources = {
      folder: ['old'],
      file: ['old/hud.html'],
      url: [`http://127.0.0.1:${port}/index.html?level=2#map`],
      storybook: [
        'storybook-static',
        '--jobs',
        '2',
        '--stories',
        '*--{crowded,odd-name,notch,own-screens,media-query}',
      ],
    };
    for (const [name, source] of Object.entries(sources)) {
      const file = `stored/${name}.json`;
      const { faults } = JSON.parse(read(file));
      const { stdout, stderr } = await audit(...source, '--baseline', file, '--update-baseline');
      assert.match(stdout, new RegExp(`No new faults\\. \\d \\w+ audited, ${faults.length} known faults?\\.\n$`));
      assert.doesNotMatch(stderr, /Removed/);
      assert.equal(read(file).replace(/ *"site": .*\n/g, ''), readFileSync(join(STORED, `${name}.json`), 'utf8'));
    }

    const flags = ['--baseline', join(STORED, 'folder.json'), '--format', 'json', '--report', 'stored/report'];
    const { status, stdout } = await audit('site', ...NARROW, ...flags);
    // Fields have been added since, which a reader of that time passes by.
    const old = JSON.parse(stdout, (key, value) => (/^(detail|worstWidth|coverage)$/.test(key) ? undefined : value));
    assert.deepEqual([status, old], [0, JSON.parse(read('stored/output.json'))]);
  });

  test('sites that update one baseline at once keep their own faults, wherever it is run from', async () => {
    const widths = { a: 180, b: 200, c: 220 };
    const updates = Object.entries(widths).map(([folder, width]) => {
      copySite(`sites/${folder}`, width);
      return audit(`sites/${folder}`, ...NARROW, '--baseline', 'sites/known.json', '--update-baseline');
    });
    await Promise.all(updates);
    /** @type {import('../../src/cli/audit/baseline/format.ts').Baseline} */
    const { faults } = JSON.parse(read('sites/known.json'));
    assert.deepEqual(
      faults.map(({ site, screens }) => `${site} ${screens[0]?.widths}`),
      ['a 320,511', 'b 320,551', 'c 320,591'],
    );
    const command = join(app, 'node_modules/.bin/rectnode');
    const stdout = run(join(app, 'sites/b'), command, 'audit', '.', ...NARROW, '--baseline', '../known.json');
    assert.match(stdout, /No new faults\. 1 page audited, 1 known fault\.\n$/);
  });

  test('an update removes only what it has looked at, and lists it', async () => {
    cpSync(join(STORED, 'folder.json'), join(app, 'partial.json'));
    copySite('mended', 60);
    const flags = ['--widths', '500-1920', '--devices', 'phone', '--baseline', 'partial.json', '--update-baseline'];
    assert.deepEqual((await audit('mended', ...flags)).stderr.split('\n'), [
      'Removed from partial.json:',
      '  /: overlap: score and timer, at widths 500 to 511 (height 700); on Phone (390 by 844)',
      'Wrote 1 fault to partial.json',
      '',
    ]);
    assert.deepEqual(JSON.parse(read('partial.json')).faults[0].screens, [
      { height: 700, widths: [320, 499] },
      { device: 'Large phone', height: 932, widths: [430, 430] },
      { device: 'Small phone', height: 568, widths: [320, 320] },
    ]);
  });
}
