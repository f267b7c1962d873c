import type { Game } from '../../../game/game.ts';
import { localDay } from '../../../learning/daily.ts';
import type { LessonId } from '../../../learning/lessons.ts';
import type { Result } from '../../../player/result.ts';
import { unlessAborted, type PortsWith } from '../../../screen/mode.ts';
import type * as Lesson from './lesson.ts';
import type * as Weigh from './weigh.ts';

export type LoadLesson = () => Promise<typeof Lesson & typeof Weigh>;

/** The ending's card and the next game wait this long at most for the player's moves to be weighed. */
const WEIGH_WAIT_MS = 1000;

export interface EndingFacts {
  /** Whether the game ended before the player's eyes. */
  readonly isFresh: boolean;
  /** The local day on which it ended. */
  readonly day: number;
  /** The whole record. */
  readonly results: readonly Result[];
  /** Set while the player's moves are still being weighed, when their strength is not known yet. */
  readonly isWeighing: boolean;
  /** The lesson that follows from the game, if any does. It waits for the game's review. */
  readonly lesson?: LessonId | 'pending';
}

interface How {
  readonly isFresh: boolean;
  readonly wasPlayedHere: boolean;
}

/** What follows the end of a game. */
export class Ending {
  facts?: EndingFacts;
  /** Resolves, to true, once the last game's moves have had their say in the record, or to false if that is slow. */
  weighed = Promise.resolve(true);
  /** The review outlasts the game's time on the board, and so is not the mode's one task. */
  private readonly reviewing = new AbortController();

  constructor(
    private readonly ports: PortsWith<'store' | 'timer'>,
    private readonly loadCoach: LoadLesson,
  ) {}

  async read(game: Game, how: How, signal: AbortSignal): Promise<void> {
    const weighing = this.weigh(game);
    let completing = weighing;
    try {
      completing = this.complete(game, await this.show(game, how, weighing, signal), weighing);
    } finally {
      // Whatever the player does next, this game and any before it are to give their drills.
      void completing.then(async () => (await this.loadCoach().catch(() => undefined))?.reviewInBackground(this.ports));
    }
  }

  private async show(game: Game, how: How, weighing: Promise<void>, signal: AbortSignal): Promise<EndingFacts> {
    const { store, timer, page } = this.ports;
    const wait = new AbortController();
    const slow = timer.pause(WEIGH_WAIT_MS, wait.signal).then(() => false);
    this.weighed = Promise.race([weighing.then(() => true), slow]).finally(() => wait.abort());
    const isWeighing = !(await this.weighed);
    const reads = Promise.all([store.all('results'), store.keptGame(game.id, game)]);
    const [{ rows: results }, kept] = await unlessAborted(signal, reads);
    // A game that was deleted from My games, or that Redo has brought to its end again, counts as today's.
    const day = localDay(!kept || how.wasPlayedHere ? timer.now() : new Date(kept.at));
    this.facts = { isFresh: how.isFresh, day, results, isWeighing, lesson: 'pending' };
    if (how.isFresh) page.suggestInstalling();
    return this.facts;
  }

  clear(): void {
    this.facts = undefined;
  }

  stop(): void {
    this.reviewing.abort();
  }

  /** Whatever kept a game's moves from being weighed, they are when its ending is next shown. */
  private async weigh(game: Game): Promise<void> {
    const result = (await this.ports.store.all('results')).rows.find(({ id }) => id === game.id);
    if (!result || result.playedLike || game.afterEnd) return;
    const coach = await this.loadCoach().catch(() => undefined);
    await coach?.weighGame(this.ports, game, result);
  }

  /** Only a game that has just ended is searched for it. Without the coach's file there is no lesson, and no harm done. */
  private async complete(game: Game, shown: EndingFacts, weighing: Promise<void>): Promise<void> {
    const { signal } = this.reviewing;
    const { store, page } = this.ports;
    const add = (more: Partial<EndingFacts>): void => {
      if (signal.aborted || this.facts !== shown) return;
      this.facts = shown = { ...shown, ...more };
      page.render();
    };
    await weighing;
    if (shown.isWeighing) add({ results: (await store.all('results')).rows, isWeighing: false });
    const coach = await this.loadCoach().catch(() => undefined);
    add({ lesson: await coach?.findLesson(this.ports, game, shown.isFresh ? signal : undefined) });
  }
}
