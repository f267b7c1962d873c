import { chapterStates, isAtLeast, type ChapterState } from '../../../learning/chapters.ts';
import type { LessonId } from '../../../learning/lessons.ts';
import type { Progress } from '../../../learning/progress.ts';
import { inOrder, isLoss, isWin, type Result } from '../../../player/result.ts';
import { computeStatistics, lastRun } from '../../../player/statistics.ts';
import { isOutclassed, offerAfter, type Offer } from '../../../player/steps.ts';
import { strengthHistory } from '../../../player/strength.ts';

export type Earned =
  | { kind: 'first-win' | 'first-unaided' | 'helped' }
  | { kind: 'first-win-at'; strength: number }
  | { kind: 'best' | 'streak'; count: number }
  | { kind: 'strength'; from: number; to: number };

export type NextStep =
  Offer | { kind: 'closer'; level: 'match' } | { kind: 'lesson'; lesson: LessonId | 'pending' } | { kind: 'path' };

/** A loss by no more discs than this was a good match. */
export const CLOSE_MARGIN = 8;

/** The record in order, ending with this game's result. Empty if the game is not in the record. */
export function resultsUpTo(id: string, record: readonly Result[]): Result[] {
  const results = inOrder(record);
  return results.slice(0, results.findIndex((result) => result.id === id) + 1);
}

/** What is new about a win, after the `earlier` games at its level. At a picked strength, a weaker Ben's do not count. */
function findFirsts({ level, strength = 0, own, assisted, forfeit }: Result, earlier: readonly Result[]): Earned[] {
  const isPicked = level === 'custom';
  const before = computeStatistics(earlier.filter((result) => !isPicked || (result.strength ?? 0) >= strength));
  if (before.wins === 0) return [isPicked ? { kind: 'first-win-at', strength } : { kind: 'first-win' }];
  const firsts: Earned[] = before.unaidedWins === 0 && !assisted ? [{ kind: 'first-unaided' }] : [];
  return own > before.bestDiscs && !isPicked && !forfeit ? [...firsts, { kind: 'best', count: own }] : firsts;
}

/** What the last result of the record brought, the most telling first. */
export function earnedBy(results: readonly Result[]): Earned[] {
  const last = results.at(-1);
  if (!last) return [];
  const earned: Earned[] = [];
  if (last.level === 'match') {
    const [from, to] = strengthHistory(results).slice(-2);
    earned.push(isWin(last) && last.assisted ? { kind: 'helped' } : { kind: 'strength', from, to });
  }
  if (!isWin(last)) return earned;
  const atLevel = results.filter(({ level }) => level === last.level);
  earned.push(...findFirsts(last, atLevel.slice(0, -1)));
  const count = lastRun(atLevel, isWin);
  return count > 1 ? [...earned, { kind: 'streak', count }] : earned;
}

/** The furthest chapter that the record's last result has finished, and the one that is current now. */
export function findFinishedChapter(
  progress: Progress,
  results: readonly Result[],
): { finished: ChapterState; next?: ChapterState } | undefined {
  const last = results.at(-1);
  const states = chapterStates(progress, results);
  const finished = states.findLast(
    ({ status, chapter }) =>
      status === 'done' && last && results.find((result) => isWin(result) && isAtLeast(result, chapter.ben)) === last,
  );
  return finished && { finished, next: states.find(({ status }) => status === 'current') };
}

/** The one thing to do next, given the record and the lesson that follows from its last game. */
export function nextStepAfter(results: readonly Result[], lesson?: LessonId | 'pending'): NextStep {
  const last = results.at(-1);
  if (!last) return { kind: 'path' };
  const learn: NextStep | undefined = lesson && { kind: 'lesson', lesson };
  const offer = offerAfter(results);
  // A gentler Ben and a lesson take turns through a run of losses.
  const isLessonsTurn = lastRun(results, isLoss) % 2 === 1;
  if (offer) return (isLessonsTurn && learn) || offer;
  const isRout = last.forfeit !== 'time' && last.other - last.own > CLOSE_MARGIN && isOutclassed(results);
  return isRout ? { kind: 'closer', level: 'match' } : (learn ?? { kind: 'path' });
}
