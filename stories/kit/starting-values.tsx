import type { Decorator } from '@storybook/react-vite';
import { useArgs, useEffect } from 'storybook/preview-api';

const isBlank = (value: unknown): boolean => JSON.stringify(value) === '{}';

/** The "Set object" button gives `{}`, which no placement prop takes. This puts the control's `start` in its place. */
export const withStartingValues: Decorator = function WithStartingValues(Story, { argTypes }) {
  const [args, updateArgs] = useArgs();
  const blanks = Object.keys(args).filter((name) => isBlank(args[name]) && argTypes[name]?.start);
  const starts = Object.fromEntries(blanks.map((name) => [name, argTypes[name]!.start]));
  useEffect(() => {
    if (blanks.length) updateArgs(starts);
  });
  return blanks.length ? <Story args={{ ...args, ...starts }} /> : <Story />;
};
