import { emptyCount, isOver, legalMoves, play, START, type Position } from '../../rules/position.ts';
import { pick, seededRandom } from '../../rules/random.ts';
import { deepen, finish } from '../search/deepen.ts';
import { makeSample } from './samples.ts';

export interface SelfPlay {
  readonly depth: number;
  readonly solveFrom: number;
}

/** A game starts with up to this many random moves. */
const RANDOM_OPENING = 16;
/** Later moves are random this often: most positions that a search evaluates lie behind a bad move. */
const EXPLORATION = 0.05;
/** How much of a label comes from what happened next; the rest is the position's own search value. */
const LAMBDA = 0.8;
/** The evaluation is never asked about fewer empty squares than this. */
const LAST_SAMPLE = 5;

interface Step {
  readonly position: Position;
  readonly value: number;
  /** Whether the rest of the game says more about the position than `value` does. */
  readonly followed: boolean;
}

/** Plays one game with the installed weights, and returns its positions as samples. */
export function playTrainingGame(plan: SelfPlay, seed: number): number[] {
  const random = seededRandom(seed);
  const randomUntil = 58 - Math.floor(random() * RANDOM_OPENING);
  const steps: Step[] = [];
  for (let position = START; !isOver(position) && emptyCount(position) >= LAST_SAMPLE; ) {
    const empties = emptyCount(position);
    const explores = empties > randomUntil || random() < EXPLORATION;
    let square = pick(legalMoves(position), random);
    // Early positions repeat, so only some of the random ones are worth a search.
    if (empties <= randomUntil || random() < 0.3) {
      const { moves, exact } = finish(deepen(position, { ...plan, seed: seed + empties }));
      if (!explores) square = moves[0].square;
      steps.push({ position, value: moves[0].score, followed: !exact && !explores });
    }
    position = play(position, square);
  }

  const samples: number[] = [];
  let blackLabel: number | undefined;
  for (const { position, value, followed } of steps.reverse()) {
    const sign = position.turn === 'black' ? 1 : -1;
    const label = followed && blackLabel !== undefined ? value + LAMBDA * (sign * blackLabel - value) : value;
    samples.push(...makeSample(position, label));
    blackLabel = sign * label;
  }
  return samples;
}
