// Runs the named suites, or without a name those of `npm test`. The build must be fresh.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import { compileMessages } from '../build/messages.mjs';
import { bundleTests, pointAtSource } from './support/bundles.mjs';
import { findChromium } from './support/chromium.mjs';

const [name, ...more] = process.argv.slice(2);

/** A word among the arguments picks the files that start with it. On Node 20 a folder would run no test, and pass. */
function nodeTest(folder) {
  const [options, words] = [true, false].map((isOption) => more.filter((word) => word.startsWith('-') === isOption));
  const isPicked = (file) => words.length === 0 || words.some((word) => file.startsWith(word));
  const files = readdirSync(folder).filter((file) => file.endsWith('.test.ts') && isPicked(file));
  if (files.length === 0) throw new Error(`No test in ${folder} starts with ${words.join(' or ')}`);
  const flags = ['--test', '--test-reporter=spec', '--test-concurrency=2'];
  return [...flags, ...options, ...bundleTests(folder, files)];
}
const playwright = (project) => ['node_modules/@playwright/test/cli.js', 'test', `--project=${project}`, ...more];

const SUITES = {
  unit: () => nodeTest('test/unit'),
  training: () => nodeTest('test/training'),
  elements: () => ['node_modules/@web/test-runner/dist/bin.js', ...more],
  e2e: () => playwright('e2e'),
  release: () => playwright('release'),
  browsers: () => nodeTest('test/browsers'),
  'short-soak': () => playwright('short-soak'),
  soak: () => playwright('soak'),
  bench: () => [...playwright('bench'), '--workers=1'],
  screenshots: () => playwright('screenshots'),
};

if (name !== undefined && !Object.hasOwn(SUITES, name)) {
  console.error(`There is no suite "${name}". The suites are ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}
compileMessages();
// Installs a browser now, if there is none, and not in the middle of a test.
if (name !== 'unit' && name !== 'training') findChromium();

/** Node's runner ends with its counts, on lines that start with this. */
const COUNT_MARK = 'ℹ';

/**
 * In the background, a suite takes the time that others leave, and prints at its end. If it passed it prints only its
 * counts, so that another suite's failure stays in sight.
 */
async function run(suite, isBackground = false) {
  const args = SUITES[suite]();
  const isBundled = args[0] === '--test';
  const child = spawn(process.execPath, args, { stdio: ['inherit', isBundled ? 'pipe' : 'inherit', 'inherit'] });
  if (isBackground) setPriority(child.pid, 5);
  const held = [];
  const print = isBackground ? (line) => held.push(line) : console.log;
  if (isBundled) createInterface(child.stdout).on('line', (line) => print(pointAtSource(line)));
  const [status] = await once(child, 'close');
  for (const line of held) if (status !== 0 || line.includes(COUNT_MARK)) console.log(line);
  if (status !== 0) failed.push(suite);
}

const failed = [];
await (name ? run(name) : Promise.all([run('unit', true), run('elements').then(() => run('e2e'))]));
if (failed.length > 0) console.error(`Failed: ${failed.join(', ')}`);
process.exitCode = failed.length > 0 ? 1 : 0;
