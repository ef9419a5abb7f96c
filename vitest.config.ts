import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { Plugin } from 'vite';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type BrowserConfigOptions, type TestSpecification } from 'vitest/node';
import { findChromium, HOW_TO_GET_CHROMIUM } from './scripts/lib/browsers.mjs';
import { projectRoot, sourceAliases } from './scripts/lib/project.mjs';
import { temporaryFolder } from './scripts/lib/temporary-folder.mjs';
import { readSamples, sampleModules } from './test/support/manual/samples.mjs';
import { pageCommands } from './test/support/page-commands.ts';

/** A dependency that Vite first meets mid-run makes it reload the page, which fails the test that was running. */
const REACT = ['react', 'react/jsx-runtime', 'react/jsx-dev-runtime', 'react-dom', 'react-dom/client'];
const ENGINES = ['@react-three/fiber', 'leaflet', 'three', 'three/addons/controls/OrbitControls.js'];
const BROWSER_TEST_DEPENDENCIES = [
  ...REACT,
  ...ENGINES,
  'react-dom/server',
  '@tanstack/react-virtual',
  '@testing-library/dom',
  '@testing-library/react',
  '@testing-library/user-event',
  'fast-check',
  'motion/react',
  'react-aria-components',
];

/** Runs that share a dependency cache replace each other's files. A plugin, because Storybook's sets the folder too. */
const privateCache = (): Plugin => ({
  name: 'private-cache',
  config: { order: 'post', handler: () => ({ cacheDir: temporaryFolder(join(projectRoot, 'node_modules/.cache')) }) },
});

function chromiumAt(executablePath: string, viewport: { width: number; height: number }): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport,
    instances: [{ browser: 'chromium' }],
    provider: playwright({
      launchOptions: { executablePath, args: ['--enable-unsafe-swiftshader'] },
      contextOptions: { hasTouch: true, viewport },
    }),
  };
}

/** A folder with React 18 installed in it. `npm run test:react18` sets this. */
const react18 = process.env.RECTNODE_REACT_18;
const reactAliases = react18
  ? ['react', 'react-dom'].map((name) => ({ find: name, replacement: join(react18, 'node_modules', name) }))
  : [];

const NOT_ON_REACT_18 = [
  // These take minutes, and test the audit's arithmetic, which React has no part in.
  'test/slow/{*examples-audit,audit-sweep}.test.tsx',
  // This loads the 3D example, whose react-three-fiber needs React 19.
  'test/slow/examples/scene.test.tsx',
];

/** The slower browser suites run only when asked for by name, as `npm run test:slow` does. */
const suite = ['slow', 'interop'].find((name) => process.argv.some((at) => at.startsWith(`test/${name}`))) ?? 'browser';
const INTEROP_DEPENDENCIES = ['radix-ui', '@floating-ui/react', 'leaflet', 'maplibre-gl'];

function browserProjects(): TestProjectInlineConfiguration[] {
  const executablePath = findChromium();
  if (!executablePath) {
    if (process.env.CI) throw new Error(`CI must run the browser tests, and found no browser. ${HOW_TO_GET_CHROMIUM}`);
    process.once('exit', () =>
      console.warn(`SKIPPED for want of a browser: the tests in test/browser and the stories.\n${HOW_TO_GET_CHROMIUM}`),
    );
    return [];
  }
  return [
    {
      extends: true,
      plugins: [privateCache()],
      optimizeDeps: { include: [...BROWSER_TEST_DEPENDENCIES, ...(suite === 'interop' ? INTEROP_DEPENDENCIES : [])] },
      test: {
        name: react18 ? 'react18' : 'browser',
        include: [`test/${react18 ? '{browser,slow}' : suite}/**/*.test.{ts,tsx}`],
        exclude: react18 ? NOT_ON_REACT_18 : [],
        setupFiles: ['test/support/setup-browser.ts', ...(react18 ? ['test/support/setup-react18.ts'] : [])],
        // Each worker has a page of its own, with its own mouse and focus. Gestures are timed, so each needs a core.
        maxWorkers: 2,
        sequence: { groupOrder: 1 },
        browser: { ...chromiumAt(executablePath, { width: 800, height: 600 }), commands: pageCommands },
      },
    },
    {
      extends: true,
      plugins: [storybookTest({ configDir: join(projectRoot, '.storybook') }), privateCache()],
      optimizeDeps: { include: [...REACT, ...ENGINES] },
      test: {
        name: 'stories',
        maxWorkers: 2,
        sequence: { groupOrder: 2 },
        browser: chromiumAt(executablePath, { width: 1200, height: 900 }),
      },
    },
  ];
}

/** Short files that take long. Vitest starts the largest first, and would leave one worker alone with these at the end. */
const LONGEST = /(examples-audit|audit-sweep|twins|random-input|hit-table)\.test\./;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

function readUnityCases() {
  const folder = process.env.RECTNODE_UNITY_CASES;
  return folder ? JSON.parse(readFileSync(join(folder, 'rect-cases.json'), 'utf8')) : null;
}

export default defineConfig({
  plugins: [sampleModules()],
  resolve: { alias: [...sourceAliases, ...reactAliases] },
  test: {
    testTimeout: 30_000,
    // By default Vitest leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    setupFiles: ['test/support/setup.ts'],
    provide: {
      unityCases: readUnityCases(),
      browserSamples: readSamples().filter(({ runsIn }) => runsIn === 'browser'),
    },
    projects: [
      { extends: true, test: { name: 'core', include: ['test/core/**/*.test.{ts,tsx}'] } },
      {
        extends: true,
        test: {
          name: 'jsdom',
          environment: 'jsdom',
          include: ['test/jsdom/**/*.test.{ts,tsx}'],
          setupFiles: ['test/support/setup-jsdom.ts'],
        },
      },
      ...browserProjects(),
    ],
  },
});
