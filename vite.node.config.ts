import { defineConfig } from 'vite';

// SvelteKit's build covers neither worker threads nor the command line.
export default defineConfig({
  publicDir: false,
  // Every command and thread loads these. Bundled, they load in a fraction of the time.
  ssr: {
    noExternal: [
      '@sveltejs/kit',
      'drizzle-orm',
      'commander',
      'jstat',
      'ml-matrix',
      'papaparse',
      'yauzl',
      'zod'
    ]
  },
  build: {
    ssr: true,
    target: 'node26',
    outDir: 'build/node',
    rolldownOptions: {
      // Vite would turn each top-level `const` into a `var`, which V8 cannot fold into hot loops.
      output: { topLevelVar: false },
      input: {
        cli: 'src/cli/main.ts',
        worker: 'src/worker/main.ts',
        batch: 'src/cli/batch-worker.ts',
        reader: 'src/lib/server/exchange/reader-worker.ts',
        chores: 'src/lib/server/chores/thread.ts'
      }
    }
  }
});
