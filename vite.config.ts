import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [sveltekit()],
  // Fonts and icons stay files, as the content security policy allows no data: addresses.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  test: {
    include: ['tests/**/*.test.ts'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000
  }
});
