import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock, test } from 'node:test';
import { confidenceInterval, isClear } from '../../src/cli/commands/match.ts';
import { dispatch } from '../../src/cli/dispatch.ts';
import { readData, writeWeights } from '../../src/cli/files.ts';
import { parseWeightsFile } from '../../src/engine/evaluation/weights.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { BIN, reversi, scratchFolder } from '../support/command.ts';
import { BLACK_PASSES, WHOLE_GAME, WIPE_OUT } from '../support/games.ts';

const answers = (commands, ...args) =>
  reversi(['gtp', ...args], `${commands.join('\n')}\n`)
    .stdout.trim()
    .split(/ ?\n\n/);

/** The same without the cost of a process, for calls that need neither standard input nor the package's files. */
async function inProcess(args) {
  const printed = { stdout: '', stderr: '' };
  mock.method(console, 'log', (line) => (printed.stdout += `${line}\n`));
  mock.method(console, 'error', (line) => (printed.stderr += `${line}\n`));
  const status = await dispatch(args).finally(() => mock.restoreAll());
  return { status, ...printed };
}

test('every command has help, and refuses an unknown option', async () => {
  const names = reversi(['--help']).stdout.match(/(?<=^ {2})\w\S+( \S+)?(?= {2})/gm);
  assert.ok(names.length >= 14);
  for (const name of names) {
    assert.match((await inProcess([...name.split(' '), '--help'])).stdout, new RegExp(`^Usage: reversi ${name}`));
    const { status, stderr } = await inProcess([...name.split(' '), '--nonsense']);
    assert.deepEqual([status, stderr.split('\n')[0]], [2, `reversi ${name}: unknown option '--nonsense'`]);
  }
  assert.equal(reversi(['perft', '--nonsense']).status, 2);
});

