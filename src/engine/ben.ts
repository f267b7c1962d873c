import { emptyCount, legalMoves, play, type Position } from '../rules/position.ts';
import { mixSeeds, pick, pickWeighted, seededRandom } from '../rules/random.ts';
import type { Square } from '../rules/square.ts';
import { bookMoves } from './book/book.ts';
import { lookAhead } from './classic/look-ahead.ts';
import { greedyMove, noviceMove } from './classic/one-move.ts';
import type { Style } from './levels.ts';
import type { Choice } from './people/inputs.ts';
import { chanceOfCare, chancesByEye } from './people/predict.ts';
import { deepen, type Plan, type Thinking } from './search/deepen.ts';
import type { Report } from './search/report.ts';
import { isRushed, rushed, type TimeLimit } from './time.ts';

/** Ben varies his moves while more squares than this are empty: by the rules of thumb, and when trained. */
const SLACK_UNTIL = 48;
const VARIED_UNTIL = 52;
const OPENING_SLOPPINESS = { book: 1, 'near-best': 2 };
/** A move that loses this many times the sloppiness is never played: there are errors, but no gifts. */
const WORST_ERROR = 2;

/** The relative chance of a move that is `loss` discs worse than the best. It only ever falls as the loss grows. */
const chanceOfError = (loss: number, sloppiness: number): number =>
  loss > WORST_ERROR * sloppiness ? 0 : Math.exp(-((loss / sloppiness) ** 2));

/** In the first moves, a book move may give away this many discs for the sake of variety. */
const BOOK_SLACK = 2;

/** At the book's edge there are none: Master's own search is deeper than the one that valued those moves. */
const goodBookMoves = (position: Position, slack: number): Square[] =>
  (bookMoves(position) ?? []).flatMap(({ square, score }, _, [best]) =>
    score >= best.score - slack && bookMoves(play(position, square)) ? [square] : [],
  );

export const needsWeights = (style: Style): boolean => 'plan' in style;

/** Ben's move for the side on turn, which must have one. The same seed gives the same move, unless time runs out. */
export function* chooseMove(
  choice: Choice,
  usual: Style,
  gameSeed: number,
  limit?: TimeLimit,
): Generator<Report | undefined, Square, undefined> {
  const { position } = choice;
  const moves = legalMoves(position);
  if (moves.length === 1) return moves[0];
  const empties = emptyCount(position);

  const seed = mixSeeds(gameSeed, empties);
  const random = seededRandom(seed);
  const style = limit && isRushed(limit) ? rushed(usual) : usual;
  const timeUsed = limit && !isRushed(limit) ? (): number => limit.elapsedMs() / limit.ms : undefined;
  const search = (plan: Plan): Thinking => deepen(position, { ...plan, seed }, timeUsed);
  switch (style.kind) {
    case 'novice':
      return noviceMove(position, random);
    case 'greedy':
      return greedyMove(position, random);
    case 'classic': {
      if (empties > style.solveFrom)
        return lookAhead(position, style.depth, random, style.ignores, empties > SLACK_UNTIL ? style.slack : 0);
      // With no midgame stage the moves keep their shuffled order, so the choice does not depend on the weights.
      return (yield* search({ depth: 0, solveFrom: style.solveFrom })).moves[0].square;
    }
    case 'person': {
      // Without the game's seed, it is the very move that `predict` expects.
      if (random() < chanceOfCare(position, style.strength))
        return (yield* deepen(position, style.plan, timeUsed)).moves[0].square;
      const [chances] = chancesByEye(choice, [style.strength]);
      return pickWeighted(moves, (square) => chances[moves.indexOf(square)], random);
    }
    case 'trained': {
      const openings = empties > VARIED_UNTIL ? style.openings : undefined;
      const known = style.openings === 'book' ? goodBookMoves(position, openings ? BOOK_SLACK : 0) : [];
      if (known.length > 0) return pick(known, random);
      const sloppiness = openings ? OPENING_SLOPPINESS[openings] : 0;
      if (sloppiness === 0) return (yield* search(style.plan)).moves[0].square;
      const { moves: scored } = yield* search({ ...style.plan, within: WORST_ERROR * sloppiness });
      return pickWeighted(scored, ({ score }) => chanceOfError(scored[0].score - score, sloppiness), random).square;
    }
  }
}
