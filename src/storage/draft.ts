import { dequal } from 'dequal/lite';
import type { KeptGame } from '../game/game.ts';
import { withProgress } from '../learning/progress.ts';
import { ROW_CHECKS } from './checks.ts';
import type { Transaction, Write } from './database.ts';
import { mergeCopies, type Copies } from './merge.ts';
import { GAME_SLOTS, newId, type QuarantineReason, type GameSlot } from './schema.ts';
import { EMPTY_STATE, type State } from './slots.ts';
import { EMPTY_ROWS, readStateRow, rowAt, STATE_KEYS, toRows } from './state-rows.ts';

/** A game's rows in My games and in the record. */
export type GameRows = Omit<Copies, 'board'>;
export const NO_GAME_ROWS: GameRows = { kept: [] };

export const checkedRows = (games: readonly unknown[], result: unknown): GameRows => ({
  kept: games.filter(ROW_CHECKS.games),
  result: ROW_CHECKS.results(result) ? result : undefined,
});

/** The writes that turn one set of a game's rows into another. */
export function writesBetween(before: GameRows, { kept, result }: GameRows): Write[] {
  const old = new Map(before.kept.map((row) => [row.id, row]));
  const writes: Write[] = [];
  for (const row of kept) {
    if (!dequal(row, old.get(row.id))) writes.push({ store: 'games', key: row.id, row });
    old.delete(row.id);
  }
  for (const key of old.keys()) writes.push({ store: 'games', key });
  if (result && result !== before.result) writes.push({ store: 'results', key: result.id, row: result });
  return writes;
}

/** The part of the database that some changes touch, read within one transaction and changed in memory. */
export class Draft {
  state = EMPTY_STATE;
  /** Why a row of `state` had to be set aside, if one had. */
  quarantined?: QuarantineReason;
  private stored = EMPTY_ROWS;
  private readonly games = new Map<string, { readonly stored: GameRows; now: GameRows }>();
  /** The rows of records that have changed. A deleted one is undefined. */
  private readonly records = new Map<string, KeptGame | undefined>();
  private readonly others: Write[] = [];

  private constructor(readonly transaction: Transaction) {}

  /** What the database has lost is taken from `remembered`, and so is written again. */
  static async open(transaction: Transaction, remembered: State): Promise<Draft> {
    const draft = new Draft(transaction);
    const rows = await Promise.all(STATE_KEYS.map((slot) => transaction.get('state', slot)));
    const found: Record<string, unknown> = {};
    for (const [index, slot] of STATE_KEYS.entries()) {
      if (rows[index] === undefined) continue;
      const read = readStateRow(slot, rows[index]);
      if ('value' in read) found[slot] = read.value;
      else {
        const row = { id: newId(), at: Date.now(), slot, reason: read.unreadable, found: rows[index] };
        draft.others.push({ store: 'aside', key: row.id, row }, { store: 'state', key: slot });
        draft.quarantined = read.unreadable;
      }
    }
    draft.stored = { ...EMPTY_ROWS, ...found };
    const { learning, ...state } = { ...toRows(remembered), ...found };
    draft.state = { ...state, progress: withProgress({ ...state.progress, ...learning }, remembered.progress) };
    return draft;
  }

  holds = (id: string): boolean => this.games.has(id);
  slotOf = (id: string): GameSlot | undefined => GAME_SLOTS.find((slot) => this.state[slot]?.id === id);

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  add(write: Write): void {
    this.others.push(write);
  }

  async copiesOf(id: string): Promise<Copies> {
    if (!this.games.has(id)) {
      const { get, getAll } = this.transaction;
      const [first, others, result] = await Promise.all([
        get('games', id),
        getAll('games', `${id}~`),
        get('results', id),
      ]);
      const stored = checkedRows([first, ...others], result);
      this.games.set(id, { stored, now: stored });
    }
    const slot = this.slotOf(id);
    return { ...this.games.get(id)!.now, board: slot && this.state[slot] };
  }

  async merge(id: string, arriving: GameRows): Promise<void> {
    const { board, ...rows } = mergeCopies(await this.copiesOf(id), arriving);
    const slot = this.slotOf(id);
    this.games.get(id)!.now = rows;
    if (slot) this.update({ [slot]: board });
  }

  async keepOnly(id: string, isKept: (game: KeptGame) => boolean): Promise<void> {
    const { kept, result } = await this.copiesOf(id);
    this.games.get(id)!.now = { kept: kept.filter(isKept), result };
  }

  /** The row of a record, unchecked. */
  async recordRow(id: string): Promise<unknown> {
    return this.records.has(id) ? this.records.get(id) : this.transaction.get('games', id);
  }

  setRecordRow(id: string, row: KeptGame | undefined): void {
    this.records.set(id, row);
  }

  /** Writes the changed records now, for work that reads and writes many straight in the database. */
  async writeRecords(): Promise<void> {
    await Promise.all(this.recordWrites.map(this.transaction.write));
    this.records.clear();
  }

  private get recordWrites(): Write[] {
    return [...this.records].map(([key, row]) => ({ store: 'games', key, row }));
  }

  get writes(): Write[] {
    const rows = toRows(this.state);
    const keys = STATE_KEYS.filter((key) => !dequal(rows[key], this.stored[key]));
    return [
      ...this.others,
      ...this.recordWrites,
      ...[...this.games.values()].flatMap(({ stored, now }) => writesBetween(stored, now)),
      ...keys.map((key): Write => ({ store: 'state', key, row: rowAt(key, rows) })),
    ];
  }
}
