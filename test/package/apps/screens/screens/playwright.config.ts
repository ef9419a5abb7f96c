import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  use: { baseURL: process.env.BASE_URL, launchOptions: { executablePath: process.env.CHROME_PATH } },
});
