import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { bundle } from './scripts/lib/bundle.mjs';
import { BUILD_TARGET } from './scripts/lib/minimums.mjs';
import { projectRoot, sourceAliases } from './scripts/lib/project.mjs';

const source = join(projectRoot, 'src');
const dist = join(projectRoot, 'dist');

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => pattern.test(file));

/** Storybook looks for the three parts of an add-on by name, and npm for the command. */
const ENTRY = /(^|[\\/])index\.ts$|^storybook[\\/](manager|preset|preview)\.tsx?$|^cli[\\/]main\.ts$/;

/** What an app's components and its tests import. */
const APP_ENTRY = /^((core|focus|review|playwright)[\\/])?index\.ts$/;

/** The command and `auditPage` put our review code into pages that have none, so they need all of it as one script. */
const auditorScript: Plugin = {
  name: 'auditor-script',
  // Storybook builds with this file too.
  apply: (config) => !!config.build?.lib,
  async generateBundle() {
    const { code } = await bundle(join(source, 'cli/audit/page/auditor.ts'), {
      build: { minify: true, rolldownOptions: { output: { format: 'iife', name: 'bundle' } } },
    });
    this.emitFile({ type: 'asset', fileName: 'cli/auditor.js', source: code });
  },
};

/** Node and TypeScript take a file's format from the nearest package.json, so the same declarations serve. */
const commonJsPackage: Plugin = {
  name: 'commonjs-package',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
    for (const fileName of filesIn(dist, /^(?!cjs|cli|storybook|unity).*\.d\.ts$/)) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(join(dist, fileName)) });
    }
  },
};

function library(format: 'es' | 'cjs', entry: RegExp, outDir: string, ...plugins: Plugin[]): UserConfig {
  return {
    plugins,
    resolve: { alias: sourceAliases },
    build: {
      outDir,
      target: BUILD_TARGET,
      minify: false,
      reportCompressedSize: false,
      lib: { entry: filesIn(source, entry).map((file) => join(source, file)), formats: [format] },
      rolldownOptions: {
        // Only this gives CommonJS an `import.meta.url`.
        ...(format === 'cjs' && { platform: 'node' }),
        external: (id) => !id.startsWith('.') && !isAbsolute(id),
        // The directives are kept, in spite of the warning, since no two files are joined.
        onwarn: (warning, warn) => (warning.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : warn(warning)),
        output: {
          // One file out for each file in keeps every 'use client' where it was written, and lets apps drop whole modules.
          preserveModules: true,
          preserveModulesRoot: source,
          entryFileNames: '[name].js',
          // Vite would rewrite each top-level `const` as `var`.
          topLevelVar: false,
        },
      },
    },
  };
}

/** The CommonJS build is for loaders that cannot `require` an ES module, such as Jest's. Node and bundlers can. */
export default defineConfig(({ mode }) =>
  mode === 'commonjs'
    ? library('cjs', APP_ENTRY, join(dist, 'cjs'), auditorScript, commonJsPackage)
    : library('es', ENTRY, dist, auditorScript),
);
