import type { StoreName } from './schema.ts';

/** Without `row` it is a deletion. */
export interface Write {
  readonly store: StoreName;
  readonly key: string;
  readonly row?: object;
}

/** The rows of a store as they will be once `writes` are made. */
export function withWrites(store: StoreName, stored: readonly unknown[], writes: readonly Write[]): unknown[] {
  const changed = new Map(writes.filter((write) => write.store === store).map(({ key, row }) => [key, row]));
  const unchanged = stored.filter((row) => !changed.has((row as { id: string }).id));
  return [...unchanged, ...[...changed.values()].filter(Boolean)];
}

/** Rows come back as they were found, unchecked. */
export interface Transaction {
  get(store: StoreName, key: string): Promise<unknown>;
  /** The rows whose keys start with `prefix`, or all of them. */
  getAll(store: StoreName, prefix?: string): Promise<unknown[]>;
  count(store: StoreName): Promise<number>;
  write(write: Write): Promise<void>;
  clear(store: StoreName): Promise<void>;
}

/** What storage needs of IndexedDB. Tests keep one in memory. */
export interface Database {
  /** Called when another tab has written, or the connection has been lost. */
  onChange: () => void;
  tellOthers(): void;
  /** All or nothing. `work` may be run twice, and must await nothing but its transaction. */
  run<T>(mode: 'readonly' | 'readwrite', work: (transaction: Transaction) => Promise<T>): Promise<T>;
}

/** The browser's storage is full, off or lost. Any other error is a fault of ours. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    super('Storage is not working', { cause });
  }
}

/** Stands in for a database that cannot be read. */
export const NO_ROWS: Transaction = {
  get: async () => undefined,
  getAll: async () => [],
  count: async () => 0,
  write: async () => {},
  clear: async () => {},
};
