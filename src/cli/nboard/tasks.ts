import { chooseMove } from '../../engine/ben.ts';
import { bookMoves } from '../../engine/book/book.ts';
import { STUDIES, STYLES, type StudyPlan, type Style } from '../../engine/levels.ts';
import type { Report } from '../../engine/search/report.ts';
import { reviewMoves, study, tellReport } from '../../engine/study.ts';
import { timeForMove } from '../../engine/time.ts';
import { canMove, emptyCount, finalMargin, isOver, settle, type Position } from '../../rules/position.ts';
import { squareName } from '../../rules/square.ts';
import { latest, PASS, type BoardGame } from './game.ts';
import { discsText, hintReplies, secondsText, SOLVED } from './replies.ts';

/** Yields its replies one by one, and nothing where it only pauses. It may be dropped at any of these. */
export type Task<Result = void> = Generator<string | undefined, Result, undefined>;

const MASTER = STYLES.master.plan;

/** However deep it is told to look, it stops where the app's analysis would. */
const planAt = (depth: number): StudyPlan => ({
  ...MASTER,
  depth,
  solveFrom: Math.min(2 * depth, MASTER.solveFrom),
  work: STUDIES.analysis.plan.work,
  lean: STUDIES.analysis.plan.lean,
  outsearchesBook: true,
});

export const styleAt = (depth: number): Style => ({ ...STYLES.master, plan: planAt(depth) });

/** Runs a search, and gives the replies for each new report. */
function* reporting<Result>(
  steps: Generator<Report | undefined, Result, undefined>,
  replies: (report: Report) => string[],
): Task<Result> {
  let sent: Report | undefined;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (step.value && step.value !== sent) yield* replies((sent = step.value));
    yield;
  }
}

const nodeStats = ({ nodes }: Report, ms: number): string => `nodestats ${nodes} ${secondsText(ms)}`;

export function* hint(game: BoardGame, depth: number, wanted: number, elapsedMs: () => number): Task {
  const { position } = latest(game);
  if (isOver(position)) return yield `search ${PASS} ${discsText(finalMargin(position, position.turn))} 0 ${SOLVED}`;
  const count = canMove(position) ? wanted : 1;
  let told = '';
  const replies = (report: Report): string[] => {
    // The search's result mostly repeats its last report.
    const found = JSON.stringify(report);
    if (found === told) return [];
    told = found;
    return [...hintReplies(position, report, count), nodeStats(report, elapsedMs())];
  };
  const plan = { ...planAt(depth), within: count > 1 ? Infinity : undefined };
  yield* replies(yield* reporting(study(settle(position), plan), replies));
}

export function* go(game: BoardGame, style: Style, seed: number, elapsedMs: () => number): Task {
  const choice = latest(game);
  const { position } = choice;
  if (!canMove(position)) return yield `=== ${PASS}`;
  const clock = game.clocks[position.turn];
  const limit = clock && { ms: timeForMove(emptyCount(position), clock.leftMs), elapsedMs };
  let valued: Report['moves'] | undefined =
    style.kind === 'trained' && style.openings === 'book' ? bookMoves(position) : undefined;
  const square = yield* reporting(chooseMove(choice, style, seed, limit), (found) => {
    const report = tellReport(position, STUDIES.analysis.plan, found);
    valued = report.moves;
    return [...hintReplies(position, report, 1), nodeStats(report, elapsedMs())];
  });
  const score = valued?.find((move) => move.square === square)?.score;
  yield `=== ${squareName(square)}/${score === undefined ? '' : discsText(score)}/${secondsText(elapsedMs())}`;
}

const forBlack = ({ turn }: Position, score: number): number => (turn === 'black' ? score : -score);

/** Values every position of the game for Black, from the last to the first. */
export function* analyze({ history }: BoardGame, depth: number): Task {
  const plan = { ...planAt(depth), work: MASTER.work };
  const positions = history.map(({ position }) => settle(position));
  let made = history.length - 1;
  /** Before a pass, the value is the same as after it. */
  function* tell(score: number): Task {
    do yield `analysis ${made--} ${discsText(score)}`;
    while (made >= 0 && history[made].last === history[made + 1].last);
  }
  const end = positions[made];
  if (isOver(end)) yield* tell(finalMargin(end, 'black'));
  else yield* tell(forBlack(end, (yield* reporting(study(end, plan), () => [])).moves[0].score));
  const placements = history
    .slice(1)
    .flatMap(({ last }, index) =>
      last === history[index].last ? [] : [{ before: positions[index], square: last!.square }],
    );
  let told = 0;
  for (const findings of reviewMoves(placements, () => plan)) {
    for (; told < findings.length; told++) yield* tell(forBlack(positions[made], findings[told].bestScore));
    yield;
  }
}
