import { discCount, opposite, type Side } from '../rules/position.ts';
import type { Game } from './game.ts';
import type { Level } from './level.ts';
import { endOf } from './line.ts';

/** One row of the player's record. It shares its game's id, so a game can count only once. */
export interface Result {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly level: Level;
  readonly player: Side;
  /** Discs on the board: the player's, and Ben's. */
  readonly own: number;
  readonly other: number;
  readonly assisted: boolean;
}

/** A game in My games. */
export interface KeptGame extends Game {
  readonly at: number;
}

/** The row for a finished game, if it is one that counts. */
export function resultOf(game: KeptGame): Result | undefined {
  const { id, at, level, player, assisted } = game;
  if (player === 'both' || game.practice) return undefined;
  const end = endOf(game);
  return { id, at, level, player, own: discCount(end, player), other: discCount(end, opposite(player)), assisted };
}

export const inOrder = (results: readonly Result[]): Result[] => [...results].sort((a, b) => a.at - b.at);
