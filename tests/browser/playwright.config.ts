import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './sample-school.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1360, height: 860 },
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic', '--disable-background-networking']
    }
  }
});
