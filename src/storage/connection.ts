import { openDB, type IDBPDatabase } from 'idb';
import { SCHEMA_VERSION, STORES, upgrade, type Schema, type Transaction } from './schema.ts';

/** Safari can leave a request unanswered for ever, and so can an old tab that blocks an upgrade. */
const OPEN_LIMIT_MS = 3000;

/** A connection to the database that opens again whenever it has been lost. */
export class Connection {
  private opening?: Promise<IDBPDatabase<Schema>>;

  constructor(
    private readonly name: string,
    private readonly onLost: () => void,
  ) {}

  read<T>(work: (transaction: Transaction<'readonly'>) => Promise<T>): Promise<T> {
    return this.run('readonly', work);
  }

  /** All or nothing. `work` may be run twice, and must await nothing but its transaction. */
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.run('readwrite', work);
  }

  private async run<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
    isRetry = false,
  ): Promise<T> {
    const opening = (this.opening ??= this.open());
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The database does not answer')), OPEN_LIMIT_MS);
    });
    const database = await Promise.race([opening, timeout]).finally(() => clearTimeout(timer));
    let transaction: Transaction<Mode> | undefined;
    try {
      transaction = database.transaction(STORES, mode, { durability: 'strict' });
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It had already ended.
      }
      if (isRetry) throw error;
      database.close();
      if (this.opening === opening) this.opening = undefined;
      return this.run(mode, work, true);
    }
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      this.opening = undefined;
      this.onLost();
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
