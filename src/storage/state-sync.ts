import { applyChange, stateAfter, type Change } from './changes.ts';
import { NO_ROWS, StorageError, withWrites, type Database, type Transaction, type Write } from './database.ts';
import { Draft, NO_GAME_ROWS } from './draft.ts';
import { reclaimGames } from './reclaim.ts';
import type { QuarantineReason, RowStore } from './schema.ts';
import { EMPTY_STATE, type State } from './slots.ts';

/** `storage` if the browser's is full or off, and `fault` if the error is ours. */
type SaveFailure = 'storage' | 'fault';

/** What a read found. If the database could not be read, that is only what has yet to be saved. */
export type Found<T> = T & { readonly isWhole: boolean };

function reportFailure(error: unknown): SaveFailure {
  if (error instanceof StorageError) return 'storage';
  console.error('Stored data could not be handled.', error);
  return 'fault';
}

/**
 * Memory comes first and the database follows, so play never depends on a write. One step, `sync`, reconciles the
 * two after anything: a change here, a change in another tab, a failed write or a wiped database.
 */
export class StateSync {
  state: State = EMPTY_STATE;
  unsaved: readonly Change[] = [];
  /** Set from a failed save until the next one succeeds. */
  failure?: SaveFailure;
  /** Why a row was last set aside, until the player has been told. */
  quarantined?: QuarantineReason;
  private saved: State = EMPTY_STATE;
  private running: Promise<unknown> = Promise.resolve();
  private queued?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly onChange: () => void,
  ) {
    database.onChange = () => void this.sync();
  }

  change(change: Change): Promise<void> {
    this.unsaved = [...this.unsaved, change];
    this.state = stateAfter(this.state, change);
    return this.sync();
  }

  /** Resolves when everything changed so far has been written, or has failed to be. */
  sync(): Promise<void> {
    return (this.queued ??= this.inTurn(async () => {
      this.queued = undefined;
      await this.save(async () => {}).catch((error: unknown) => {
        if (!this.failure && error instanceof StorageError) console.warn(error, error.cause);
        this.failure = reportFailure(error);
      });
    }).then(this.onChange));
  }

  /** Saves, and does `work` on what the database then holds, in the same transaction. Undefined if storage refuses. */
  write<T>(work: (draft: Draft) => Promise<T>): Promise<T | undefined> {
    return this.inTurn(() => this.save(work))
      .catch((error: unknown) => (error instanceof StorageError ? undefined : Promise.reject(error)))
      .finally(this.onChange);
  }

  /**
   * Deletes in a transaction of its own, which succeeds when storage is too full to save. `revise` then takes the same
   * things out of the unsaved changes. Resolves to whether it was done.
   */
  async delete(
    work: (transaction: Transaction) => Promise<unknown>,
    revise: (unsaved: readonly Change[]) => readonly Change[],
  ): Promise<boolean> {
    try {
      await this.inTurn(async () => {
        await this.database.run('readwrite', work);
        this.unsaved = revise(this.unsaved);
      });
    } catch (error) {
      reportFailure(error);
      return false;
    }
    this.database.tellOthers();
    await this.sync();
    return true;
  }

  /** `work` is also given what saving would write, to lay over the rows that it reads. */
  read<T>(work: (transaction: Transaction, writes: readonly Write[], state: State) => Promise<T>): Promise<Found<T>> {
    const run = async (transaction: Transaction): Promise<T> => {
      const draft = await this.openDraft(transaction, this.unsaved);
      return work(transaction, draft.writes, draft.state);
    };
    return this.inTurn(async () => {
      try {
        return { ...(await this.database.run('readonly', run)), isWhole: true };
      } catch (error) {
        reportFailure(error);
        return { ...(await run(NO_ROWS)), isWhole: false };
      }
    });
  }

  /** The rows of a store, unchecked. With `prefix`, only stored rows whose keys start so, but still all unsaved ones. */
  rows(store: RowStore, prefix?: string): Promise<Found<{ rows: readonly unknown[] }>> {
    return this.read(async ({ getAll }, writes) => ({ rows: withWrites(store, await getAll(store, prefix), writes) }));
  }

  /** One row, unchecked. */
  async row(store: RowStore, key: string): Promise<unknown> {
    const { row } = await this.read(async ({ get }, writes) => {
      const unsaved = writes.findLast((write) => write.store === store && write.key === key);
      return unsaved ?? { row: await get(store, key) };
    });
    return row;
  }

  /** One at a time, so that no task sees a change both saved and unsaved. */
  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.running.then(task);
    this.running = done.catch(() => {});
    return done;
  }

  private async openDraft(transaction: Transaction, changes: readonly Change[]): Promise<Draft> {
    const [draft, aside] = await Promise.all([Draft.open(transaction, this.saved), transaction.getAll('aside')]);
    await reclaimGames(draft, aside);
    for (const change of changes) await applyChange(draft, change);
    // The first release did not mark a game that was played on after its ending.
    const { game } = draft.state;
    if (game && this.saved === EMPTY_STATE) await draft.merge(game.id, NO_GAME_ROWS);
    return draft;
  }

  private async save<T>(work: (draft: Draft) => Promise<T>): Promise<T> {
    const changes = this.unsaved;
    const { draft, outcome, hasNews } = await this.database.run('readwrite', async (transaction) => {
      const draft = await this.openDraft(transaction, changes);
      const outcome = await work(draft);
      const { writes } = draft;
      await Promise.all(writes.map(transaction.write));
      return { draft, outcome, hasNews: writes.length > 0 || outcome !== undefined };
    });
    this.unsaved = this.unsaved.slice(changes.length);
    this.saved = draft.state;
    this.state = this.unsaved.reduce(stateAfter, draft.state);
    this.quarantined ??= draft.quarantined;
    this.failure = undefined;
    if (hasNews) this.database.tellOthers();
    return outcome;
  }
}
