import type { Decorator } from '@storybook/react-vite';

/** A canvas fills its nearest positioned ancestor. This one is as large as the window. */
export const fullScreen: Decorator = (Story) => (
  <div style={{ position: 'relative', height: '100dvh' }}>
    <Story />
  </div>
);
