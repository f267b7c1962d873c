import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { confidenceInterval } from '../../src/cli/commands/match.ts';
import { BLACK_PASSES, WIPE_OUT } from '../support/games.ts';

const BIN = 'lib/reversi.cjs';
const reversi = (args, input = '') => spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8' });
const answers = (commands, ...args) =>
  reversi(['gtp', ...args], `${commands.join('\n')}\n`)
    .stdout.trim()
    .split(/ ?\n\n/);

test('every command has help, and refuses an unknown option', () => {
  const names = reversi(['--help']).stdout.match(/(?<=^ {2})\S+( \S+)?(?= {2})/gm);
  assert.ok(names.length >= 14);
  for (const name of names) {
    assert.match(reversi([...name.split(' '), '--help']).stdout, new RegExp(`^Usage: reversi ${name}`));
    const { status, stderr } = reversi([...name.split(' '), '--nonsense']);
    assert.deepEqual([status, stderr.split('\n')[0]], [2, `reversi ${name}: there is no option --nonsense`]);
  }
});

test('a wrong call names its cause', () => {
  for (const [call, cause, input] of [
    ['dance', /no command "dance"/],
    ['perft', /N is missing/],
    ['perft 99', /from 0 to 14/],
    ['serve --port 70000', /--port must be/],
    ['gtp --level genius', /no level "genius"/],
    ['match easy no-such-engine', /neither a level nor a program/],
    ['match easy hard --games 0', /--games must be/],
    ['solve no-such-file', /no such file/],
    ['solve -', /line 2 is not 64 cells/, '\nXO- X'],
    ['replay -', /Move 2, D4, is not a legal move/, 'D3D4D5D6'],
  ]) {
    const { status, stderr } = reversi(call.split(' '), input);
    assert.notEqual(status, 0, call);
    assert.match(stderr, cause);
  }
});

test('perft, replay and solve print what they promise', () => {
  assert.equal(reversi(['perft', '8']).stdout, '390216\n');
  assert.equal(reversi(['replay', '-'], WIPE_OUT.toUpperCase()).stdout, `${WIPE_OUT} 13-0\n`);
  const mustPass = 'OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO';
  assert.match(
    reversi(['solve', '-'], `${mustPass} O; G5:+48;\n${mustPass} X`).stdout,
    /^g5 48 \d+ \d+\npass -48 \d+ \d+\n$/,
  );
});

test('gtp plays on after a pass, whether it is sent or left out', () => {
  const plays = BLACK_PASSES.match(/../g).map((square, index) => `play ${index % 2 ? 'white' : 'black'} ${square}`);
  for (const pass of [[], ['play black pass'], ['genmove black']]) {
    const replies = answers([...plays, ...pass, 'genmove white'], '--seed', '1');
    assert.ok(replies.every((reply) => reply.startsWith('=')));
    assert.match(replies.at(-1), /^= (c3|g3|b4)$/);
  }
  assert.deepEqual(answers(['7 play black a1', 'boardsize 10', 'dance']), [
    '?7 illegal move',
    '? unacceptable size',
    '? unknown command',
  ]);
});

test('a match against a GTP engine reports score, interval and times', () => {
  const { stdout, stderr } = reversi([
    'match',
    'hard',
    `"${process.execPath}" ${BIN} gtp --level beginner --seed 1`,
    '--games',
    '2',
  ]);
  assert.match(stdout, /2 wins, 0 draws, 0 losses in 2 games\nScore: 100.0% \(95% interval 34.2% to 100.0%\)/);
  assert.equal(stdout.match(/^Time of /gm).length, 2);
  assert.match(stderr, /1\/2 games/);
  assert.deepEqual(
    confidenceInterval(0.5, 100).map((end) => end.toFixed(3)),
    ['0.404', '0.596'],
  );
});

test('training gives the same weights whether or not it is interrupted, on any number of threads', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'reversi-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const train = (dir, generations, threads) =>
    reversi([
      'train',
      '--dir',
      join(folder, dir),
      '--generations',
      generations,
      '--games',
      '80',
      '--solve',
      '6',
      '--threads',
      threads,
    ]).stdout;
  assert.match(train('whole', '2', '2'), /Generation 2\/2: \d+ positions, held-out error \d+\.\d+ discs/);
  train('resumed', '1', '1');
  const early = readFileSync(join(folder, 'resumed/weights.gz'));
  assert.match(train('resumed', '2', '1'), /Resuming after generation 1/);
  const [whole, resumed] = ['whole', 'resumed'].map((dir) => readFileSync(join(folder, dir, 'weights.gz')));
  assert.deepEqual([whole.equals(resumed), whole.equals(early)], [true, false]);
});

test('serve prints its address, and serves the site and nothing else', async (t) => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0']);
  t.after(() => server.kill());
  const [url] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
  const page = await fetch(url);
  assert.equal(page.headers.get('content-security-policy'), "default-src 'self'");
  assert.match(await page.text(), /<reversi-app>/);
  for (const path of ['missing', '..%2fpackage.json', '%']) assert.equal((await fetch(url + path)).status, 404);
  assert.match(reversi(['--port', new URL(url).port]).stderr, /is in use/);
});
