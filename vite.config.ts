import { readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { bundle } from './scripts/lib/bundle.mjs';
import { projectRoot, sourceAliases } from './scripts/lib/project.mjs';

const source = join(projectRoot, 'src');

/** Storybook looks for the three parts of an add-on by name, and npm for the command. */
const ENTRY = /(^|[\\/])index\.ts$|^storybook[\\/](manager|preset|preview)\.tsx?$|^cli[\\/]main\.ts$/;

const entries = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => ENTRY.test(file))
  .map((file) => join(source, file));

/** `rectnode audit` puts our review code into pages that have none, so it needs all of that code as one script. */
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

export default defineConfig({
  plugins: [auditorScript],
  resolve: { alias: sourceAliases },
  build: {
    target: ['chrome105', 'safari16.4', 'firefox115'],
    minify: false,
    lib: { entry: entries, formats: ['es'] },
    rolldownOptions: {
      // An app's minifier leaves a named constant as a variable, which costs more than its value.
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      external: (id) => !id.startsWith('.') && !isAbsolute(id),
      // The directives are kept, in spite of the warning, since no two files are joined.
      onwarn: (warning, warn) => (warning.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : warn(warning)),
      output: {
        // One file out for each file in keeps every 'use client' where it was written, and lets apps drop whole modules.
        preserveModules: true,
        preserveModulesRoot: source,
        entryFileNames: '[name].js',
        // The same for a file's own constants. Names and lines are kept, for whoever steps through it.
        topLevelVar: false,
        minify: {
          compress: { sequences: false, joinVars: false, target: 'es2022' },
          mangle: false,
          codegen: { removeWhitespace: false },
        },
      },
    },
  },
});
