export default {
  framework: '@storybook/react-vite',
  stories: ['../*.stories.tsx'],
  addons: process.env.WITH_ADDON ? ['rectnode/storybook'] : [],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};
