import type { KeptGame } from '../../game/game.ts';
import { ROW_CHECKS } from '../../storage/checks.ts';
import { isWaiting } from './order.ts';

const idOf = (row: unknown): string => (row as KeptGame).id;

export const hasAnnotations = ({ entry }: KeptGame): boolean => Boolean(entry?.note || entry?.also || entry?.comments);

/** The selected games that hold work of the player's, which is easily overlooked on another page. */
export interface AtStake {
  readonly unfinished: number;
  readonly annotated: number;
}

/** The games that are ticked. The rows that it is given are unchecked. */
export class Selection {
  ids = new Set<string>();

  toggle(id: string): void {
    if (!this.ids.delete(id)) this.ids.add(id);
  }

  addAll(rows: readonly unknown[]): void {
    for (const row of rows) this.ids.add(idOf(row));
  }

  /** What a filter hides is let go, so that nothing is deleted unseen. */
  limitTo(rows: readonly unknown[]): void {
    this.ids = new Set(rows.map(idOf).filter((id) => this.ids.has(id)));
  }

  atStakeAmong(rows: readonly unknown[]): AtStake {
    const games = (rows as KeptGame[]).filter(({ id }) => this.ids.has(id));
    return {
      unfinished: games.filter(isWaiting).length,
      annotated: games.filter(hasAnnotations).length,
    };
  }

  /** The games as they are selected now. A damaged row is never deleted, since a later release may read it. */
  *readableAmong(rows: readonly unknown[]): Generator<undefined, KeptGame[]> {
    const games: KeptGame[] = [];
    for (const row of rows.filter((one) => this.ids.has(idOf(one)))) {
      if (ROW_CHECKS.games(row)) games.push(row);
      yield;
    }
    return games;
  }
}
