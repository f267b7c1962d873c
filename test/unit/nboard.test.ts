import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { loadBook, loadWeights } from '../../src/cli/files.ts';
import { parseGame } from '../../src/cli/nboard/game.ts';
import { Session } from '../../src/cli/nboard/session.ts';
import { parseStyle } from '../../src/cli/players.ts';
import { BIN, reversi } from '../support/command.ts';
import { BLACK_PASSES, WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { after, minimax, moves, nameOf, other, play, squareOf, squaresOf, START } from '../support/plain.ts';

// The command finds its data beside the bundle that it runs from.
globalThis.__dirname = resolve('lib');
loadWeights();
loadBook();

/** The command for a game as NBoard writes it, with the pass that is due at its end left for later. */
function setGame(squares, { start = START, clock = 'TI[0]' } = {}) {
  const board = start.cells.map((cell) => ({ black: '*', white: 'O' })[cell] ?? '-').join('');
  const tag = (side, move) => `${side[0].toUpperCase()}[${move}]`;
  let state = start;
  let due = start.turn;
  const tags = squares.map((square) => {
    const text = (state.turn === due ? '' : tag(due, 'PA')) + tag(state.turn, nameOf(square));
    due = other(state.turn);
    state = play(state, square);
    return text;
  });
  const heading = `GM[Othello]PC[NBoard]PB[Ann]PW[Ben]RE[?]${clock}TY[8]`;
  return `set game (;${heading}BO[8 ${board} ${start.turn === 'black' ? '*' : 'O'}]${tags.join('')};)`;
}

function connect(options = {}) {
  const replies = [];
  const session = new Session({ seed: 1, send: (reply) => replies.push(reply), timeMs: () => 0, ...options });
  const ask = (...commands) => {
    for (const command of commands) session.receive(command);
    while (session.isBusy) session.step();
    return replies.splice(0);
  };
  return { session, replies, ask };
}

const fields = (replies, kind) =>
  replies.filter((reply) => reply.startsWith(`${kind} `)).map((reply) => reply.split(/[ /]/).slice(1));

const GAME = squaresOf(WHOLE_GAME);
const MIDGAME = GAME.slice(0, 28);
const PASSING = squaresOf(BLACK_PASSES);

test('hints give the true margins for the side to move, from a game and from a set-up board', () => {
  const turns = new Set();
  for (const length of [52, 53]) {
    const state = after(GAME.slice(0, length));
    turns.add(state.turn);
    const truth = moves(state.cells, state.turn).map((square) => [square, minimax(play(state, square), state.turn)]);
    for (const game of [setGame(GAME.slice(0, length)), setGame([], { start: state })]) {
      const exact = fields(connect().ask(game, 'hint 64'), 'search').filter((hint) => hint[3] === '100%');
      const told = exact.map(([line, value]) => [squareOf(line), Number(value)]);
      assert.deepEqual(
        told.sort(([a], [b]) => a - b),
        truth.map(([square, value]) => [square, value + 0]),
      );
    }
  }
  assert.equal(turns.size, 2);
});

test('hint N gives the best N at each depth up to the one set, or the book’s', () => {
  const { ask } = connect();
  const hints = fields(ask('set depth 4', setGame(MIDGAME), 'hint 2'), 'search');
  assert.deepEqual(
    hints.map((hint) => hint[3]),
    ['2', '2', '4', '4'],
  );
  assert.ok(Number(hints[2][1]) >= Number(hints[3][1]));
  const known = fields(ask(setGame([]), 'hint 64'), 'book').map(([line]) => line.slice(0, 2));
  assert.deepEqual(known.sort(), ['C4', 'D3', 'E6', 'F5']);
});

test('a side without a move passes, and its hint is the other side’s turned round', () => {
  const { ask } = connect();
  assert.deepEqual(fields(ask('set depth 2', setGame(PASSING), 'go'), '==='), [['PA']]);
  const [before] = fields(ask('hint 4'), 'search');
  const [next] = fields(ask('move PA/0.00/1.5', 'hint 1'), 'search');
  assert.deepEqual([before[0], Number(before[1])], [`PA-${next[0]}`, -next[1]]);
  assert.notEqual(Number(next[1]), 0);
  const leftOut = ask(setGame(PASSING), `move ${next[0].slice(0, 2)}`, 'hint 1');
  assert.deepEqual(leftOut, ask(setGame([...PASSING, squareOf(next[0])]), 'hint 1'));
  assert.deepEqual(fields(ask(setGame(squaresOf(WIPE_OUT)), 'hint 1'), 'search'), [['PA', '-64.00', '0', '100%']]);
});

test('go names a move without playing it, and a level plays whatever the depth', () => {
  const state = after(GAME.slice(0, 52));
  const { ask } = connect();
  const answers = fields(ask(setGame(GAME.slice(0, 52)), 'go', 'go'), '===');
  assert.equal(answers.length, 2);
  for (const [square, value] of answers) {
    assert.equal(Number(value), minimax(state, state.turn) + 0);
    assert.equal(Number(value), minimax(play(state, squareOf(square)), state.turn) + 0);
  }
  const easy = connect({ level: { name: 'easy', style: parseStyle('easy') } });
  const replies = easy.ask('nboard 2', 'set depth 60', setGame(MIDGAME), 'go');
  assert.equal(replies[0], 'set myname Ben-easy');
  assert.deepEqual(fields(replies, 'search'), []);
  assert.match(replies.at(-2), /^=== [A-H][1-8]\/\/0.000$/);
});

test('analyze values every position for Black, and counts passes as moves', () => {
  const { ask } = connect();
  const start = after(GAME.slice(0, 52));
  const rest = GAME.slice(52);
  const game = setGame(rest, { start });
  const truth = parseGame(game.slice(9)).history.map(({ position }, made) => {
    const placed = [...game.matchAll(/\][BW]\[(..)/g)].slice(0, made).filter(([, name]) => name !== 'PA').length;
    const state = after(rest.slice(0, placed), start);
    return [made, minimax(state, 'black') + 0, position.turn];
  });
  assert.ok(truth.some(([, value, turn]) => value !== 0 && turn === 'white'));
  assert.deepEqual(
    fields(ask(game, 'analyze'), 'analysis').map((pair) => pair.map(Number)),
    truth.map(([made, value]) => [made, value]).reverse(),
  );

  const end = after(PASSING);
  const values = fields(
    ask('set depth 2', setGame([...PASSING, moves(end.cells, end.turn)[0]]), 'analyze'),
    'analysis',
  );
  assert.deepEqual(
    values.map(([made]) => Number(made)).reverse(),
    Array.from({ length: PASSING.length + 3 }, (_, made) => made),
  );
  assert.equal(values[1][1], values[2][1]);
});

test('each side’s clock is its time less its moves, and ends a deep search', () => {
  const { clocks } = parseGame('(;TB[1:00:00/2]TW[15:00//30]B[F5/1,50/10.5]W[d6//1.0E-3]B[C3];)');
  assert.deepEqual([clocks.black.leftMs, clocks.white.leftMs], [3_593_500, 899_999]);
  assert.equal(parseGame('(;TI[0//0];)').clocks.black, undefined);

  let time = 0;
  const { session, replies } = connect({ timeMs: () => time });
  for (const command of ['set depth 60', setGame(MIDGAME, { clock: 'TI[10]' }), 'go']) session.receive(command);
  for (; session.isBusy && time < 2000; time += 50) session.step();
  assert.equal(fields(replies, '===').length, 1);
});

test('a ping, a game or a move ends every kind of search, and nothing of it follows', () => {
  for (const request of ['go', 'hint 4', 'analyze'])
    for (const command of ['ping 7', setGame([]), `move ${nameOf(GAME[28])}`]) {
      const { session, replies, ask } = connect();
      for (const line of ['set depth 60', setGame(MIDGAME), request, request]) session.receive(line);
      session.step();
      assert.ok(session.isBusy);
      replies.length = 0;
      session.receive(command);
      assert.equal(session.isBusy, false);
      assert.deepEqual(ask(), command === 'ping 7' ? ['status', 'pong 7'] : ['status']);
    }
});

test('unknown lines are ignored, and a game that cannot be followed gets no move until the next', () => {
  const { ask } = connect();
  assert.deepEqual(ask('', 'dance', 'set contempt 100', 'set colour red', 'set depth x', 'ping', 'constructor'), []);
  assert.deepEqual(ask('learn'), ['learned']);
  const games = ['(;B[A1];)', '(;W[F5];)', '(;B[PA];)', '(;TY[10];)', '(;TY[8a];)', '(;BO[8 -- *];)', '(;B[F5]', ''];
  for (const bad of ['move A1', 'move PA', 'move', ...games.map((game) => `set game ${game}`)]) {
    const replies = ask(bad, 'move F5', 'go', 'hint 1', 'analyze');
    assert.equal(replies.length, 5, bad);
    for (const reply of replies) assert.match(reply, /^status Cannot follow this game: \w/);
    assert.equal(fields(ask(setGame([]), 'go'), '===').length, 1);
  }
});

test('the command reads CRLF, answers what was asked before the input ended, and refuses an unknown level', () => {
  const { status, stdout, stderr } = reversi(['nboard', '--level', 'match:40'], 'nboard 2\r\nping 1\r\ngo');
  assert.deepEqual([status, stderr], [0, '']);
  assert.match(stdout, /^set myname Ben-match:40\nstatus\npong 1\n[^]*^=== (D3|C4|F5|E6)\/.*\nstatus\n$/m);
  assert.equal(reversi(['nboard', '--level', 'genius']).status, 2);
});

test('the command hears a ping and quit in the middle of a search', async (t) => {
  const child = spawn(process.execPath, [BIN, 'nboard']);
  t.after(() => child.kill());
  const exit = once(child, 'exit');
  child.stdin.write(`set depth 60\n${setGame(MIDGAME)}\ngo\n`);
  const next = ['ping 2\ngo\n', 'quit\ngo\n'];
  const replies = [];
  for await (const reply of createInterface({ input: child.stdout })) {
    replies.push(reply);
    if (reply === 'status Ben is thinking') child.stdin.write(next.shift());
  }
  assert.deepEqual(fields(replies, 'pong'), [['2']]);
  assert.deepEqual(fields(replies, '==='), []);
  assert.deepEqual(await exit, [0, null]);
});
