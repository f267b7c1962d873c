import { emptyCount, play, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { bookLine, bookMoves } from './book/book.ts';
import { findContrast } from './contrast.ts';
import { straighten } from './lean.ts';
import { REVIEW_TABLE_BITS, reviewPlan, type StudyPlan } from './levels.ts';
import { lineAfter } from './line-after.ts';
import { findOptions, predictOptions } from './options.ts';
import type { LastMove } from './people/inputs.ts';
import { lengthened } from './search/best-line.ts';
import { deepen, type Thinking } from './search/deepen.ts';
import { resetHistory } from './search/history.ts';
import type { Finding, Report } from './search/report.ts';
import { resetTable } from './search/transposition-table.ts';

/** A move that costs fewer discs than this is explained as a good one. */
const WORTH_A_REASON = 2.5;

function forget(): void {
  resetTable(REVIEW_TABLE_BITS);
  resetHistory();
}

/** Like `deepen`, but it takes the values from the book where it can. */
function* lookUpOrSearch(position: Position, plan: StudyPlan): Thinking {
  const all = plan.ignoresBook ? undefined : bookMoves(position);
  const isPassedOver = all && plan.outsearchesBook && !bookMoves(play(position, all[0].square));
  const known = isPassedOver ? undefined : all?.filter(({ square }) => plan.only?.includes(square) ?? true);
  if (!known) return yield* deepen(position, plan);
  const least = known[0].score - (plan.within ?? 0);
  const moves = known.filter(({ square, score }) => score >= least || square === plan.include);
  if (!plan.keepsTable) forget();
  const line = bookLine(position, moves[0].square);
  return {
    moves,
    line: plan.line ? lengthened(position, line) : line,
    depth: 0,
    stage: 0,
    exact: false,
    isBook: true,
    nodes: 0,
  };
}

/** Turns a report's scores into those that a player is told. Only a midgame search's change. */
const tellerOf =
  (position: Position, { lean = 0 }: StudyPlan, { depth, isBook }: Report) =>
  (score: number): number =>
    isBook || depth >= emptyCount(position) ? score : straighten(score, lean);

export function tellReport(position: Position, plan: StudyPlan, report: Report): Report {
  const tell = tellerOf(position, plan, report);
  return { ...report, moves: report.moves.map((move) => ({ ...move, score: tell(move.score) })) };
}

/** The values for a hint or an analysis, as a player is told them. */
export function* study(position: Position, plan: StudyPlan): Thinking {
  const told = (report: Report): Report => tellReport(position, plan, report);
  const steps = lookUpOrSearch(position, plan);
  let latest: { found: Report; told: Report } | undefined;
  for (;;) {
    const { done, value: found } = steps.next();
    if (done) return told(found);
    if (found && found !== latest?.found) latest = { found, told: told(found) };
    yield latest?.told;
  }
}

export interface PlayedMove {
  readonly before: Position;
  readonly square: Square;
  /** Taken for the best move, whatever the search finds. */
  readonly against?: Square;
  /** Also lists the options, which needs the model of people. They may depend on the `last` move. */
  readonly listsOptions?: boolean;
  readonly last?: LastMove;
}

/** Adds each move's line, since a hint may suggest any of them. The search's table must be as it left it. */
export const withLines = (position: Position, report: Report): Report => ({
  ...report,
  moves: report.moves.map((move) => ({ ...move, line: lineAfter(position, move, report) })),
});

/**
 * Reviews consecutive moves from the last backwards, so that each search finds the later ones' work in the table.
 * It yields what it has found so far at every pause, the last move first. Only the moves decide the result.
 */
export function* reviewMoves(
  moves: readonly PlayedMove[],
  planAt = reviewPlan,
): Generator<readonly Finding[], readonly Finding[], undefined> {
  let found: readonly Finding[] = [];
  function* pausing<Result>(steps: Generator<unknown, Result, undefined>): Generator<typeof found, Result, undefined> {
    let step = steps.next();
    for (; !step.done; step = steps.next()) yield found;
    return step.value;
  }
  // A prediction empties the table, so they all come first.
  const predictions = [];
  for (const { before: position, last, listsOptions } of moves)
    predictions.push(listsOptions ? yield* pausing(predictOptions({ position, last })) : undefined);
  forget();
  for (const { before, square, against } of [...moves].reverse()) {
    const prediction = predictions.pop();
    const pair = against !== undefined && { only: [...new Set([against, square])], within: Infinity };
    const plan = { ...planAt(emptyCount(before)), include: square, keepsTable: true, ...pair };
    const report = yield* pausing(lookUpOrSearch(before, plan));
    const tell = tellerOf(before, plan, report);
    const { moves: valued, exact } = report;
    const best = valued.find((move) => move.square === (against ?? valued[0].square))!;
    const played = valued.find((move) => move.square === square)!;
    const follows = lineAfter(before, played, report);
    const isBest = pair ? best === played : played.score === best.score;
    const line = isBest ? follows : lineAfter(before, best, report);
    const options = prediction && (yield* pausing(findOptions(before, report, played, prediction, tell)));
    const [bestScore, playedScore] = [tell(best.score), tell(played.score)];
    const contrast = bestScore - playedScore < WORTH_A_REASON && { contrast: findContrast(before, square) };
    yield (found = [
      ...found,
      {
        bestScore,
        playedScore,
        exact,
        line,
        follows,
        ...contrast,
        ...(options && { options }),
        ...(report.isBook && { isBook: true as const }),
      },
    ]);
  }
  return found;
}
