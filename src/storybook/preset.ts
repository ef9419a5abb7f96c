import { versions } from 'storybook/internal/common';
import { logger } from 'storybook/internal/node-logger';
import { checkStorybook } from './supported.ts';

/** Storybook calls this with every builder, before it bundles the add-on's toolbar and panel. */
export function managerEntries(entries: string[] = []): string[] {
  const warning = checkStorybook(versions.storybook);
  if (warning) logger.warn(warning);
  return entries;
}

interface ViteConfig {
  optimizeDeps?: { include?: string[]; exclude?: string[] };
}

/**
 * Vite would bundle the library ahead for stories, but load it file by file for this add-on.
 * The add-on would then have a copy of its own, which knows of none of the stories' nodes.
 */
export function viteFinal(config: ViteConfig): ViteConfig {
  const { include = [], exclude = [] } = config.optimizeDeps ?? {};
  const optimizeDeps = {
    ...config.optimizeDeps,
    include: [...include, 'react', 'react/jsx-runtime', 'react-dom'],
    exclude: [...exclude, 'rectnode'],
  };
  return { ...config, optimizeDeps };
}
