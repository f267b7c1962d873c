import { emptyCount, legalMoves, type Position } from '../rules/position.ts';
import { mixSeeds, pick, pickWeighted, seededRandom } from '../rules/random.ts';
import type { Square } from '../rules/square.ts';
import { bookMoves } from './book.ts';
import { lookAhead } from './classic/look-ahead.ts';
import { greedyMove, noviceMove } from './classic/one-move.ts';
import type { Style } from './levels.ts';
import { deepen, type Report } from './search/deepen.ts';

/** Ben varies his moves while more squares than this are empty: by the rules of thumb, and when trained. */
const SLACK_UNTIL = 48;
const VARIED_UNTIL = 52;
const OPENING_SLOPPINESS = { book: 1, 'near-best': 2 };
/** A move that loses this many times the sloppiness is never played: there are errors, but no gifts. */
const WORST_ERROR = 2;

/** The relative chance of a move that is `loss` discs worse than the best. It only ever falls as the loss grows. */
export const chanceOfError = (loss: number, sloppiness: number): number =>
  loss > WORST_ERROR * sloppiness ? 0 : Math.exp(-((loss / sloppiness) ** 2));

export const needsWeights = (style: Style): boolean => style.kind === 'trained';

/** Ben's move for the side on turn, which must have one. The same seed always gives the same move. */
export function* chooseMove(
  position: Position,
  style: Style,
  gameSeed: number,
): Generator<Report | undefined, Square, undefined> {
  const moves = legalMoves(position);
  if (moves.length === 1) return moves[0];
  const empties = emptyCount(position);

  const seed = mixSeeds(gameSeed, empties);
  const random = seededRandom(seed);
  switch (style.kind) {
    case 'novice':
      return noviceMove(position, random);
    case 'greedy':
      return greedyMove(position, random);
    case 'classic': {
      if (empties > style.solveFrom)
        return lookAhead(position, style.depth, random, style.ignores, empties > SLACK_UNTIL ? style.slack : 0);
      // With no midgame stage the moves keep their shuffled order, so the choice does not depend on the weights.
      return (yield* deepen(position, { depth: 0, solveFrom: style.solveFrom, seed })).moves[0].square;
    }
    case 'trained': {
      const openings = empties > VARIED_UNTIL ? style.openings : undefined;
      const known = openings === 'book' ? bookMoves(position) : [];
      if (known.length > 0) return pick(known, random);
      const sloppiness = Math.max(style.sloppiness ?? 0, openings ? OPENING_SLOPPINESS[openings] : 0);
      if (sloppiness === 0) return (yield* deepen(position, { ...style.plan, seed })).moves[0].square;
      const { moves: scored } = yield* deepen(position, { ...style.plan, seed, within: WORST_ERROR * sloppiness });
      return pickWeighted(scored, ({ score }) => chanceOfError(scored[0].score - score, sloppiness), random).square;
    }
  }
}
