import { isFinished, type Game } from '../game/game.ts';
import { lineKey } from '../game/line.ts';
import { Connection } from './connection.ts';
import {
  STATE_FORMAT,
  type AsideReason,
  type Rows,
  type SlotName,
  type StateRow,
  type Table,
  type Transaction,
} from './schema.ts';
import { displacedBy, EMPTY_STATE, readSlot, SLOT_RULES, SLOTS, type State } from './slots.ts';

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');

/** A row on its way to the database. Without `row` it is a deletion. */
export interface Unsaved<Name extends Table = Table> {
  readonly table: Name;
  readonly id: string;
  readonly row?: Rows[Name];
  /** Set for the rows that record how this game ended. */
  readonly ending?: Game;
}

interface Agreed<T = unknown> {
  readonly revision: string;
  readonly value: T;
}

/**
 * Memory comes first and the database follows, so play never depends on a write. One step, `sync`, reconciles the
 * two after anything: a change here, a change in another tab, a failed write or a wiped database.
 */
export class Mirror {
  readonly state: State = { ...EMPTY_STATE };
  readonly connection: Connection;
  isSaving = true;
  /** Why a row was last set aside, until the player has been told. */
  setAside?: AsideReason;
  unsaved: readonly Unsaved[] = [];
  /** For each slot, what memory and the database last agreed on. */
  private readonly agreed = new Map<SlotName, Agreed>();
  private readonly channel?: BroadcastChannel;
  private running: Promise<void> = Promise.resolve();
  private queued?: Promise<void>;

  constructor(
    name: string,
    private readonly onChange: () => void,
  ) {
    this.connection = new Connection(name, () => void this.sync());
    if (typeof BroadcastChannel === 'undefined') return;
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = () => void this.sync();
  }

  queue(change: Unsaved): void {
    this.unsaved = [...this.unsaved.filter(({ table, id }) => table !== change.table || id !== change.id), change];
  }

  /** Resolves when everything changed so far has been written, or has failed to be. It never rejects. */
  sync(): Promise<void> {
    return (this.queued ??= this.running.then(() => {
      this.queued = undefined;
      return (this.running = this.reconcile());
    }));
  }

  private async reconcile(): Promise<void> {
    const [ours, unsaved] = [{ ...this.state }, this.unsaved];
    const hasNews = unsaved.length > 0 || SLOTS.some((slot) => this.hasChanged(slot, ours));
    try {
      const { agreed, setAside } = await this.connection.write(async (transaction) => {
        const outcome = { agreed: new Map<SlotName, Agreed>(), setAside: undefined as AsideReason | undefined };
        for (const slot of SLOTS) await this.reconcileSlot(transaction, slot, ours, outcome);
        const games = [outcome.agreed.get('game'), outcome.agreed.get('practice')].map(
          (slot) => slot?.value as Game | undefined,
        );
        for (const change of unsaved) await writeRow(transaction, change, games);
        return outcome;
      });
      this.unsaved = this.unsaved.filter((change) => !unsaved.includes(change));
      for (const [slot, now] of agreed) this.adopt(slot, now, ours);
      this.setAside ??= setAside;
      this.isSaving = true;
      if (hasNews) this.channel?.postMessage(0);
    } catch {
      this.isSaving = false;
    }
    this.onChange();
  }

  private hasChanged(slot: SlotName, ours: State): boolean {
    return ours[slot] !== (this.agreed.get(slot)?.value ?? EMPTY_STATE[slot]);
  }

  private async reconcileSlot<Name extends SlotName>(
    transaction: Transaction,
    slot: Name,
    ours: State,
    outcome: { agreed: Map<SlotName, Agreed>; setAside?: AsideReason },
  ): Promise<void> {
    const state = transaction.objectStore('state');
    const base = this.agreed.get(slot) as Agreed<NonNullable<State[Name]>> | undefined;
    const row = await state.get(slot);
    const found = row === undefined ? undefined : readSlot(slot, row);
    let value = ours[slot];
    if (found && 'unreadable' in found) {
      outcome.setAside = found.unreadable;
      await transaction
        .objectStore('aside')
        .add({ id: newId(), at: Date.now(), slot, reason: found.unreadable, found: row });
      await state.delete(slot);
    } else if (found && (!value || !this.hasChanged(slot, ours))) {
      return void outcome.agreed.set(slot, found.revision === base?.revision ? base : found);
    } else if (found && value && found.revision !== base?.revision) {
      const rivals: unknown[] = [found.value, value];
      value = SLOT_RULES[slot].merge(found.value, value, base?.value);
      if (slot === 'game' || slot === 'practice') await keepDisplaced(transaction, value as Game, rivals as Game[]);
    }
    if (value === EMPTY_STATE[slot]) return;
    const written: StateRow = { format: STATE_FORMAT, revision: newId(), value };
    await state.put(written, slot);
    outcome.agreed.set(slot, written);
  }

  /** Takes over the database's value, unless memory moved on while the transaction ran. */
  private adopt<Name extends SlotName>(slot: Name, now: Agreed, before: State): void {
    if (this.state[slot] === before[slot]) this.state[slot] = now.value as State[Name];
    // Keeping the old revision makes the next round merge the two.
    else if (now.value !== before[slot]) return;
    this.agreed.set(slot, now);
  }
}

/** A game that loses its place goes to My games, unfinished. */
export async function keepDisplaced(transaction: Transaction, winner: Game, rivals: readonly Game[]): Promise<void> {
  const games = transaction.objectStore('games');
  for (const game of displacedBy(winner, rivals)) {
    if ((await games.getKey(game.id)) === undefined) await games.put({ ...game, at: Date.now() });
  }
}

async function writeRow(
  transaction: Transaction,
  change: Unsaved,
  games: readonly (Game | undefined)[],
): Promise<void> {
  const { table, id, row, ending } = change;
  const store = transaction.objectStore(table);
  // If another tab's line prevailed and has its own ending, that ending stands.
  const isOverruled = games.some(
    (game) => game?.id === id && ending && lineKey(game) !== lineKey(ending) && isFinished(game),
  );
  if (isOverruled && (await store.getKey(id)) !== undefined) return;
  await (row ? store.put(row) : store.delete(id));
}
