// The development server. It builds unminified and with no service worker, and leaves dist/ alone.
import { once } from 'node:events';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { watch } from 'chokidar';
import sirv from 'sirv';
import { buildApp, digest } from './app.mjs';
import { writeNotices } from './notices.mjs';

const WATCHED = ['src', 'locales', 'assets', 'index.html', 'manifest.webmanifest'];

/** A file of its own, as the content security policy forbids inline scripts. */
const RELOAD_SCRIPT = `const { version } = document.currentScript.dataset;
new EventSource('versions').onmessage = ({ data }) => data === version || location.reload();`;

/** Writes the app, or a page that says why there is none, and returns its version. */
async function build(folder) {
  let version;
  try {
    const { stamp, modules } = await buildApp(folder, { isDevelopment: true });
    writeNotices(folder, modules);
    version = stamp;
  } catch ({ message }) {
    console.error(message);
    const text = message.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    writeFileSync(`${folder}/index.html`, `<!doctype html><h1>The build failed</h1><pre>${text}</pre>`);
    version = digest(message);
  }
  writeFileSync(`${folder}/reload.js`, RELOAD_SCRIPT);
  appendFileSync(`${folder}/index.html`, `<script src="reload.js" data-version="${version}"></script>`);
  return version;
}

/** The usual port is below those of `reversi serve`, whose service worker would answer in this server's place. */
export async function startDevServer({ port = 8070 } = {}) {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const folder = `node_modules/.cache/reversi-${server.address().port}`;
  // Only now, and not before each build: a page may still be loading the files of the last one.
  rmSync(folder, { recursive: true, force: true });
  const serveFile = sirv(folder, { dev: true });
  const pages = new Set();

  // The watcher drops a change that closely follows another, so a build must not begin on a half-written file.
  const awaitWriteFinish = { stabilityThreshold: 100, pollInterval: 20 };
  const watcher = watch(WATCHED, { ignoreInitial: true, ignored: 'src/i18n/messages', awaitWriteFinish });
  /** The latest build. Each waits for the one before, and requests wait for it. */
  let latest = once(watcher, 'ready').then(() => build(folder));
  let isQueued = false;
  watcher.on('all', () => {
    // An editor or git writes several files in a row, and one more build serves for them all.
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(async () => {
      isQueued = false;
      const version = await build(folder);
      for (const page of pages) page.write(`data: ${version}\n\n`);
      return version;
    });
  });
  server.on('request', async (request, response) => {
    const version = await latest;
    if (request.url !== '/versions') return serveFile(request, response);
    pages.add(response.on('close', () => pages.delete(response)));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`data: ${version}\n\n`);
  });
  await latest;

  async function stop() {
    await watcher.close();
    server.close().closeAllConnections();
    await latest;
    rmSync(folder, { recursive: true });
  }
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}
