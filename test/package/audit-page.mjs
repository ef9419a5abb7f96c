/** `auditPage`, from the tarball, on a production app. The expected widths are worked out in apps/screens. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { run, runBeside, whileServed } from './support/consumer-app.mjs';

/** @param {string} app It has the package, Vite and @playwright/test by the time that the tests run. */
export function testAuditPage(app) {
  const folder = join(app, 'screens');
  /** @param {string} path */
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  /**
   * @param {string} spec
   * @param {NodeJS.ProcessEnv} [env]
   */
  const playwright = (spec, env) =>
    whileServed(folder, (url) =>
      runBeside(folder, { BASE_URL: url, CHROME_PATH: findChromium(), ...env }, 'npx', 'playwright', 'test', spec),
    );

  describe('auditPage', () => {
    before(() => run(folder, 'npx', 'vite', 'build'));

    test('audits an app that ships none of the review code', () => {
      const scripts = readdirSync(join(folder, 'dist/assets')).map((file) => read(`dist/assets/${file}`));
      assert.doesNotMatch(scripts.join(), /small-target/);
      return playwright('page.spec');
    });

    test('records in one baseline and one report from parallel workers, and then finds only what has widened', async () => {
      /** @type {(target: string, kind: string, nodes: string[], widths: number[], site?: string) => object} */
      const fault = (target, kind, nodes, widths, site = 'auditPage') => ({
        ...{ site, target, kind, nodes },
        screens: [{ height: 700, widths }],
      });
      const ofCommand = fault('Map', 'overlap', ['score', 'timer'], [320, 400], 'storybook-static');
      const ofAnotherTest = fault('Shop', 'overlap', ['price', 'buy'], [320, 400]);
      const mended = fault('Map', 'overlap', ['score', 'timer'], [320, 400]);
      const faults = [ofCommand, ofAnotherTest, mended];
      writeFileSync(join(folder, 'known.json'), JSON.stringify({ version: 1, faults }));

      await playwright('baseline.spec', { UPDATE: '1' });
      const recorded = read('known.json');
      assert.deepEqual(JSON.parse(recorded).faults, [
        fault('Banner', 'off-screen', ['banner'], [613, 640]),
        fault('Hud', 'overlap', ['score', 'timer'], [320, 511]),
        fault('Inventory', 'off-screen', ['chest'], [320, 359]),
        ofAnotherTest,
        ofCommand,
      ]);

      await playwright('baseline.spec', { SCORE: '200' });
      assert.equal(read('known.json'), recorded);
      const report = read('report/index.html');
      assert.match(report, /1 widened fault\.[^]*4 screens audited, 2 known faults/);
      assert.equal(report.match(/<article/g)?.length, 3);
    });
  });
}
