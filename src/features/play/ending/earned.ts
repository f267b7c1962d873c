import type { LessonId } from '../../../learning/lessons.ts';
import { LADDER, type Level } from '../../../game/level.ts';
import { inOrder, isLoss, isWin, type Result } from '../../../player/result.ts';
import { computeStatistics } from '../../../player/statistics.ts';
import { LANDMARKS, strengthHistory } from '../../../player/strength.ts';

export type Earned =
  | { kind: 'first-win' | 'first-unaided' | 'helped' }
  | { kind: 'best' | 'streak'; count: number }
  | { kind: 'strength'; from: number; to: number };

export type NextStep =
  | { kind: 'level-up' | 'before-medium' | 'closer'; level: Level }
  | { kind: 'lesson'; lesson: LessonId | 'pending' }
  | { kind: 'puzzle' };

/** A win by this many discs, with no help, is clear. So are this many such wins in a row by any margin. */
const CLEAR_MARGIN = 20;
const CLEAR_RUN = 2;
/** A loss by no more discs than this was a good match. */
export const CLOSE_MARGIN = 8;

/** A level's results in order, ending with this game's. Empty if the game is not in the record. */
export function resultsUpTo(id: string, atLevel: readonly Result[]): Result[] {
  const results = inOrder(atLevel);
  return results.slice(0, results.findIndex((result) => result.id === id) + 1);
}

const runOf = (results: readonly Result[], holds: (result: Result) => boolean): number =>
  results.length - 1 - results.findLastIndex((result) => !holds(result));

/** What the last of a level's results brought, the most telling first. */
export function earnedBy(results: readonly Result[]): Earned[] {
  const last = results.at(-1);
  if (!last) return [];
  const earned: Earned[] = [];
  if (last.level === 'match') {
    const [from, to] = strengthHistory(results).slice(-2);
    earned.push(isWin(last) && last.assisted ? { kind: 'helped' } : { kind: 'strength', from, to });
  }
  if (!isWin(last)) return earned;
  const before = computeStatistics(results.slice(0, -1));
  if (before.wins === 0) return [...earned, { kind: 'first-win' }];
  if (before.unaidedWins === 0 && !last.assisted) earned.push({ kind: 'first-unaided' });
  if (last.own > before.bestDiscs) earned.push({ kind: 'best', count: last.own });
  const count = runOf(results, isWin);
  return count > 1 ? [...earned, { kind: 'streak', count }] : earned;
}

/** The one thing to do next, given a level's results and the lesson that follows from the last game. */
export function nextStepAfter(results: readonly Result[], lesson?: LessonId | 'pending'): NextStep {
  const last = results.at(-1);
  if (!last) return { kind: 'puzzle' };
  const { level, own, other } = last;
  const learn: NextStep | undefined = lesson && { kind: 'lesson', lesson };
  if (isLoss(last)) {
    // Match me has nothing gentler than Beginner. Elsewhere the two take turns through a run of losses.
    const isLessonsTurn = runOf(results, isLoss) % 2 === 0;
    if (level === 'match' || level === 'beginner' || other - own <= CLOSE_MARGIN) return learn ?? { kind: 'puzzle' };
    return (isLessonsTurn && learn) || { kind: 'closer', level: 'match' };
  }
  const unaidedRun = runOf(results, (result) => isWin(result) && !result.assisted);
  const isClear = unaidedRun >= CLEAR_RUN || (unaidedRun > 0 && own - other >= CLEAR_MARGIN);
  if (level === 'match') {
    const [from, to] = strengthHistory(results).slice(-2);
    const reached = LADDER.findLast((named) => named !== 'easy' && from < LANDMARKS[named]! && LANDMARKS[named]! <= to);
    if (reached) return { kind: 'level-up', level: reached };
  }
  if (level === 'master' || (isClear && level === 'match')) return { kind: 'puzzle' };
  if (!isClear || level === 'match' || level === 'custom') return learn ?? { kind: 'puzzle' };
  // Medium is far above Easy, and Match me covers the ground between.
  if (level === 'easy') return { kind: 'before-medium', level: 'match' };
  return { kind: 'level-up', level: LADDER[LADDER.indexOf(level) + 1] };
}
