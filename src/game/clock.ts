import type { Side } from '../rules/position.ts';

export interface TimeControl {
  /** Each side's time for the whole game. */
  readonly baseMs: number;
  /** Added for each move that a side makes. */
  readonly incrementMs: number;
}

export type PerSide = Readonly<Record<Side, number>>;
