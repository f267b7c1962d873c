import { ROOT } from '../../rules/frames.ts';
import { emptyCount, legalMoves, loadFrame, type Position } from '../../rules/position.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { DISC, INFINITE } from '../frame.ts';
import { bestLine } from './best-line.ts';
import { resetHistory } from './history.ts';
import { NO_PRUNING, pruning } from './midgame.ts';
import type { Report } from './report.ts';
import { Root, type Sliced } from './root.ts';
import { LAST_SOLVE_START, thriftyBudget, thriftyStretch } from './thrift.ts';
import { ENDGAME, resetTable, store } from './transposition-table.ts';

export interface Plan {
  /** The deepest midgame search, in moves. */
  readonly depth: number;
  /** With this many empty squares or fewer, the position is solved whatever it costs. */
  readonly solveFrom: number;
  /** Given a budget, the search goes on into the solver if it can, and stops when the work is spent. */
  readonly work?: number;
  /** Tenths of a standard deviation that ProbCut must clear, so more prunes less. Without it nothing is pruned. */
  readonly selectivity?: number;
  /** Also values moves this many discs below the best, or fewer; Infinity values them all. */
  readonly within?: number;
  /** Also values this move. */
  readonly include?: Square;
  /** Looks at these moves alone. */
  readonly only?: readonly Square[];
  /** Searches to the end whatever the depth, but stops short of certainty, at these selectivities in turn. */
  readonly solveAt?: readonly number[];
  /** After its first solve, it spends less the more the game is decided. */
  readonly isThrifty?: boolean;
  /** In percent: a selective solve takes a lead to be this much larger than the evaluation says. */
  readonly stretch?: number;
  /** In discs: below the root, a move that improves on a line by this much or less is passed over. */
  readonly tolerance?: number;
  /** Goes on from what the search before left in the table. */
  readonly keepsTable?: boolean;
  /** Whether reports carry the best line beyond its first move. */
  readonly line?: boolean;
  /** Decides between equal moves. */
  readonly seed?: number;
}

/** Yields the best report so far at every pause, the same object until there is a better one. */
export type Thinking = Generator<Report | undefined, Report, undefined>;

/** A midgame search, or with a selectivity, a search to the end. */
interface Stage {
  readonly depth: number;
  readonly selectivity?: number;
}

/** A midgame search that stops this close to the end costs as much as a selective solve. */
const SOLVER_REACH = 10;
/** Each selective solve leaves a closer guess and better moves for the next. */
const SELECTIVITIES = [8, 16, 24];
const SELECTIVE_FROM = 16;
/** Before a smaller solve that is sure to finish, one quick selective solve is enough. */
const ALL_SELECTIVITIES_FROM = 22;
const ONLY_SELECTIVITY = 12;
/** A stage that starts with more of the budget spent than this would hardly ever finish its first move. */
const LAST_START = 0.55;
const SMALL_TABLE_BITS = 12;

function stagesOf(plan: Plan, empties: number): Stage[] {
  const mustSolve = empties <= plan.solveFrom;
  const solves = mustSolve || plan.solveAt !== undefined || (plan.work !== undefined && plan.depth >= empties);
  const last = Math.min(plan.depth, solves ? Math.max(1, empties - SOLVER_REACH) : empties);
  const stages: Stage[] = [];
  for (let depth = last; depth > 0; depth -= depth > 12 ? 1 : 2) stages.unshift({ depth });
  if (!solves) return stages;
  if (!mustSolve && plan.solveAt)
    return [...stages, ...plan.solveAt.map((selectivity) => ({ depth: empties, selectivity }))];
  const selectivities =
    empties < SELECTIVE_FROM ? [] : mustSolve && empties < ALL_SELECTIVITIES_FROM ? [ONLY_SELECTIVITY] : SELECTIVITIES;
  return [...stages, ...[...selectivities, NO_PRUNING].map((selectivity) => ({ depth: empties, selectivity }))];
}

