import { CHAPTERS, currentChapter, stepsLeft, type ChapterId, type Step } from '../../learning/chapters.ts';
import { localDay, streakOf } from '../../learning/daily.ts';
import { dueDrills } from '../../learning/drills.ts';
import { puzzleRating } from '../../learning/puzzle-rating.ts';
import { todayCard, type TodayCard } from '../../learning/session.ts';
import { isWin } from '../../player/result.ts';
import { knownStrength } from '../../player/strength.ts';
import type { Store } from '../../storage/store.ts';
import { readDrills } from '../../storage/read-drills.ts';

export interface MenuFacts {
  readonly session: TodayCard;
  readonly streak: number;
  /** Undefined at the end of the path. */
  readonly chapter?: { readonly id: ChapterId; readonly number: number; readonly step?: Step['kind'] };
  readonly chapters: number;
  /** Each is undefined until a puzzle or a game has shown it. */
  readonly rating?: number;
  readonly strength?: number;
  readonly wins: number;
}

/** What the menu tells from the database. It is read beforehand, so that the menu opens whole. */
export interface MenuSource {
  readonly hasResults: boolean;
  factsAt(now: Date): MenuFacts;
}

export async function readMenuSource(store: Store): Promise<MenuSource> {
  const [drills, { rows: results }] = await Promise.all([readDrills(store), store.all('results')]);
  return {
    hasResults: results.length > 0,
    factsAt(now) {
      const { progress } = store.state;
      const today = localDay(now);
      const current = currentChapter(progress, results);
      const { rating, history } = puzzleRating(progress);
      return {
        session: todayCard(store.state, now, dueDrills(drills, today).length),
        streak: streakOf(progress, today),
        chapter: current && { id: current.chapter.id, number: current.number, step: stepsLeft(current).at(0)?.kind },
        chapters: CHAPTERS.length,
        rating: history.length > 0 ? rating : undefined,
        strength: knownStrength(results),
        wins: results.filter(isWin).length,
      };
    },
  };
}
