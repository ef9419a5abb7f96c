import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';
import { lessonSource } from './lesson-source/plugin.ts';

const addon = (file: string): string => join(import.meta.dirname, '../src/storybook', file);

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  // Our own add-on, from its source. A user writes `addons: ['rectnode/storybook']`.
  managerEntries: (entries = []) => [...entries, addon('manager.tsx')],
  previewAnnotations: (entries = []) => [...entries, addon('preview.tsx')],
  viteFinal: (config) => ({ ...config, plugins: [lessonSource(), ...(config.plugins ?? [])] }),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  typescript: {
    // The default reader sees only syntax; generic, polymorphic props need the compiler. Tests show no prop tables.
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: 'tsconfig.build.json',
      include: ['src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // Leaves out the hundreds of HTML attributes that a node passes on.
      propFilter: ({ declarations = [] }) =>
        declarations.length === 0 || declarations.some(({ fileName }) => !fileName.includes('node_modules')),
    },
  },
} satisfies StorybookConfig & { managerEntries(entries?: string[]): string[] };
