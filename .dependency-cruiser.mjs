/** What each folder of src/ may import besides itself, types included. A name may go on into a folder. */
const DOMAIN = ['rules', 'game', 'player', 'learning'];
const FOR_SCREENS = [...DOMAIN, 'formats', 'coach', 'storage', 'worker/protocol.ts', 'i18n', 'ui', 'screen'];
const MAY_IMPORT = {
  rules: [],
  game: ['rules'],
  player: ['rules', 'game'],
  learning: ['rules', 'game', 'player', 'coach/topics.ts'],
  formats: ['rules', 'game'],
  engine: ['rules', 'game/(level|judgement).ts'],
  coach: ['rules', 'game', 'learning'],
  worker: ['rules', 'engine', 'game/level.ts'],
  storage: DOMAIN,
  i18n: [],
  ui: ['rules', 'i18n', 'game/(level|pace).ts', 'player/settings.ts'],
  screen: [...DOMAIN, 'formats/link.ts', 'storage', 'worker/protocol.ts', 'ui/views.ts'],
  views: FOR_SCREENS,
  sharing: [...FOR_SCREENS, 'views'],
  study: [...FOR_SCREENS, 'views', 'sharing'],
  features: [...FOR_SCREENS, 'views', 'sharing', 'study'],
  app: [...DOMAIN, 'storage', 'worker/(pool|protocol).ts', 'i18n', 'ui', 'screen', 'views', 'features/[^/]+/routes.ts'],
  cli: [
    ...DOMAIN,
    'formats',
    'engine',
    'coach',
    'features/import/problems/describe.ts',
    'study/explanations',
    'i18n/phrase.ts',
  ],
};

/** The packages that a folder may import. Only `cli` may use Node's own modules. */
const MAY_USE = {
  learning: ['ts-fsrs'],
  formats: ['jschardet', 'papaparse'],
  storage: ['idb', 'dequal', 'valibot'],
  i18n: ['@messageformat/runtime'],
  ui: ['lit', 'dequal'],
  screen: ['lit'],
  views: ['lit'],
  study: ['lit', 'dequal'],
  features: ['lit'],
  app: ['lit', 'workbox-window'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `imports-of-${folder}`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})(/|$)` },
      ),
    ),
    ...Object.keys(MAY_IMPORT)
      .filter((folder) => folder !== 'cli')
      .map((folder) => {
        const allowed = ['src', 'assets', 'sw', ...(MAY_USE[folder] ?? []).map((name) => `(node_modules/)?${name}`)];
        return forbid(
          `packages-of-${folder}`,
          { path: `^src/${folder}/` },
          { pathNot: `^(${allowed.join('|')})(/|$)` },
        );
      }),
    forbid('unknown-folder', { path: '^src/', pathNot: `^src/(${Object.keys(MAY_IMPORT).join('|')})/` }, {}),
    forbid(
      'sibling-feature',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: '^src/features/$1/' },
    ),
    forbid(
      'words-or-dom-in-a-mode',
      { path: '^src/.*mode.ts$' },
      { path: '^src/(ui|i18n)/|^node_modules/lit', reachable: true },
    ),
    forbid(
      'engine-in-the-page',
      { path: '^src/worker/(client|pool|protocol).ts' },
      { path: '^src/engine/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'detector-loaded-at-once',
      { path: '^src/', pathNot: '^src/(cli/|formats/read.ts)' },
      { path: '^src/formats/(read|decode).ts', dynamic: false, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'coach-loaded-at-once',
      { path: '^src/features/play/', pathNot: '^src/features/play/advice/(coach|advice|view).ts' },
      {
        path: '^src/(study/explanations/|coach/explanation.ts|features/play/advice/(coach|advice|view).ts)',
        dynamic: false,
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid('circle', { path: '^src/' }, { circular: true }),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
