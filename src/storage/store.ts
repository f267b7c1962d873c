import { isFinished } from '../game/outcome.ts';
import type { Drill } from '../learning/drills.ts';
import { isUnderWay, type Game, type KeptGame } from '../game/game.ts';
import { lineKey, type Line } from '../game/line.ts';
import type { Progress } from '../learning/progress.ts';
import type { Outcome, Session } from '../learning/session.ts';
import type { Estimate } from '../player/estimate.ts';
import type { Result } from '../player/result.ts';
import type { Settings } from '../player/settings.ts';
import type { Change } from './changes.ts';
import { ROW_CHECKS, type Guard } from './checks.ts';
import { onBoard } from './merge.ts';
import { GAME_SLOTS, gameIdOf, type GameSlot, type ReviewRow, type Rows, type RowStore } from './schema.ts';
import type { State } from './slots.ts';
import type { Found, StateSync } from './state-sync.ts';

export interface RowList<Row> {
  readonly rows: readonly Row[];
  /** How many more could not be read. They stay as they are. */
  readonly damaged: number;
}

export function checked<Name extends RowStore>(store: Name, found: readonly unknown[]): RowList<Rows[Name]> {
  const isReadable: Guard<Rows[Name]> = ROW_CHECKS[store];
  const rows = found.filter(isReadable);
  return { rows, damaged: found.length - rows.length };
}

/** Everything that the player owns. No call rejects: what cannot be saved yet stays in memory, and is read from there. */
export class Store {
  constructor(
    private readonly sync: StateSync,
    private readonly now: () => number,
  ) {}

  get state(): State {
    return this.sync.state;
  }

  get isSaving(): boolean {
    return this.sync.failure === undefined;
  }

  /** Whether closing the page now would lose a game, a record, a result or progress. */
  get hasGamesToLose(): boolean {
    const matters = (change: Change): boolean =>
      'slot' in change
        ? isUnderWay(change.game) || isFinished(change.game)
        : ['progress', 'record'].includes(change.kind);
    return (
      !this.isSaving &&
      (this.sync.unsaved.some(matters) || GAME_SLOTS.some((slot) => this.state[slot] && isUnderWay(this.state[slot])))
    );
  }

  /** Saves the next state of the game on the board. Its ending goes to My games and the record in the same step. */
  saveGame(slot: GameSlot, game: Game): Promise<void> {
    return this.sync.change({ kind: 'play', slot, from: this.state[slot], game, at: this.now() });
  }

  /** Saves only the time that the game on the board has used, so it never undoes what another tab has played. */
  saveClock(game: Game): void {
    void this.sync.change({ kind: 'clock', game });
  }

  /** Puts a new game, or one from My games, on the board. A game under way there goes to My games. */
  startGame(slot: GameSlot, game: Game): Promise<void> {
    return this.sync.change({ kind: 'start', slot, game: onBoard(game), at: this.now() });
  }

  changeSettings(change: Partial<Settings>): void {
    void this.sync.change({ kind: 'settings', change, at: this.now() });
  }

  addProgress(more: Partial<Progress>): void {
    void this.sync.change({ kind: 'progress', more });
  }

  /** Leaves a session of the same day alone. */
  planSession(planned: Session): Promise<void> {
    return this.sync.change({ kind: 'session', planned });
  }

  /** Without an outcome, it opens a skipped task again. */
  settleTask(day: number, index: number, outcome?: Outcome): Promise<void> {
    return this.sync.change({ kind: 'session', day, index, outcome, at: this.now() });
  }

  /** Adds what the player's moves showed to a result in the record, unless it has that already. */
  async addPlayedLike(known: Result, playedLike: Estimate): Promise<void> {
    const result = { ...known, playedLike };
    // An estimate that failed the check would make the whole result unreadable.
    if (ROW_CHECKS.results(result)) await this.sync.change({ kind: 'weigh', result });
  }

  /** Leaves a drill alone if there is one for that position. */
  addDrill(row: Drill): void {
    void this.sync.change({ kind: 'drill', row, isNew: true });
  }

  updateDrill(row: Drill): void {
    void this.sync.change({ kind: 'drill', row, isNew: false });
  }

  saveReview(row: ReviewRow): void {
    void this.sync.change({ kind: 'review', row });
  }

  /** Resolves to whether the results are gone from the database. */
  resetRecord(): Promise<boolean> {
    return this.sync.delete(
      (transaction) => transaction.clear('results'),
      (unsaved) =>
        unsaved.map((change) =>
          change.kind === 'play' && isFinished(change.game) ? { ...change, isReset: true } : change,
        ),
    );
  }

  async review(id: string): Promise<ReviewRow | undefined> {
    const row = await this.sync.row('reviews', id);
    return ROW_CHECKS.reviews(row) ? row : undefined;
  }

  async all<Name extends RowStore>(store: Name): Promise<Found<RowList<Rows[Name]>>> {
    const { rows, isWhole } = await this.sync.rows(store);
    return { ...checked(store, rows), isWhole };
  }

  /** The row of My games that holds this line of a game. */
  async keptGame(id: string, line: Line): Promise<KeptGame | undefined> {
    const rows = (await this.sync.rows('games', gameIdOf(id))).rows.filter(ROW_CHECKS.games);
    return rows.find((row) => gameIdOf(row.id) === gameIdOf(id) && lineKey(row) === lineKey(line));
  }

  /** The player's own game with these moves, if there is one. Only a game on the board is found without its id. */
  async ownGame(id: string | undefined, line: Line): Promise<Game | undefined> {
    const playing = GAME_SLOTS.map((slot) => this.state[slot]).find((game) => game && lineKey(game) === lineKey(line));
    return (id ? await this.keptGame(id, line) : undefined) ?? playing;
  }

  /** Every row of My games as it was found. Checking one means replaying it, so a list checks those that it shows. */
  games(): Promise<Found<{ rows: readonly unknown[] }>> {
    return this.sync.rows('games');
  }
}
