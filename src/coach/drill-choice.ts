import type { Side } from '../rules/position.ts';
import { gradeMove, thrownAway } from './grades.ts';
import { byTeaching, findFaults, findHabit, isShowable, type ExplainedMove } from './habits.ts';
import type { JudgedMove } from './summary.ts';

const MOST_DRILLS = 3;

/** Undefined for a move that is not bad enough for a drill, or where hardly anybody finds a better one. */
export function drillKind(move: JudgedMove): 'slipped-win' | 'blunder' | undefined {
  if (move.findability?.isWithinReach === false) return undefined;
  if (thrownAway(move) === 'win') return 'slipped-win';
  return gradeMove(move, move.empties) === 'blunder' ? 'blunder' : undefined;
}

/**
 * A side's mistakes in a game that are worth drilling: the best to learn from for each idea. Those that `isDrill`
 * already are among them, and so a second review of the game does not bring a second set.
 */
export function chooseDrills(
  moves: readonly ExplainedMove[],
  side: Side,
  isDrill = (_: ExplainedMove): boolean => false,
): ExplainedMove[] {
  const faults = findFaults(moves, side);
  const isSameIdea = (a: ExplainedMove, b: ExplainedMove): boolean =>
    a.finding.line[0] === b.finding.line[0] ||
    faults.some((fault) => fault.moves.includes(a) && fault.moves.includes(b)) ||
    // One drill whose reason takes calculation to see is enough.
    (!isShowable(a) && !isShowable(b)) ||
    (findHabit(a) !== undefined && findHabit(a) === findHabit(b));
  const candidates = faults.flatMap((fault) => fault.moves.filter(drillKind)).sort(byTeaching);
  const chosen = candidates.filter(isDrill);
  for (const move of candidates)
    if (chosen.length < MOST_DRILLS && !chosen.some((other) => isSameIdea(move, other))) chosen.push(move);
  return chosen;
}
