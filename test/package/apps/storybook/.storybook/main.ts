export default {
  framework: '@storybook/react-vite',
  stories: ['../*.stories.tsx'],
  addons: ['rectnode/storybook'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};
