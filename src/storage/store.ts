import { isUnderWay, type Game } from '../game/game.ts';
import type { Level } from '../game/level.ts';
import { withProgress, type Progress } from '../game/progress.ts';
import { resultOf, type KeptGame, type Result } from '../game/record.ts';
import type { Settings } from '../game/settings.ts';
import { ROW_CHECKS, type Guard } from './checks.ts';
import { Mirror, type Unsaved } from './mirror.ts';
import type { GameSlot, Rows, Table, Transaction } from './schema.ts';
import type { State } from './slots.ts';

export interface GamesPage {
  /** Newest first. */
  readonly games: readonly KeptGame[];
  readonly total: number;
  /** Rows of this page that could not be read. They stay as they are. */
  readonly damaged: number;
}

/** Everything that the player owns. No call rejects: what cannot be saved yet stays in memory, and is read from there. */
export class Store {
  readonly mirror: Mirror;

  constructor(name: string, onChange: () => void) {
    this.mirror = new Mirror(name, onChange);
  }

  get state(): Readonly<State> {
    return this.mirror.state;
  }

  saveGame(slot: GameSlot, game: Game): Promise<void> {
    this.mirror.state[slot] = game;
    return this.mirror.sync();
  }

  /** The game, its place in My games and its result are one transaction, keyed by the game's id. */
  finishGame(slot: GameSlot, game: Game, at: number): Promise<void> {
    const kept = { ...game, at };
    const result = resultOf(kept);
    this.mirror.queue({ table: 'games', id: game.id, row: kept, ending: game });
    if (result) this.mirror.queue({ table: 'results', id: game.id, row: result, ending: game });
    return this.saveGame(slot, game);
  }

  /** Puts a game that is being given up into My games, unless an ending of it is there already. */
  async keepUnfinished(game: Game | undefined, at: number): Promise<void> {
    if (game && isUnderWay(game) && !(await this.get('games', game.id))) await this.put('games', { ...game, at });
  }

  changeSettings(change: Partial<Settings>): void {
    this.mirror.state.settings = { ...this.state.settings, ...change };
    void this.mirror.sync();
  }

  addProgress(more: Partial<Progress>): void {
    this.mirror.state.progress = withProgress(this.state.progress, more);
    void this.mirror.sync();
  }

  put<Name extends Table>(table: Name, row: Rows[Name]): Promise<void> {
    this.mirror.queue({ table, id: row.id, row });
    return this.mirror.sync();
  }

  delete(table: Table, ids: readonly string[]): Promise<void> {
    const doomed = new Set(ids);
    const others = this.mirror.unsaved.filter((change) => change.table !== table || !doomed.has(change.id));
    this.mirror.unsaved = [...others, ...ids.map((id) => ({ table, id }))];
    return this.mirror.sync();
  }

  async get<Name extends Table>(table: Name, id: string): Promise<Rows[Name] | undefined> {
    const rows = await this.rows(table, async (transaction) => [await transaction.objectStore(table).get(id)]);
    return rows.find((row) => row.id === id);
  }

  all<Name extends Table>(table: Name): Promise<Rows[Name][]> {
    return this.rows(table, (transaction) => transaction.objectStore(table).getAll());
  }

  async resultsAt(level: Level): Promise<Result[]> {
    const rows = await this.rows('results', (transaction) =>
      transaction.objectStore('results').index('level').getAll(level),
    );
    return rows.filter((result) => result.level === level);
  }

  /** Reads only the page that is asked for, however many games there are. */
  async games(skip: number, count: number): Promise<GamesPage> {
    let [total, damaged] = [0, 0];
    const games = await this.rows('games', async (transaction) => {
      const index = transaction.objectStore('games').index('at');
      const page: unknown[] = [];
      total = await index.count();
      let cursor = await index.openCursor(null, 'prev');
      if (cursor && skip > 0) cursor = await cursor.advance(skip);
      for (; cursor && page.length < count; cursor = await cursor.continue()) page.push(cursor.value);
      damaged = page.filter((row) => !ROW_CHECKS.games(row)).length;
      return page;
    });
    return { games: games.sort((a, b) => b.at - a.at), total: Math.max(total, games.length), damaged };
  }

  /** The readable rows that `read` finds, with the unsaved changes laid over them. */
  private async rows<Name extends Table>(
    table: Name,
    read: (transaction: Transaction<'readonly'>) => Promise<unknown[]>,
  ): Promise<Rows[Name][]> {
    const changes = this.mirror.unsaved.filter((change): change is Unsaved<Name> => change.table === table);
    const changed = new Set(changes.map(({ id }) => id));
    const stored = await this.mirror.connection.read(read).catch((): unknown[] => []);
    const isReadable: Guard<Rows[Name]> = ROW_CHECKS[table];
    return [
      ...stored.filter(isReadable).filter(({ id }) => !changed.has(id)),
      ...changes.flatMap(({ row }) => (row ? [row] : [])),
    ];
  }
}
