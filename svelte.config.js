import adapter from '@sveltejs/adapter-node';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // SvelteKit's own generated root is not ours to change.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit')
  },
  kit: {
    adapter: adapter({ out: 'build/web' }),
    csp: {
      directives: {
        'default-src': ['none'],
        'script-src': ['self'],
        'connect-src': ['self'],
        'font-src': ['self'],
        'img-src': ['self'],
        'style-src': ['self'],
        // Bars and highlights are sized by style attributes, which cannot run code.
        'style-src-attr': ['unsafe-inline'],
        'base-uri': ['none'],
        'form-action': ['self'],
        'frame-ancestors': ['none']
      }
    },
    typescript: {
      // Only the source is type-checked.
      config: (config) => ({
        ...config,
        include: [
          ...config.include.filter((path) => !/\/tests?\//.test(path)),
          '../bench/**/*.ts',
          '../scripts/**/*.ts'
        ]
      })
    }
  }
};
