import { basename } from 'node:path';
import { build } from 'esbuild';

/** The oldest browsers that the site is built for. */
const BROWSERS = ['chrome108', 'firefox114', 'safari16.4'];

/**
 * Writes the bundle of one entry point. Returns its `file`, the sources that left code in it (`modules`), and
 * `needs(source)`: the file of the entry or of a lazy import, and then every chunk that it imports statically.
 */
export async function bundle(entry, options) {
  const { metafile, warnings } = await build({
    entryPoints: [entry],
    bundle: true,
    target: BROWSERS,
    charset: 'utf8',
    sourcemap: true,
    // The libraries' notices are in a file of their own.
    legalComments: 'none',
    metafile: true,
    ...options,
  });
  if (warnings.length > 0) throw new Error(`${entry}: ${warnings.map(({ text }) => text).join('\n')}`);
  const { outputs } = metafile;
  function needs(source) {
    const paths = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint === source));
    for (const path of paths)
      for (const other of outputs[path].imports)
        if (other.kind === 'import-statement' && !other.external) paths.add(other.path);
    // Over HTTP/1.1 only six files download at once, and a large one must not be the one that waits.
    const chunks = [...paths].slice(1).sort((a, b) => outputs[b].bytes - outputs[a].bytes);
    return [...[...paths].slice(0, 1), ...chunks].map((path) => basename(path));
  }
  const modules = Object.values(outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );
  return { file: needs(entry)[0], modules, needs };
}
