import { LEVELS, type Level } from '../../game/level.ts';
import { localDay, streakOf } from '../../learning/daily.ts';
import { puzzleRating, type PuzzleRating } from '../../learning/puzzle-rating.ts';
import { inOrder, isCounted, isWin, type Result } from '../../player/result.ts';
import { computeStatistics, type Statistics } from '../../player/statistics.ts';
import { strengthHistory } from '../../player/strength.ts';
import { Mode, unlessAborted } from '../../screen/mode.ts';
import { findLostWins, type LostWin } from '../../study/reviews/lost-wins.ts';
import { isComparable, recentReviews } from '../../study/reviews/recent.ts';
import { FEWEST_GAMES, findInsights, type Insights } from './insights.ts';

export interface StatisticsIntent {
  readonly type: 'reset';
}

export interface LevelFacts {
  readonly level: Level;
  readonly statistics: Statistics;
  /** Among the picked strengths, the highest that was beaten. */
  readonly strongest?: number;
}

export interface StatisticsFacts {
  /** Empty until the results have been read. */
  readonly levels: readonly LevelFacts[];
  /** The player's strength after each game that showed it. */
  readonly strengths: readonly number[];
  /** The player's discs at the end of each game that was played out, in order. */
  readonly discs: readonly number[];
  readonly isWhole: boolean;
  readonly rating: PuzzleRating;
  /** In days. */
  readonly streak: number;
  /** How many wins that slipped away are still to be finished. */
  readonly lostWins: number;
  readonly insights?: Insights;
  /** Set if there are too few games for those: how many more it takes. */
  readonly gamesLacking?: number;
  readonly hasReviewFailed?: boolean;
  /** Set while recent games are being reviewed for those. */
  readonly reviewing?: { readonly done: number; readonly total: number };
  /** The outcome of the latest reset. */
  readonly wasReset?: boolean;
}

function summarise(level: Level, record: readonly Result[]): LevelFacts {
  const results = record.filter((result) => result.level === level);
  const beaten = level === 'custom' ? results.filter(isWin).map(({ strength = 0 }) => strength) : [];
  const strongest = beaten.length > 0 ? Math.max(...new Set(beaten)) : undefined;
  return { level, statistics: computeStatistics(results), strongest };
}

export class StatisticsMode extends Mode<StatisticsFacts, StatisticsIntent, 'store' | 'timer'> {
  private read: Omit<StatisticsFacts, 'rating' | 'streak' | 'lostWins'> = {
    levels: [],
    strengths: [],
    discs: [],
    isWhole: true,
  };
  private studied: Pick<StatisticsFacts, 'insights' | 'gamesLacking' | 'reviewing'> = {};
  private lostWins: readonly LostWin[] = [];
  private wasReset?: boolean;

  facts(): StatisticsFacts {
    const hasReviewFailed = this.trouble !== undefined && this.trouble !== 'downloading';
    const { progress } = this.ports.store.state;
    const streak = streakOf(progress, localDay(this.ports.timer.now()));
    return {
      ...this.read,
      ...this.studied,
      rating: puzzleRating(progress),
      streak,
      lostWins: this.lostWins.filter(({ id }) => !progress.finishes?.includes(id)).length,
      hasReviewFailed,
      wasReset: this.wasReset,
    };
  }

  override refresh(): void {
    this.run(async (signal) => {
      const { rows, isWhole } = await unlessAborted(signal, this.ports.store.all('results'));
      this.read = {
        levels: LEVELS.map((level) => summarise(level, rows)),
        strengths: strengthHistory(rows).slice(1),
        discs: inOrder(rows.filter(isCounted)).map(({ own }) => own),
        isWhole,
      };
      this.ports.page.render();
      if (rows.length > 0) await this.study(signal);
    });
  }

  /** Reviews those of the recent games that have no review yet, the latest first. */
  private async study(signal: AbortSignal): Promise<void> {
    const { page } = this.ports;
    const reviews = await unlessAborted(signal, recentReviews(this.ports, undefined, isComparable));
    const total = reviews.length;
    this.lostWins = findLostWins(reviews);
    if (total < FEWEST_GAMES) {
      this.studied = { gamesLacking: FEWEST_GAMES - total };
      return;
    }
    for (const review of page.isHidden() ? [] : [...reviews].reverse()) {
      if (review.isWhole) continue;
      const whole = reviews.filter(({ isWhole }) => isWhole);
      this.studied = { insights: findInsights(whole), reviewing: { done: whole.length, total } };
      page.render();
      await review.complete(signal).finally(() => (this.studied = { insights: this.studied.insights }));
    }
    this.lostWins = findLostWins(reviews);
    this.studied = { insights: findInsights(reviews.filter(({ isWhole }) => isWhole)) };
  }

  override handle(): void {
    void this.ports.store.resetRecord().then((wasReset) => {
      this.wasReset = wasReset;
      this.ports.page.render();
    });
  }
}
