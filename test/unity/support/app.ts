import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from 'playwright';
import sirv from 'sirv';
import ts from 'typescript';
import { build } from 'vite';
import { launchChromium } from '../../../scripts/lib/browsers.mjs';
import { projectRoot, sourceAliases } from '../../../scripts/lib/project.mjs';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { importUnity, type Imported } from '../../../src/unity/import-unity.ts';
import { saveFiles } from '../../../src/unity/write/save.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

declare global {
  interface Window {
    show(module: number, component: string, props: object, handlers: string[]): void;
    calls: unknown[][];
  }
}

const HTML = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<body style="margin: 0"><div id="root" style="position: fixed; inset: 0"></div>
<script type="module" src="./main.js"></script>`;

const mainFor = (paths: string[]): string => `
import { createElement, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
${paths.map((path, i) => `import * as module${i} from ${JSON.stringify(path)};`).join('\n')}
const modules = [${paths.map((_, i) => `module${i}`)}];
const root = createRoot(document.getElementById('root'));
let key = 0;
window.show = (module, component, props, handlers) => {
  window.calls = [];
  for (const name of handlers) props[name] = (value) => calls.push(value === undefined || value.nativeEvent ? [name] : [name, value]);
  flushSync(() => root.render(createElement(StrictMode, { key: key++ }, createElement(modules[module][component], props))));
};`;

/** Under `strict` and the stricter flags of Vite's template, with no types from Vite or Node. */
function typeErrors(paths: string[]): string[] {
  const { config } = ts.readConfigFile(join(projectRoot, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, projectRoot);
  const program = ts.createProgram(paths, { ...options, types: [], noUnusedLocals: true, noUnusedParameters: true });
  return paths
    .map((path) => program.getSourceFile(path)!)
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(({ file, start = 0, messageText }) => {
      const line = file!.getLineAndCharacterOfPosition(start).line + 1;
      return `${file!.fileName}:${line}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
}

export interface ShowOptions {
  /** The first by default. */
  component?: string;
  size?: [width: number, height: number];
  props?: object;
  /** Props whose calls are put in `window.calls`. */
  handlers?: string[];
}

export interface App {
  page: Page;
  imports: Map<string, Imported>;
  /** Console warnings, errors and failed requests. */
  complaints: string[];
  show(file: string, options?: ShowOptions): Promise<void>;
  boxesOf(names: string[]): Promise<Box[]>;
  /** In the output, or else in some sources that are put beside its folders, which are numbered from 0. */
  typeErrors(sources?: Record<string, string>): string[];
  close(): Promise<void>;
}

/** Imports the files, builds them into one Vite app in development mode, and opens it. */
export async function openApp(files: string[]): Promise<App> {
  const root = temporaryFolder(join(projectRoot, 'node_modules/.cache'));
  const imports = new Map(files.map((file) => [file, importUnity(file)]));
  const paths = [...imports.values()].map((imported, i) => {
    saveFiles(imported.files, join(root, `${i}`), false);
    return join(root, `${i}`, imported.files[0]!.path);
  });
  writeFileSync(join(root, 'index.html'), HTML);
  writeFileSync(join(root, 'main.js'), mainFor(paths));
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { minify: false },
  });

  const server = createServer(sirv(join(root, 'dist')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('console', (message) => /warning|error/.test(message.type()) && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.setDefaultTimeout(10_000);
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);

  return {
    page,
    imports,
    complaints,
    async show(file, { component, size: [width, height] = [800, 600], props = {}, handlers = [] } = {}) {
      await page.setViewportSize({ width, height });
      const name = component ?? imports.get(file)!.componentNames[0]!;
      await page.evaluate((args) => window.show(...args), [files.indexOf(file), name, props, handlers] as Parameters<
        Window['show']
      >);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    },
    boxesOf: (names) =>
      page.evaluate(
        (names) =>
          names.map((name) => {
            const { x, y, width, height } = document
              .querySelector(`[data-rect-node="${name}"]`)!
              .getBoundingClientRect();
            return { x, y, width, height };
          }),
        names,
      ),
    typeErrors(sources) {
      for (const [name, source] of Object.entries(sources ?? {})) writeFileSync(join(root, name), source);
      return typeErrors(sources ? Object.keys(sources).map((name) => join(root, name)) : paths);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
