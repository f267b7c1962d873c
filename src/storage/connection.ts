import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { StorageError, type Database, type Transaction } from './database.ts';
import { SCHEMA_VERSION, STORES, upgrade, type Schema } from './schema.ts';

/** Safari can leave a request unanswered for ever, and so can an old tab that blocks an upgrade. */
const OPEN_LIMIT_MS = 3000;

type RawTransaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

const transactionOn = (raw: RawTransaction): Transaction => ({
  get: (store, key) => raw.objectStore(store).get(key),
  getAll: (store, prefix) =>
    raw.objectStore(store).getAll(prefix === undefined ? null : IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
  count: (store) => raw.objectStore(store).count(),
  write: async ({ store, key, row }) =>
    void (await (row
      ? raw.objectStore(store).put(row, store === 'state' ? key : undefined)
      : raw.objectStore(store).delete(key))),
  clear: (store) => raw.objectStore(store).clear(),
});

/** IndexedDB, through a connection that opens again whenever it has been lost. */
export class Connection implements Database {
  onChange = (): void => {};
  private opening?: Promise<IDBPDatabase<Schema>>;
  private readonly channel?: BroadcastChannel;

  constructor(private readonly name: string) {
    if (typeof BroadcastChannel === 'undefined') return;
    // A tab of an earlier release listens on `name`. It would set aside a game that it cannot read, at every move.
    this.channel = new BroadcastChannel(`${name} changes`);
    this.channel.onmessage = () => this.onChange();
  }

  tellOthers(): void {
    this.channel?.postMessage(0);
  }

  async run<T>(
    mode: 'readonly' | 'readwrite',
    work: (transaction: Transaction) => Promise<T>,
    isRetry = false,
  ): Promise<T> {
    const opening = (this.opening ??= this.open());
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The database does not answer')), OPEN_LIMIT_MS);
    });
    const database = await Promise.race([opening, timeout])
      .catch((cause: unknown) => Promise.reject(new StorageError(cause)))
      .finally(() => clearTimeout(timer));
    let raw: RawTransaction | undefined;
    try {
      raw = database.transaction(STORES, mode as 'readwrite', { durability: 'strict' });
      const [result] = await Promise.all([work(transactionOn(raw)), raw.done]);
      return result;
    } catch (error) {
      try {
        raw?.abort();
      } catch {
        // It had already ended.
      }
      if (!(error instanceof DOMException)) throw error;
      if (isRetry) throw new StorageError(error);
      database.close();
      if (this.opening === opening) this.opening = undefined;
      return this.run(mode, work, true);
    }
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      this.opening = undefined;
      this.onChange();
    };
    const at = async (version?: number): Promise<IDBPDatabase<Schema>> => {
      const database: IDBPDatabase<Schema> = await openDB<Schema>(this.name, version, {
        upgrade,
        blocking: () => (database.close(), lose()),
        terminated: lose,
      });
      return database;
    };
    // A newer release only ever adds to the schema, so its database can be used as it is.
    const opening = at(SCHEMA_VERSION).catch((error: Error) =>
      error.name === 'VersionError' ? at() : Promise.reject(error),
    );
    opening.catch(() => (this.opening = undefined));
    return opening;
  }
}
