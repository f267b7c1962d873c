import type { Game } from '../../../game/game.ts';
import { localDay } from '../../../learning/daily.ts';
import type { LessonId } from '../../../learning/lessons.ts';
import type { Result } from '../../../player/result.ts';
import { unlessAborted, type PortsWith } from '../../../screen/mode.ts';
import type * as Lesson from './lesson.ts';

export type LoadLesson = () => Promise<typeof Lesson>;

export interface EndingFacts {
  /** Whether the game ended before the player's eyes. */
  readonly isFresh: boolean;
  /** The local day on which it ended. */
  readonly day: number;
  /** The record at its level. */
  readonly results: readonly Result[];
  /** The lesson that follows from the game, if any does. It waits for the game's review. */
  readonly lesson?: LessonId | 'pending';
}

/** What follows the end of a game. */
export class Ending {
  facts?: EndingFacts;
  /** The review outlasts the game's time on the board, and so is not the mode's one task. */
  private readonly reviewing = new AbortController();

  constructor(
    private readonly ports: PortsWith<'store' | 'timer'>,
    private readonly loadCoach: LoadLesson,
  ) {}

  async read(game: Game, how: { isFresh: boolean; wasPlayedHere: boolean }, signal: AbortSignal): Promise<void> {
    const { store, timer, page } = this.ports;
    const reads = Promise.all([store.resultsAt(game.level), store.keptGame(game.id, game)]);
    const [{ rows: results }, kept] = await unlessAborted(signal, reads);
    // A game that was deleted from My games, or that Redo has brought to its end again, counts as today's.
    const day = localDay(!kept || how.wasPlayedHere ? timer.now() : new Date(kept.at));
    this.facts = { isFresh: how.isFresh, day, results, lesson: 'pending' };
    void this.awaitLesson(game, this.facts);
    if (how.isFresh) page.suggestInstalling();
  }

  clear(): void {
    this.facts = undefined;
  }

  stop(): void {
    this.reviewing.abort();
  }

  /** Only a game that has just ended is searched. Without the coach's file there is no lesson, and no harm done. */
  private async awaitLesson(game: Game, facts: EndingFacts): Promise<void> {
    const { signal } = this.reviewing;
    const coach = await this.loadCoach().catch(() => undefined);
    const lesson = await coach?.findLesson(this.ports, game, facts.isFresh ? signal : undefined);
    if (signal.aborted || this.facts !== facts) return;
    this.facts = { ...facts, lesson };
    this.ports.page.render();
  }
}
