import { isUnderWay } from '../../game/game.ts';
import { currentChapter, strengthOfBen, type Ben, type ChapterState } from '../../learning/chapters.ts';
import { localDay, streakDays, streakOf } from '../../learning/daily.ts';
import { dueDrills } from '../../learning/drills.ts';
import { LESSON_IDS, stepsDone, type LessonId } from '../../learning/lessons.ts';
import type { Learner } from '../../learning/plan.ts';
import { puzzleRating } from '../../learning/puzzle-rating.ts';
import type { Session, TaskKind } from '../../learning/session.ts';
import { chanceToWin } from '../../player/odds.ts';
import { knownStrength } from '../../player/strength.ts';
import { Mode, type PortsWith } from '../../screen/mode.ts';
import { makeHref } from '../../screen/routes.ts';

/** The chapter's own game is offered once the player has this chance in it. */
const FAIR_CHANCE = 0.3;

export type Tally = { readonly solved: number; readonly tried: number };

export interface SummaryFacts {
  /** False if every task was skipped. */
  readonly isEarned: boolean;
  readonly today: number;
  /** Set once another date has begun, with a session of its own still to do. */
  readonly isPast: boolean;
  readonly streak: number;
  readonly days: readonly number[];
  /** Unset until a puzzle has been tried. `before` is unset if there was no rating yet, or the session was on another device. */
  readonly rating?: { readonly before?: number; readonly now: number };
  readonly puzzles: Tally;
  readonly counts: Tally;
  readonly mistakes: Tally & { readonly due: number };
  readonly lessons: readonly LessonId[];
  readonly chapter?: ChapterState;
  /** Unset while a game is under way, which is then the one to play. */
  readonly ben?: Ben;
}

function findBen(strength: number | undefined, current?: ChapterState): Ben {
  if (strength === undefined) return 'beginner';
  if (!current || current.isWon) return Math.round(strength);
  const { ben } = current.chapter;
  return chanceToWin(strength, strengthOfBen(ben)) >= FAIR_CHANCE ? ben : Math.round(strength);
}

/** What a session has brought. */
export class SummaryMode extends Mode<SummaryFacts, never, 'store' | 'timer'> {
  private readonly day: number;

  constructor(
    ports: PortsWith<'store' | 'timer'>,
    private readonly learner: Learner,
    /** Unset if the day was earned on another device. */
    private readonly session?: Session,
  ) {
    super(ports);
    this.day = session?.day ?? localDay(ports.timer.now());
  }

  private get isEarned(): boolean {
    return this.ports.store.state.progress.sessions?.includes(this.day) ?? false;
  }

  /** So that a reload on another day starts that day's session. */
  override start(): void {
    if (this.isEarned) this.ports.page.remember(makeHref('today'));
  }

  private tally(...kinds: TaskKind[]): Tally {
    const tried = (this.session?.tasks ?? []).filter(
      ({ kind, outcome }) => kinds.includes(kind) && (outcome === 'solved' || outcome === 'missed'),
    );
    return { solved: tried.filter(({ outcome }) => outcome === 'solved').length, tried: tried.length };
  }

  facts(): SummaryFacts {
    const { session, isEarned } = this;
    const { results, drills } = this.learner;
    const { progress, game } = this.ports.store.state;
    const today = localDay(this.ports.timer.now());
    const { rating, history } = puzzleRating(progress);
    const chapter = currentChapter(progress, results);
    // Until the first try, the rating was a guess that the player never saw.
    const isFirstRating = history[0]?.day >= this.day && history[0].before === session?.rating;
    return {
      isEarned,
      today,
      isPast: today !== this.day && !progress.sessions?.includes(today),
      streak: streakOf(progress, today),
      days: streakDays(progress),
      rating: history.length > 0 ? { before: isFirstRating ? undefined : session?.rating, now: rating } : undefined,
      puzzles: this.tally('endgame', 'midgame', 'daily'),
      counts: this.tally('count'),
      mistakes: { ...this.tally('drill'), due: dueDrills(drills, today).length },
      lessons: LESSON_IDS.filter(
        (id) => session?.tasks.some((task) => task.id === id) && !stepsDone(id, progress.lessons).includes(false),
      ),
      chapter,
      ben: game && game.player !== 'both' && isUnderWay(game) ? undefined : findBen(knownStrength(results), chapter),
    };
  }
}
