import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

/** One with a value or an escape in it is left as it is. */
const PLAIN_STYLES = /\bcss`([^`$\\]*)`/g;

/** An esbuild plugin. To esbuild, Lit's styles are only strings, so it would keep their comments and spaces. */
export const minifyStyles = {
  name: 'minify-styles',
  setup(build) {
    build.onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      for (const [template, styles] of contents.matchAll(PLAIN_STYLES)) {
        const { code } = await transform(styles, { loader: 'css', minifyWhitespace: true, charset: 'utf8' });
        // The lines stay where they were, for the source map.
        contents = contents.replace(template, () => `css\`${code.trim()}\`${styles.replace(/[^\n]/g, '')}`);
      }
      return { contents, loader: 'ts' };
    });
  },
};
