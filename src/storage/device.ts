// What is about this device, and not about the player. None of it goes into a backup.
import { hasBegun } from '../game/game.ts';
import { StorageError, type Database } from './database.ts';
import { GAME_SLOTS, makeStateRow } from './schema.ts';
import type { Found, StateSync } from './state-sync.ts';

/** Something that is asked or offered once on each device. */
type DeviceFact = 'keep-data' | 'keep-data-installed' | 'install' | 'bring';

const KEY = 'device';

/** The facts, in a row of `state` that is no part of the player's state. */
export class DeviceFacts {
  private known: readonly unknown[] = [];

  constructor(private readonly database: Database) {}

  /** Whether it has yet to happen here. Without storage nothing could be remembered, so the answer is no. */
  isDue = (fact: DeviceFact): Promise<boolean> => this.look(fact, 'readonly');

  /** As `isDue`, and notes that it has happened. Of several tabs, one is told yes. */
  claim = (fact: DeviceFact): Promise<boolean> => this.look(fact, 'readwrite');

  private async look(fact: DeviceFact, mode: 'readonly' | 'readwrite'): Promise<boolean> {
    if (this.known.includes(fact)) return false;
    try {
      this.known = await this.database.run(mode, async ({ get, write }) => {
        const found = ((await get('state', KEY)) as { value?: unknown } | null | undefined)?.value;
        const facts: readonly unknown[] = Array.isArray(found) ? found : [];
        const row = makeStateRow([...facts, fact]);
        if (mode === 'readwrite' && !facts.includes(fact)) await write({ store: 'state', key: KEY, row });
        return facts;
      });
      return !this.known.includes(fact);
    } catch (error) {
      if (error instanceof StorageError) return false;
      throw error;
    }
  }
}

const WORK_STORES = ['games', 'results', 'drills'] as const;

/** Whether the player has anything here that they would miss. */
export const findWork = (sync: StateSync): Promise<Found<{ hasWork: boolean }>> =>
  sync.read(async ({ count }, writes, state) => {
    const { lessons, puzzles, days, tries = [], counts: counted = [], stars = [] } = state.progress;
    const counts = await Promise.all(WORK_STORES.map((store) => count(store)));
    const hasWork =
      counts.some((size) => size > 0) ||
      [lessons, puzzles, days, tries, counted, stars].some(({ length }) => length > 0) ||
      GAME_SLOTS.some((slot) => state[slot] && hasBegun(state[slot])) ||
      writes.some(({ store, row }) => store === 'games' && row);
    return { hasWork };
  });
