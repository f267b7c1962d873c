import { noviceMove } from '../../engine/classic/one-move.ts';
import { deepen, finish } from '../../engine/search/deepen.ts';
import { resetHistory } from '../../engine/search/history.ts';
import { searchOnce } from '../../engine/search/search-once.ts';
import { resetTable } from '../../engine/search/transposition-table.ts';
import { canMove, emptyCount, legalMoves, play, START, type Position } from '../../rules/position.ts';
import { pick, seededRandom, type Random } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { makeSample } from './samples.ts';

export interface SelfPlay {
  readonly depth: number;
  readonly solveFrom: number;
}

/** A game starts with up to this many random moves. */
const RANDOM_OPENING = 16;
/** Later moves are random this often: most positions that a search evaluates lie behind a bad move. */
const EXPLORATION = 0.03;
/** In each game, each side plays one of these shares of its moves as a beginner would, so that many games are lopsided. */
const CASUAL_SHARES = [0, 0, 0, 0, 0, 0.1, 0.25, 0.6];
/** How much of a label comes from what happened next; the rest is the position's own search value. */
const LAMBDA = 0.75;
/** The evaluation is seldom asked about fewer empty squares than this. */
const LAST_SAMPLE = 6;
const TABLE_BITS = 8;

interface Step {
  readonly position: Position;
  readonly value: number;
  /** Whether the rest of the game says more about the position than `value` does. */
  readonly followed: boolean;
}

function labelled(steps: Step[]): number[] {
  let blackLabel: number | undefined;
  return steps.reverse().flatMap(({ position, value, followed }) => {
    const sign = position.turn === 'black' ? 1 : -1;
    const label = followed && blackLabel !== undefined ? value + LAMBDA * (sign * blackLabel - value) : value;
    blackLabel = sign * label;
    return makeSample(position, label);
  });
}

function* playGame(
  { depth, solveFrom }: SelfPlay,
  random: Random,
  samples: number[],
  opening?: readonly Square[],
): Generator<undefined, void> {
  const openingUntil = opening ? 60 - opening.length : 58 - Math.floor(random() * RANDOM_OPENING);
  const steps: Step[] = [];
  const shares = opening ? [0] : CASUAL_SHARES;
  const casual = { black: pick(shares, random), white: pick(shares, random) };
  for (let position = START; canMove(position) && emptyCount(position) >= LAST_SAMPLE;) {
    const empties = emptyCount(position);
    const isOpening = empties > openingUntil;
    let square = opening?.[60 - empties];
    square ??= isOpening || random() < EXPLORATION ? pick(legalMoves(position), random) : undefined;
    if (square === undefined && random() < casual[position.turn]) square = noviceMove(position, random);
    // Early positions repeat, so only some of the opening's are worth a search.
    if (!isOpening || random() < 0.3) {
      const isExact = empties <= solveFrom;
      resetTable(TABLE_BITS);
      const best = isExact ? finish(deepen(position, { depth: 1, solveFrom })).moves[0] : searchOnce(position, depth);
      steps.push({ position, value: best.score, followed: !isExact && square === undefined });
      square ??= best.square;
    }
    position = play(position, square!);
    yield;
  }
  samples.push(...labelled(steps));
}

/**
 * Plays games with the installed weights: the first from the `openings`, and the rest from random ones. They advance in
 * step, which keeps one phase's weights in the cache.
 */
export function playTrainingGames(
  plan: SelfPlay,
  count: number,
  seed: number,
  openings: readonly (readonly Square[])[] = [],
): Int32Array {
  const samples: number[] = [];
  resetHistory();
  let games = Array.from({ length: count }, (_, game) =>
    playGame(plan, seededRandom(seed, game), samples, openings[game]),
  );
  while (games.length > 0) games = games.filter((game) => !game.next().done);
  return Int32Array.from(samples);
}