test('a wrong call names its cause', async () => {
  for (const [call, cause, input] of [
    ['dance', /unknown command 'dance'/],
    ['perft', /missing required argument 'N'/],
    ['perft 99', /from 0 to 14/],
    ['serve --port 70000', /--port .* from 0 to 65535/],
    ['gtp --level genius', /no level "genius"/],
    ['match easy no-such-engine', /neither a level nor a program/],
    ['match easy hard --games 0', /--games .* from 1 to/],
    ['solve no-such-file', /no such file/, ''],
    ['solve -', /line 2 is not 64 cells/, '\nXO- X'],
    ['replay -', /Move 2, D4, is not a legal move/, 'D3D4D5D6'],
  ]) {
    const { status, stderr } = input === undefined ? await inProcess(call.split(' ')) : reversi(call.split(' '), input);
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

test('a match can begin where the games of a file stand', (t) => {
  const file = join(scratchFolder(t), 'games.txt');
  writeFileSync(file, `${WHOLE_GAME}\nf5d6\n`);
  const match = (moves) =>
    reversi(['match', 'depth:5', 'depth:5', '--games', '2', '--openings', file, '--moves', moves]);
  // Both play the last ten moves perfectly, so the same colour wins both games.
  assert.match(match('50').stdout, /1 wins, 0 draws, 1 losses.*\n.*mean margin 0\.0 discs/);
  assert.match(reversi(['match', 'easy', 'easy', '--openings', file]).stderr, /enough for only 2 games/);
  assert.match(reversi(['match', 'easy', 'easy', '--moves', '5']).stderr, /--moves needs --openings/);
  writeFileSync(file, 'f5d6\n');
  assert.match(match('10').stderr, /no game from the usual start with more than 10 moves/);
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

test('gtp answers what Quarry sends to set up a timed game', () => {
  const setUp = ['set_game Othello', 'boardsize 8', 'clear_board', 'time_settings 0 1 0', 'time_left black 300 0'];
  const [known, games, ...replies] = answers(['list_commands', 'list_games', ...setUp, 'play black F5']);
  for (const name of ['list_games', 'set_game', 'time_settings', 'time_left', 'reg_genmove'])
    assert.ok(known.split('\n').includes(name), name);
  assert.deepEqual([games, ...replies], ['= Othello', ...Array(6).fill('=')]);
  const wrong = [
    'set_game',
    'time_settings 1 2',
    'time_settings 1 x 3',
    'time_left red 1 0',
    'time_left b 1',
    'reg_genmove',
  ];
  assert.deepEqual(answers(['set_game Reversi', 'set_game Go', ...wrong]), [
    '=',
    '? unsupported game',
    ...wrong.map(() => '? syntax error'),
  ]);
});

test('reg_genmove names the move of genmove, or a pass, and plays neither', () => {
  const [named, undone, played] = answers(['reg_genmove black', 'undo', 'genmove black'], '--seed', '1');
  assert.match(named, /^= (c4|d3|e6|f5)$/);
  assert.deepEqual([undone, played], ['? cannot undo', named]);
  const plays = BLACK_PASSES.match(/../g).map((square, index) => `play ${index % 2 ? 'white' : 'black'} ${square}`);
  const replies = answers([...plays, 'reg_genmove black', ...plays.map(() => 'undo'), 'undo']);
  assert.deepEqual([replies[plays.length], ...replies.slice(-2)], ['= pass', '=', '? cannot undo']);
});

/** Runs `serve` on a pretended system that refuses every port below `firstFree`. Nothing really listens. */
function serveWhere(code, firstFree, ...args) {
  const system = `import { Server } from 'node:net';
    Server.prototype.listen = function (port, host, onListening) {
      this.address = () => ({ port });
      if (port >= ${firstFree}) onListening();
      else this.emit('error', Object.assign(new Error('${code}'), { code: '${code}' }));
    };`;
  const preload = ['--import', `data:text/javascript,${encodeURIComponent(system)}`];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...preload, BIN, 'serve', ...args], {
    encoding: 'utf8',
  });
  return `${status} ${stderr}${stdout}`;
}

test('serve passes over ports that are reserved or in use, and says which', () => {
  assert.match(serveWhere('EACCES', 8380), /^0 Port 8080 is reserved by the system\. .*\n.*:8380\/\n$/);
  assert.match(serveWhere('EADDRINUSE', 8081), /^0 Port 8080 is in use\. .*\n.*:8081\/\n$/);
  assert.match(serveWhere('EACCES', 81, '--port', '80'), /^1 reversi serve: port 80 is reserved by the system; choose/);
  assert.equal(serveWhere('EMFILE', 8081), '1 reversi serve: EMFILE\n');
});

test('output that cannot be written fails the command, with its cause', { skip: !existsSync('/dev/full') }, (t) => {
  const full = openSync('/dev/full', 'w');
  t.after(() => closeSync(full));
  const run = (call, input, stdio) =>
    spawnSync(process.execPath, [BIN, ...call.split(' ')], { input, stdio, encoding: 'utf8' });
  for (const [call, name, input] of [
    ['replay -', 'reversi replay', `${WIPE_OUT}\n${WIPE_OUT}\n`],
    ['gtp', 'reversi gtp', 'name\nname\n'],
    ['perft 1', 'reversi perft'],
    ['serve --port 0', 'reversi serve'],
    ['puzzles list --help', 'reversi puzzles list'],
    ['--help', 'reversi'],
  ]) {
    const { status, stderr } = run(call, input, ['pipe', full, 'pipe']);
    assert.deepEqual([status, stderr], [1, `${name}: cannot write the output: no space left on device\n`]);
  }
  const { status, stdout } = run('match easy easy --games 2', '', ['pipe', 'pipe', full]);
  assert.deepEqual([status, /in 2 games/.test(stdout)], [1, true]);
});

test('output that only partly fits is a failure too', { skip: process.platform === 'win32' }, (t) => {
  const folder = scratchFolder(t);
  const script = 'ulimit -f 1; "$0" "$1" --help > "$2"';
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, BIN, join(folder, 'help')], {
    encoding: 'utf8',
  });
  assert.deepEqual([status, stderr], [1, 'reversi: cannot write the output: file too large\n']);
});

test('a reader that closes the pipe early is no failure', async () => {
  const child = spawn(process.execPath, [BIN, 'gtp']);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  await once(child.stdout.destroy(), 'close');
  child.stdin.end('name\n');
  assert.deepEqual([(await once(child, 'close'))[0], stderr], [0, '']);
});

test('review prints each move, the same on any number of threads, and names a game that it cannot read', () => {
  const games = `${WIPE_OUT}\n\n${WHOLE_GAME.slice(0, 24)}\n`;
  const [one, two] = ['1', '2'].map((threads) => reversi(['review', '-', '--json', '--threads', threads], games));
  assert.equal(one.stdout, two.stdout);
  assert.match(one.stderr, /21\/21 moves\n$/);
  const [short, long] = one.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual([short.transcript, long.moves.map(({ square }) => square).join('')], [WIPE_OUT, long.transcript]);
  const { value, bestValue, ...last } = short.moves.at(-1);
  assert.deepEqual(last, {
    square: 'c5',
    side: 'black',
    best: 'c5',
    exact: true,
    grade: 'best',
    follows: 'c5',
    better: 'c5',
    cause: null,
    horizon: null,
    text: 'It ends the game, and wins it.',
  });
  assert.deepEqual([value, bestValue > 60], [bestValue, true]);
  const table = reversi(['review', '-'], `${WIPE_OUT}\n\nd3d4d5d6\n`);
  assert.match(table.stdout, /^ +8 +white +f5 +~-6\d +\d+ +blunder +\w\d +\S.*\.$/m);
  assert.deepEqual([table.status, /game 2: Move 2, D4, is not a legal move/.test(table.stderr)], [1, true]);
});

test('review at a strength says how many find a move that holds, as predict does', () => {
  const run = (...more) => reversi([...more, '-', '--strength', '40'], WIPE_OUT).stdout;
  const { holding, share, better } = JSON.parse(run('review', '--json')).moves[7];
  const { likely } = JSON.parse(run('predict')).moves[7];
  assert.ok(holding.includes(better.slice(0, 2)) && !holding.includes('f5'));
  assert.ok(Math.abs(share - holding.reduce((sum, square) => sum + likely[square], 0)) < 0.01);
  assert.match(run('review'), new RegExp(`^ +8 .* About ${Math.round(10 * share)} in 10 at strength 40 find `, 'm'));
});

test('review names the squares that it left out, and still succeeds', () => {
  const { status, stderr } = reversi(['review', '-', '--threads', '1'], 'f5 f6\nWhy not e6?');
  assert.deepEqual([status, stderr.split('\n')[0]], [0, 'reversi review: game 1: Left out E6, in "Why not e6?".']);
});

test('a match plays two sets of weights against each other, and stops once the result is clear', (t) => {
  const blank = join(scratchFolder(t), 'weights.gz');
  const weights = readData('assets/weights.gz', parseWeightsFile);
  for (const part of [...weights.anchors, weights.network]) part.fill(0);
  writeWeights(blank, weights);
  const players = ['assets/weights.gz', blank].map((file) => `depth:2@${file}`);
  const { stdout } = reversi(['match', ...players, '--games', '1000', '--stop-early']);
  const [wins, games] = /(\d+) wins.* in (\d+) games/.exec(stdout).slice(1).map(Number);
  assert.ok(games < 60 && wins > 0.8 * games, stdout);
});

test('an even match is seldom called clear, however often it is asked', () => {
  const random = seededRandom(1);
  const stopped = Array.from({ length: 200 }, () => Array.from({ length: 200 }, () => random() - 0.5)).filter(
    (margins) => margins.some((_, games) => isClear(margins.slice(0, games))),
  );
  assert.ok(stopped.length <= 4, `${stopped.length}`);
  assert.equal(isClear(Array.from({ length: 200 }, (_, game) => (game % 2 ? 9 : -9))), false);
});
