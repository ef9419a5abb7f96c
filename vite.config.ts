import { readdirSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { defineConfig } from 'vite';
import { projectRoot, sourceAliases } from './scripts/lib/project.mjs';

const source = join(projectRoot, 'src');

const entries = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => basename(file) === 'index.ts')
  .map((file) => join(source, file));

export default defineConfig({
  resolve: { alias: sourceAliases },
  build: {
    target: 'es2022',
    minify: false,
    lib: { entry: entries, formats: ['es'] },
    rolldownOptions: {
      external: (id) => !id.startsWith('.') && !isAbsolute(id),
      // One file out for each file in keeps every 'use client' where it was written, and lets apps drop whole modules.
      output: { preserveModules: true, preserveModulesRoot: source, entryFileNames: '[name].js' },
    },
  },
});
