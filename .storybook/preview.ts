import type { Preview } from '@storybook/react-vite';
import { tidyPropTable } from '../stories/kit/prop-table.ts';
import { withStartingValues } from '../stories/kit/starting-values.tsx';

export default {
  tags: ['autodocs'],
  argTypesEnhancers: [tidyPropTable],
  decorators: [withStartingValues],
  parameters: {
    a11y: { test: 'error' },
    // A story asks for the panels that it can fill. Only a lesson has code that is whole.
    controls: { expanded: true, disable: true },
    actions: { disable: true },
    docs: { canvas: { sourceState: 'none' } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Examples',
          'Layout',
          ['RectNode', 'Anchors', 'RectCanvas', 'Adapting to the screen', 'RectImage', 'RectFollower'],
          'Containers',
          ['RectStack', 'RectGrid', 'RectScroll', 'RectSafeArea'],
          'Touch',
          ['Targets', 'Events'],
          'Focus',
          'Review',
        ],
      },
    },
  },
} satisfies Preview;
