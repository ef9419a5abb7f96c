import type { Preview } from '@storybook/react-vite';

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Examples',
          'Layout',
          ['RectNode', 'Anchors', 'RectCanvas'],
          'Containers',
          ['RectStack', 'RectGrid', 'RectScroll', 'RectSafeArea'],
          'Touch',
          ['Targets', 'Events'],
          'Review',
        ],
      },
    },
  },
} satisfies Preview;
