import { Command, InvalidArgumentError, Option } from 'commander';
import { balancedOpenings } from '../../game/balanced-openings.ts';
import { endPosition } from '../../game/line.ts';
import { marginFor } from '../../game/outcome.ts';
import { opposite, START, type Side } from '../../rules/position.ts';
import { mixSeeds, seededRandom, shuffled } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { symmetricKey } from '../../rules/symmetry.ts';
import { readMoveLists } from '../input.ts';
import { parseSeed, wholeNumber } from '../options.ts';
import { LEVEL_HELP, type Player } from '../players.ts';
import { makePlayer, playGame } from '../referee.ts';
import { mean, percent, shareWon, sum } from '../statistics.ts';

const Z_95 = 1.96;

/** Wilson's 95% interval, which stays honest near 0% and 100%. */
export function confidenceInterval(share: number, games: number): [number, number] {
  const spread = Z_95 ** 2 / games;
  const radius = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return [
    Math.max(0, (share + spread / 2 - radius) / (1 + spread)),
    Math.min(1, (share + spread / 2 + radius) / (1 + spread)),
  ];
}

function scoreText(margins: readonly number[]): string {
  const [low, high] = confidenceInterval(shareWon(margins), margins.length);
  return `${percent(shareWon(margins))} (95% interval ${percent(low)} to ${percent(high)})`;
}

/** The test is made after every pair of games, so it must ask for far more than a single test would. */
const Z_CLEAR = 3.3;
const LEAST_PAIRS = 10;

/** Whether one side is clearly the stronger. The two games of an opening count together, which cancels its bias. */
export function isClear(margins: readonly number[]): boolean {
  if (margins.length % 2 !== 0 || margins.length < 2 * LEAST_PAIRS) return false;
  const pairs = margins.flatMap((margin, game) => (game % 2 ? [Math.sign(margin) + Math.sign(margins[game - 1])] : []));
  return Math.abs(sum(pairs)) > Z_CLEAR * Math.sqrt(sum(pairs.map((pair) => pair ** 2)));
}

type Options = { games: number; seed: number; stopEarly?: true; fromStart?: true; openings?: string; moves?: number };

const USUAL_MOVES = 10;

async function chooseOpenings(options: Options): Promise<readonly (readonly Square[])[]> {
  const { fromStart, openings, moves = USUAL_MOVES } = options;
  if (openings === undefined && options.moves !== undefined) throw new InvalidArgumentError('--moves needs --openings');
  if (fromStart) return [[]];
  if (openings === undefined) return balancedOpenings();
  const starts = (await readMoveLists([openings], moves)).map((game) => game.slice(0, moves));
  return [
    ...new Map(starts.map((start) => [symmetricKey(endPosition({ start: START, moves: start })), start])).values(),
  ];
}

async function run(a: string, b: string, options: Options): Promise<void> {
  const { games, seed, stopEarly } = options;
  const names = [a, b];
  if (names.some((name) => name.trim() === '')) throw new InvalidArgumentError('a player has no name');
  const openings = shuffled(await chooseOpenings(options), seededRandom(seed));
  if (options.openings !== undefined && games > 2 * openings.length)
    throw new Error(`the file's different positions are enough for only ${2 * openings.length} games`);
  const margins: number[] = [];
  const blackMargins: number[] = [];
  const clocks = names.map(() => ({ total: 0, slowest: 0 }));
  const players: Player[] = [];
  try {
    for (const name of names) players.push(makePlayer(name));
    for (let game = 0; game < games && !(stopEarly && isClear(margins)); game++) {
      const first: Side = game % 2 === 0 ? 'black' : 'white';
      const seats = { black: players[game % 2], white: players[1 - (game % 2)] };
      const { ended, times } = await playGame(seats, openings[(game >> 1) % openings.length], mixSeeds(seed, game));
      margins.push(marginFor(ended, first));
      blackMargins.push(marginFor(ended, 'black'));
      [times[first], times[opposite(first)]].forEach((moves, index) => {
        clocks[index] = { total: clocks[index].total + sum(moves), slowest: Math.max(clocks[index].slowest, ...moves) };
      });
      if (margins.length % Math.ceil(games / 20) === 0) {
        const seconds = clocks.map(({ total }) => (total / 1000).toFixed(1)).join(' s and ');
        console.error(`${margins.length}/${games} games: ${percent(shareWon(margins))}, ${seconds} s`);
      }
    }
  } finally {
    for (const player of players) player.close();
  }
  const count = (sign: number): number => margins.filter((margin) => Math.sign(margin) === sign).length;
  console.log(`${a} against ${b}: ${count(1)} wins, ${count(0)} draws, ${count(-1)} losses in ${margins.length} games`);
  console.log(`Score: ${scoreText(margins)}, mean margin ${mean(margins).toFixed(1)} discs`);
  console.log(`Black's score: ${scoreText(blackMargins)}`);
  clocks.forEach(({ total, slowest }, index) =>
    console.log(`Time of ${names[index]}: ${(total / 1000).toFixed(2)} s, slowest move ${Math.round(slowest)} ms`),
  );
}

const DETAILS = `
Each is a level, or the command of a GTP engine in quotes, such as "gtp-rhino -l 3".
LEVEL@FILE plays a level with the weights in that file, and a fixed seed.
Each balanced eight-move opening is played twice, with the colours swapped. A draw is half a win.\n\n${LEVEL_HELP}`;

export const match = new Command('match')
  .description("Plays A against B and prints A's score")
  .arguments('<A> <B>')
  .option('--games <N>', 'Games to play', wholeNumber(1, 1_000_000), 100)
  .option('--seed <N>', 'Chooses the openings, and among equal moves', parseSeed, 1)
  .option('--stop-early', 'Stop as soon as one side is clearly the stronger')
  .option('--from-start', 'Begin every game at the start position')
  .addOption(new Option('--openings <FILE>', "Begin where this file's games stand").conflicts('fromStart'))
  .option('--moves <N>', `With --openings: after how many moves (default: ${USUAL_MOVES})`, wholeNumber(1, 50))
  .addHelpText('after', DETAILS)
  .action(run);
