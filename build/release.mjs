// Writes the site to dist/ and the command to lib/, and holds the site to its budgets.
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { injectManifest } from 'workbox-build';
import { buildApp, digest } from './app.mjs';
import { bundle } from './bundle.mjs';
import { languageTags } from './messages/locales.mjs';
import { writeNotices } from './notices.mjs';

const FIRST_MOVE_BUDGET = 150_000;
const DATA_BUDGET = 450_000;
const PEOPLE_BUDGET = 100_000;
const TOURNAMENTS_BUDGET = 150_000;

const row = (name, size) => `${(size / 1000).toFixed(1).padStart(7)} kB  ${name}`;
const sizes = {};
const packedSize = (file) => (sizes[file] ??= gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
const totalSize = (files) => files.reduce((sum, file) => sum + packedSize(file), 0);

function checkBudget(what, files, budget, log) {
  const summary = row(`${what}, gzipped (budget: ${budget / 1000} kB)`, totalSize(files));
  const table = [...files.map((file) => row(`  ${file}`, packedSize(file))), summary].join('\n');
  if (totalSize(files) > budget) throw new Error(`Over budget:\n${table}`);
  log(table);
}

async function writeCommand() {
  const { modules } = await bundle('src/cli/main.ts', {
    outfile: 'lib/reversi.cjs',
    platform: 'node',
    target: 'node20.11',
    sourcemap: false,
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync('lib/reversi.cjs', 0o755);
  writeNotices('lib', modules);
}

/** Tells the service worker which files the app needs offline, and returns their size. */
async function injectPrecache(stamp) {
  // A file of another version, or a host's own error page, must fail the install. Hosts may edit HTML, so the page is
  // known by its stamp and not by a digest.
  const withProof = (entry) =>
    entry.url === 'index.html'
      ? { ...entry, revision: stamp }
      : { ...entry, integrity: `sha256-${digest(readFileSync(`dist/${entry.url}`), 'base64')}` };
  const { warnings, size } = await injectManifest({
    swSrc: 'dist/sw.js',
    swDest: 'dist/sw.js',
    globDirectory: 'dist',
    globPatterns: ['**/*'],
    // Only the browser's install dialog shows the screenshots, and only its developer tools read the maps.
    globIgnores: ['screenshots/**', '**/*.map'],
    dontCacheBustURLsMatching: /-[0-9A-Z]{8}\.\w+$/,
    manifestTransforms: [(entries) => ({ manifest: entries.map(withProof).sort((a, b) => (a.url < b.url ? -1 : 1)) })],
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  return size;
}

export async function buildRelease(log) {
  for (const folder of ['dist', 'lib']) rmSync(folder, { recursive: true, force: true });
  const app = await buildApp('dist', { isDevelopment: false });
  await writeCommand();
  const serviceWorker = await bundle('sw/sw.ts', { outdir: 'dist', minify: true });
  writeNotices('dist', [...app.modules, ...serviceWorker.modules]);
  const precached = await injectPrecache(app.stamp);

  // The budget holds for the language that takes the most room.
  const [largest] = languageTags()
    .map(app.firstMove)
    .sort((a, b) => totalSize(b) - totalSize(a));
  checkBudget('for the first move', largest, FIRST_MOVE_BUDGET, log);
  checkBudget('weights and book', app.data, DATA_BUDGET, log);
  checkBudget('model of people', [app.people], PEOPLE_BUDGET, log);
  checkBudget('counts of tournament games', app.tournaments, TOURNAMENTS_BUDGET, log);
  log(row('precached in all, before compression', precached));
}
