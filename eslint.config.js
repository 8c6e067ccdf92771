import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['build', '.svelte-kit', 'data', 'demo-data', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Markroom is always served from the root of its host.
      'svelte/no-navigation-without-resolve': 'off'
    }
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } }
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/routes/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' }
  },
  {
    files: ['src/lib/scoring/**', 'src/worker/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^(\\$app|\\$env|@sveltejs|svelte|drizzle-orm|better-sqlite3)(/|$)|/(server|ui|routes)(/|$)',
              message: 'Scoring code knows nothing of SvelteKit or the database.'
            }
          ]
        }
      ]
    }
  }
);
