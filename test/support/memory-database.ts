import { StorageError } from '../../src/storage/database.ts';
import { Backups } from '../../src/storage/backups.ts';
import { StateSync } from '../../src/storage/state-sync.ts';
import { Store } from '../../src/storage/store.ts';

const STORES = ['state', 'results', 'games', 'drills', 'reviews', 'aside'];
const sorted = (rows) => [...rows].sort(([a], [b]) => (a < b ? -1 : 1));

/** One device's database. Transactions run one at a time, and all or nothing. */
export class MemoryDisk {
  stores = Object.fromEntries(STORES.map((name) => [name, new Map()]));
  private running = Promise.resolve();

  rows = (store) => sorted(this.stores[store]).map(([, row]) => row);
  slot = (name) => this.stores.state.get(name)?.value;
  progress = () => ({ ...this.slot('progress'), ...this.slot('learning') });

  /** `refuses` is asked before each request, with its name and its first argument. */
  run(work, refuses) {
    const { stores } = this;
    const undo = [];
    const set = (store, key, row) => (row === undefined ? stores[store].delete(key) : stores[store].set(key, row));
    const write = ({ store, key, row }) => {
      undo.push([store, key, stores[store].get(key)]);
      set(store, key, row);
    };
    const requests = {
      get: (store, key) => stores[store].get(key),
      getAll: (store, prefix = '') =>
        sorted([...stores[store]].filter(([key]) => key.startsWith(prefix))).map(([, row]) => row),
      count: (store) => stores[store].size,
      write,
      clear: (store) => [...stores[store].keys()].forEach((key) => write({ store, key })),
    };
    const transaction = {};
    for (const [name, request] of Object.entries(requests)) {
      transaction[name] = async (...args) => {
        if (refuses(name, args[0])) throw new StorageError(`${name} is refused`);
        return request(...args);
      };
    }
    const done = this.running
      .then(() => work(transaction))
      .catch((error) => {
        for (const step of undo.reverse()) set(...step);
        throw error;
      });
    this.running = done.catch(() => {});
    return done;
  }
}

export const FULL = (name, write) => name === 'write' && write.row !== undefined;
export const BROKEN = () => true;
export const WORKING = () => false;

const atOnce = async (steps) => {
  for (let step; ;) if ((step = steps.next()).done) return step.value;
};

/** The storage of one tab. It hears nothing from other tabs until it syncs. */
export class Tab {
  refuses = WORKING;
  onChange = () => {};

  constructor(
    public disk = new MemoryDisk(),
    now = Date.now,
  ) {
    const database = { tellOthers() {}, run: (_, work) => disk.run(work, (...request) => this.refuses(...request)) };
    this.sync = new StateSync(database, () => this.onChange());
    this.store = new Store(this.sync, now);
    this.backups = new Backups(this.sync, now);
  }

  backUp = () => this.backups.save(atOnce);
  restore = (file) => this.backups.restore(file instanceof Blob ? file : new Blob([JSON.stringify(file)]), atOnce);
}