/** A table no larger than the search can fill is more often in the cache. */
function tableBitsFor(plan: Plan, empties: number): number {
  if (empties <= plan.solveFrom) return Math.max(SMALL_TABLE_BITS, empties - 3);
  return plan.work === undefined && plan.depth <= 6 ? SMALL_TABLE_BITS : Infinity;
}

interface RootMove {
  readonly square: Square;
  value: number;
  /** False while `value` is only an upper bound. */
  known: boolean;
}

/**
 * Iterative deepening. The side on turn must have a move. Only one search can be under way at a time.
 * On a clock, `timeUsed` gives the share of the move's time that has gone. It ends even a solve.
 */
export function* deepen(position: Position, plan: Plan, timeUsed = (): number => 0): Thinking {
  const empties = emptyCount(position);
  if (!plan.keepsTable) {
    resetTable(tableBitsFor(plan, empties));
    resetHistory();
  }
  const root = new Root(position);
  let budget = empties <= plan.solveFrom ? Infinity : (plan.work ?? Infinity);
  const hasSpent = (share: number): boolean => root.effort.work > share * budget || timeUsed() > share;
  const slack = plan.within === undefined ? 0 : plan.within * DISC + 1;
  const moves: RootMove[] = shuffled(plan.only ?? legalMoves(position), seededRandom(plan.seed ?? 0)).map((square) => ({
    square,
    value: 0,
    known: false,
  }));
  let report: Report | undefined;
  let stage = 0;

  const publish = (valued: readonly RootMove[], depth: number, exact: boolean): Report => ({
    moves: valued
      .filter(
        ({ square, value, known }) =>
          known && (value > valued[0].value - slack || square === plan.include || square === valued[0].square),
      )
      .map(({ square, value }) => ({ square, score: value / DISC })),
    line: plan.line
      ? bestLine(position, valued[0].square, exact ? valued[0].value / DISC : undefined)
      : [valued[0].square],
    depth,
    stage,
    exact,
    nodes: root.effort.nodes,
  });

  function* run({ depth, selectivity }: Stage): Sliced<void> {
    let best = -INFINITE;
    for (const move of [...moves]) {
      const floor = move.square === plan.include ? -INFINITE : Math.max(-INFINITE, best - slack);
      move.value = yield* selectivity === undefined
        ? root.searchMove(move.square, depth, floor, move.value)
        : root.solveMove(move.square, selectivity, floor, move.value);
      move.known = move.value > floor;
      // A new best move is worth having even if the stage is never finished.
      if (move.value > best && best > -INFINITE && plan.within === undefined && plan.include === undefined) {
        report = publish([move], depth, false);
      }
      best = Math.max(best, move.value);
    }
    moves.sort((a, b) => b.value - a.value || Number(b.known) - Number(a.known));
    report = publish(moves, depth, selectivity === NO_PRUNING);
    if (selectivity === undefined || !plan.keepsTable || plan.only) return;
    // A review comes to the move before this one next, and this is that move's value.
    const margin = best / DISC;
    store(loadFrame(ROOT, position), ENDGAME, selectivity, empties, margin - 1, margin + 1, margin, moves[0].square);
  }

  for (const next of stagesOf(plan, empties)) {
    if (report && hasSpent(LAST_START)) break;
    // The solver's own shortcuts only order moves, so they may prune whatever the plan says.
    pruning.selectivity = plan.selectivity ?? (empties <= plan.solveFrom ? SELECTIVITIES[0] : NO_PRUNING);
    const { stretch = 0 } = plan;
    pruning.percent = 100 + (plan.isThrifty && report ? thriftyStretch(stretch, report) : stretch);
    pruning.tolerance = (plan.tolerance ?? 0) * DISC;
    for (const steps = run(next); !steps.next().done;) {
      if (report && hasSpent(1)) return { ...report, nodes: root.effort.nodes };
      yield report;
    }
    yield report;
    stage++;
    if (plan.isThrifty && next.selectivity !== undefined && budget < Infinity) {
      budget = thriftyBudget(plan.work!, report!);
      if (hasSpent(LAST_SOLVE_START)) break;
    }
  }
  return report!;
}

/** Runs a search to its end without pausing. */
export function finish<T>(steps: Generator<unknown, T, undefined>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
