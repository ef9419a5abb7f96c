import { build } from 'vite';
import { projectRoot, sourceAliases } from './project.mjs';

/**
 * Bundles an entry for production as one ES module, in memory, with `rectnode` meaning the source.
 * @param {string} entry
 * @param {import('vite').InlineConfig} [overrides]
 */
export async function bundle(entry, overrides = {}) {
  const result = await build({
    configFile: false,
    root: projectRoot,
    logLevel: 'warn',
    resolve: { alias: sourceAliases },
    define: { 'process.env.NODE_ENV': '"production"' },
    ...overrides,
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      ...overrides.build,
      rolldownOptions: {
        input: entry,
        preserveEntrySignatures: 'strict',
        output: { codeSplitting: false },
        // 'use client' means nothing in a finished bundle.
        onwarn: (warning, warn) => (warning.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : warn(warning)),
        ...overrides.build?.rolldownOptions,
      },
    },
  });
  if (!('output' in result)) throw new Error(`Expected one bundle from ${entry}.`);
  return result.output[0];
}
