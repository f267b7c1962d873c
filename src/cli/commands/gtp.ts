import { createInterface } from 'node:readline';
import { Command, InvalidArgumentError } from 'commander';
import { bookMoves } from '../../engine/book/book.ts';
import type { Choice } from '../../engine/people/inputs.ts';
import { isStandardGame } from '../../formats/names.ts';
import { marginFor, outcomeAt } from '../../game/outcome.ts';
import {
  canMove,
  cellsOf,
  emptyCount,
  flipsOf,
  isLegal,
  opposite,
  play,
  START,
  type Position,
  type Side,
} from '../../rules/position.ts';
import { mixSeeds } from '../../rules/random.ts';
import { parseSquare, squareName } from '../../rules/square.ts';
import { parseSeed } from '../options.ts';
import { gtpClock, type GtpClock } from '../gtp-clock.ts';
import { benPlayer, LEVEL_HELP, parseStyle, type Player } from '../players.ts';

type Handler = (...args: string[]) => string | void | Promise<string | void>;

/** The protocol's token for this game: the one that Quarry sends, and that its older versions alone accept. */
const GAME_TOKEN = 'Othello';

function parseCount(word = ''): number {
  if (!/^\d+$/.test(word)) throw new Error('syntax error');
  return Math.min(Number(word), Number.MAX_SAFE_INTEGER);
}

function parseSide(colour = ''): Side {
  if (colour === 'b' || colour === 'black') return 'black';
  if (colour === 'w' || colour === 'white') return 'white';
  throw new Error('syntax error');
}

function diagram(position: Position): string {
  const cells = cellsOf(position).map((cell) => ({ black: 'X', white: 'O', empty: '-' })[cell]);
  const rows = Array.from({ length: 8 }, (_, row) => `${row + 1} ${cells.slice(8 * row, 8 * row + 8).join(' ')}`);
  return ['', '  A B C D E F G H', ...rows].join('\n');
}

type TimeSettings = Parameters<typeof gtpClock>;

const startClocks = (settings: TimeSettings): Record<Side, GtpClock | undefined> => ({
  black: gtpClock(...settings),
  white: gtpClock(...settings),
});

export function handlersFor(ben: Player, level: string, seed: number, timeMs: () => number): Record<string, Handler> {
  /** A pass repeats the position, so that `undo` takes back one command. */
  let history: Choice[] = [{ position: START }];
  let games = 0;
  let timeSettings: TimeSettings = [0, 0, 0];
  let clocks = startClocks(timeSettings);
  const now = (): Position => history[history.length - 1].position;
  const pass = (side: Side): void => {
    if (canMove(now(), side)) throw new Error(`illegal move: ${side} has a move and cannot pass`);
    history.push(history.at(-1)!);
  };
  const playVertex = (side: Side, vertex: string): void => {
    if (vertex === 'pass') return pass(side);
    const square = parseSquare(vertex);
    if (square === undefined) throw new Error('syntax error');
    if (side !== now().turn || !isLegal(now(), square)) throw new Error('illegal move');
    history.push({ position: play(now(), square), last: { square, flips: flipsOf(now(), square) } });
  };
  const chooseVertex = async (side: Side, began: number): Promise<string> => {
    if (!canMove(now(), side)) return 'pass';
    if (side !== now().turn) throw new Error(`it is ${opposite(side)}'s turn`);
    await ben.newGame(mixSeeds(seed, games));
    const ms = clocks[side]?.allowance(emptyCount(now())) ?? Infinity;
    return squareName(await ben.choose(history.at(-1)!, { ms, elapsedMs: () => timeMs() - began })).toLowerCase();
  };
  const handlers: Record<string, Handler> = {
    protocol_version: () => '2',
    name: () => 'Ben',
    version: () => level,
    known_command: (name) => String(Object.hasOwn(handlers, name)),
    list_commands: () => Object.keys(handlers).join('\n'),
    boardsize(size) {
      if (size !== '8') throw new Error('unacceptable size');
    },
    komi: () => {},
    clear_board() {
      // The first game uses the seed as it is, however often the empty board is cleared.
      if (history.length > 1) games++;
      history = [{ position: START }];
      clocks = startClocks(timeSettings);
    },
    play: (colour, vertex = '') => playVertex(parseSide(colour), vertex),
    async genmove(colour) {
      const side = parseSide(colour);
      const began = timeMs();
      const vertex = await chooseVertex(side, began);
      playVertex(side, vertex);
      clocks[side]?.charge(timeMs() - began);
      return vertex;
    },
    undo() {
      if (history.length === 1) throw new Error('cannot undo');
      history.pop();
    },
    showboard: () => diagram(now()),
    final_score() {
      const ended = outcomeAt(now());
      if (!ended) throw new Error('cannot score');
      return ended.winner ? `${ended.winner === 'black' ? 'B' : 'W'}+${marginFor(ended, ended.winner)}` : '0';
    },
    quit: () => {},
    reg_genmove: (colour) => chooseVertex(parseSide(colour), timeMs()),
    list_games: () => GAME_TOKEN,
    set_game(...words) {
      if (words.length === 0) throw new Error('syntax error');
      if (!isStandardGame(words.join(' '))) throw new Error('unsupported game');
    },
    time_settings(mainTime, periodTime, periodMoves) {
      timeSettings = [parseCount(mainTime), parseCount(periodTime), parseCount(periodMoves)];
      clocks = startClocks(timeSettings);
    },
    time_left(colour, seconds, moves) {
      const told = [parseCount(seconds), parseCount(moves)] as const;
      clocks[parseSide(colour)]?.correct(...told);
    },
  };
  return handlers;
}

async function run(options: { level: string; weights?: string; seed?: number }): Promise<void> {
  const { level, weights, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  const style = parseStyle(level);
  if (!style) throw new InvalidArgumentError(`there is no level "${level}"\n${LEVEL_HELP}`);
  const handlers = handlersFor(benPlayer(style, weights), level, seed, () => performance.now());
  // The first look at the book unpacks it, which should not happen on Ben's clock.
  bookMoves(START);
  for await (const line of createInterface({ input: process.stdin })) {
    const words = line.replace(/#.*/, '').trim().toLowerCase().split(/\s+/);
    const id = /^\d+$/.test(words[0]) ? words.shift() : '';
    const [name, ...args] = words;
    if (!name && !id) continue;
    try {
      if (!Object.hasOwn(handlers, name)) throw new Error('unknown command');
      process.stdout.write(`=${id} ${(await handlers[name](...args)) ?? ''}\n\n`);
    } catch (error) {
      process.stdout.write(`?${id} ${(error as Error).message}\n\n`);
    }
    if (name === 'quit') break;
  }
  process.stdin.destroy();
}

const DETAILS = `
Passes may be sent or left out. On a clock, Ben thinks less than his level would if he must.\n\n${LEVEL_HELP}`;

export const gtp = new Command('gtp')
  .description('Runs Ben as a GTP engine on standard input and output')
  .option('--level <LEVEL>', "Ben's level", 'easy')
  .option('--weights <FILE>', "Weights from `reversi train`, in place of Ben's own")
  .option('--seed <N>', 'Makes the games repeat, unless time is short (default: a random seed)', parseSeed)
  .addHelpText('after', DETAILS)
  .action(run);
