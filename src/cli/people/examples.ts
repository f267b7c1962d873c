import { describeMoves, FIRST_ROWS, ONE } from '../../engine/people/inputs.ts';
import { DEPTHS, shallowValues } from '../../engine/people/values.ts';
import { legalMoves } from '../../rules/position.ts';
import { seededRandom } from '../../rules/random.ts';
import { seatDecisions, type Seat } from './seats.ts';
import type { ValueStore } from './value-store.ts';

/** A decision as the network sees it. */
export interface Example {
  readonly rating: number;
  /** Which of the legal moves was played. */
  readonly played: number;
  /** It begins with where each move's inputs start, and where the last move's end. So the first is the moves plus one. */
  readonly inputs: Int32Array;
}

/** The share of decisions whose last move is hidden, as it is in a puzzle. */
const HIDDEN = 0.04;
const AGE_UNIT = 20;

/** Fashions change. Older games are marked by their age, so that a move with no such mark is one of `year`. */
export function makeExamples(seat: Seat, store: ValueStore, year: number): Example[] {
  const random = seededRandom(...seat.moves, 1);
  const age = (FIRST_ROWS.age << 8) | Math.min(127, Math.round(((year - seat.year) * ONE) / AGE_UNIT));
  const stored = store.read(seat);
  let read = 0;
  return seatDecisions(seat).map(({ position, last, played }) => {
    const moves = legalMoves(position);
    const values = shallowValues(position, () => stored.subarray(read, (read += DEPTHS.length * moves.length)));
    const lists = describeMoves({ position, last: random() < HIDDEN ? undefined : last }, values);
    const starts = [moves.length + 1];
    for (const list of lists) starts.push(starts.at(-1)! + list.push(age));
    return { rating: seat.rating, played: moves.indexOf(played), inputs: new Int32Array(starts.concat(...lists)) };
  });
}
