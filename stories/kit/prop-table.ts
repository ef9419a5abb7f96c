import type { Preview } from '@storybook/react-vite';
import { nodeControls } from './controls.ts';

type Enhancer = NonNullable<Preview['argTypesEnhancers']>[number];

const ORDER = Object.keys(nodeControls);

/**
 * Lists a component's own props first, then placement, then the rest, instead of in the order of the source.
 * It also undoes the quotes that Storybook puts around a string prop's `@default`, which has its own.
 */
export const tidyPropTable: Enhancer = ({ argTypes }) =>
  Object.fromEntries(
    Object.entries(argTypes)
      .sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b))
      .map(([name, row]) => {
        const summary = row.table?.defaultValue?.summary?.match(/^"(.*)"$/)?.[1];
        return [name, summary ? { ...row, table: { ...row.table, defaultValue: { summary } } } : row];
      }),
  );
