import { STRENGTH_STEP, type Option } from '../game/judgement.ts';
import { emptyCount, legalMoves, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { bookMoves } from './book/book.ts';
import { DISC } from './frame.ts';
import { TO_THE_END_FROM } from './levels.ts';
import { lineAfter } from './line-after.ts';
import type { Choice } from './people/inputs.ts';
import { predict, type Prediction } from './people/predict.ts';
import { NO_PRUNING } from './search/midgame.ts';
import type { Report, ScoredMove } from './search/report.ts';
import { Root, type Sliced } from './search/root.ts';

const STRENGTHS = Array.from({ length: 100 / STRENGTH_STEP + 1 }, (_, step) => step * STRENGTH_STEP);

/** A move that is this many discs behind the best is not graded Good at any strength. */
const TOO_FAR = 5.5;
/** A move that fewer in a thousand play, at every strength, is not worth a search. */
const RARE = 20;
/** An estimate cannot be trusted to put a third move between two that are closer than this. */
const LEAST_GAP = 3;

/** How a move is valued: so many moves less deep than the review's own search, or to the end with this selectivity. */
interface Look {
  readonly shallower: number;
  readonly selectivity: number;
}

/** Enough to count a move among those that hold. One that may be shown gets the second look too. */
const GLANCE: Look = { shallower: 5, selectivity: 2 };
const SECOND_LOOK: Look = { shallower: 3, selectivity: 6 };
const LEAST_DEPTH = 4;
const MOST_DEPTH = 16;

/** Near a wipe-out a search sees to the end at no cost, from far away. The other moves cannot be followed as far. */
function affordable(position: Position, report: Report): Report {
  const isToTheEnd = report.depth === emptyCount(position) && report.depth <= TO_THE_END_FROM;
  return isToTheEnd || report.depth <= MOST_DEPTH ? report : { ...report, depth: MOST_DEPTH, exact: false };
}

/** What `findOptions` needs to know of people. A forced move has no options. */
export function* predictOptions(choice: Choice): Sliced<Prediction | undefined> {
  return legalMoves(choice.position).length > 1 ? (yield* predict([choice], STRENGTHS))[0] : undefined;
}

/** The move's score if that is above `floor`, and else no more than `floor`. */
function* valueMove(position: Position, square: Square, floor: number, report: Report, look: Look): Sliced<number> {
  const { depth, exact, isBook } = report;
  if (isBook) return bookMoves(position)!.find((move) => move.square === square)?.score ?? floor;
  const root = new Root(position);
  const bound = Math.floor(floor * DISC);
  const value = yield* depth === emptyCount(position)
    ? root.solveMove(square, exact ? NO_PRUNING : look.selectivity, bound, bound)
    : root.searchMove(square, Math.min(depth, Math.max(LEAST_DEPTH, depth - look.shallower)), bound, bound);
  return value / DISC;
}

/**
 * The moves near the best, after the review's own search. The search's table must be as it left it.
 * `tell` turns that search's scores into the review's.
 */
export function* findOptions(
  position: Position,
  searched: Report,
  played: ScoredMove,
  prediction: Prediction,
  tell: (score: number) => number,
): Sliced<Option[]> {
  const report = affordable(position, searched);
  const [best] = report.moves;
  const lossOf = (score: number): number => Math.max(0, tell(best.score) - tell(score));
  // The limit is on the loss as it is told, which may be more or less than as it is searched.
  let floor = best.score;
  while (lossOf(floor) < TOO_FAR) floor -= 1 / DISC;
  /** A move that does not win back half of what the played one lost is too like it to be called better. */
  const halfway = (best.score + played.score) / 2;
  const hasRoom = best.score - played.score > (report.exact ? 0 : LEAST_GAP);
  const chancesOf = (square: Square): number[] =>
    prediction.chances.map((chances) => Math.round(1000 * chances[prediction.moves.indexOf(square)]));
  const ofBest = chancesOf(best.square);
  const options: Option[] = [];
  for (const square of prediction.moves) {
    const chances = chancesOf(square);
    const known = report.moves.find((move) => move.square === square);
    if (!known && Math.max(...chances) < RARE) continue;
    let score = known?.score ?? (yield* valueMove(position, square, floor, report, GLANCE));
    const isLikelier = !known && hasRoom && chances.some((chance, step) => chance > ofBest[step]);
    const mayBeShown = (): boolean => isLikelier && score > floor && score >= halfway;
    if (mayBeShown() && !report.exact) score = yield* valueMove(position, square, floor, report, SECOND_LOOK);
    if (score <= floor) continue;
    const line = mayBeShown() && { line: lineAfter(position, { square, score }, report) };
    options.push({ square, loss: lossOf(score), chances, ...line });
  }
  return options;
}
