// What a release and the development server have in common: the page, the worker and the files that they name.
import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.mjs';
import { writeIcons } from './icons.mjs';
import { buildManifests } from './manifests.mjs';
import { compileMessages } from './messages.mjs';
import { languageTags } from './messages/locales.mjs';
import { minifyStyles } from './styles.mjs';

const MAIN = 'src/app/main.ts';
const TAGS_PLACE = '<!-- The build puts the styles and scripts here. -->';

export const digest = (content, encoding = 'hex') => createHash('sha256').update(content).digest(encoding);

function copyData(name, folder) {
  // Not ".gz": some hosts would add a Content-Encoding to that.
  const file = `${name}-${digest(readFileSync(`assets/${name}.gz`))
    .slice(0, 8)
    .toUpperCase()}.bin`;
  copyFileSync(`assets/${name}.gz`, `${folder}/${file}`);
  return file;
}

/** Returns the stamp that ties the page to this build. */
function writePage(folder, preloader, sheet, [script, ...imports]) {
  const tags = [
    `<script async src="${preloader}"></script>`,
    `<link rel="stylesheet" href="${sheet}" />`,
    `<script type="module" src="${script}"></script>`,
    ...imports.map((file) => `<link rel="modulepreload" href="${file}" />`),
  ];
  const page = readFileSync('index.html', 'utf8').replace(TAGS_PLACE, tags.join('\n    '));
  // The page names its script by hash, and that names the rest, so this changes whenever any code does.
  const stamp = digest(page).slice(0, 32);
  writeFileSync(`${folder}/index.html`, page.replace('BUILD_STAMP', stamp));
  return stamp;
}

export async function buildApp(folder, { isDevelopment }) {
  mkdirSync(folder, { recursive: true });
  compileMessages();
  const options = { outdir: folder, entryNames: '[name]-[hash]', minify: !isDevelopment };
  const weights = copyData('weights', folder);
  const book = copyData('book', folder);
  const people = copyData('people', folder);
  const worker = await bundle('src/worker/entry.ts', {
    ...options,
    entryNames: 'worker-[hash]',
    define: {
      WEIGHTS_FILE: JSON.stringify(weights),
      BOOK_FILE: JSON.stringify(book),
      PEOPLE_FILE: JSON.stringify(people),
    },
  });
  const page = await bundle(MAIN, {
    ...options,
    format: 'esm',
    splitting: true,
    plugins: isDevelopment ? [] : [minifyStyles],
    define: { WORKER_FILE: JSON.stringify(worker.file), IS_DEVELOPMENT: String(isDevelopment) },
  });
  const stray = page.modules.find((path) => path.startsWith('src/engine/'));
  if (stray) throw new Error(`${stray} belongs in the worker, and not in the page`);
  const pageFiles = page.needs(MAIN);
  const languageFiles = (tag) =>
    page.needs(`src/i18n/messages/locales/${tag}.ts`).filter((file) => !pageFiles.includes(file));
  const preloader = await bundle('src/app/preload-language.ts', {
    ...options,
    define: {
      LANGUAGE_FILES: JSON.stringify(Object.fromEntries(languageTags().map((tag) => [tag, languageFiles(tag)]))),
    },
  });
  const sheet = await bundle('src/ui/page.css', options);

  writeIcons(`${folder}/icons`);
  for (const [name, manifest] of buildManifests()) writeFileSync(`${folder}/${name}`, manifest);
  cpSync('assets/screenshots', `${folder}/screenshots`, { recursive: true });
  return {
    stamp: writePage(folder, preloader.file, sheet.file, pageFiles),
    modules: [...page.modules, ...worker.modules],
    data: [weights, book],
    people,
    tournaments: page.needs('assets/tournaments.json').slice(0, 1),
    /** The files that a player of this language needs for the first move. */
    firstMove: (tag) => ['index.html', preloader.file, sheet.file, ...pageFiles, ...languageFiles(tag), worker.file],
  };
}
