import { outcome, scoreFor, type Forfeit, type Score } from '../game/outcome.ts';
import type { Side } from '../rules/position.ts';
import { isForRecord, type KeptGame } from '../game/game.ts';
import { isNamed, type Level } from '../game/level.ts';
import type { Estimate } from './estimate.ts';

/** One row of the player's record. It shares its game's id, so a game can count only once. */
export interface Result {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly level: Level;
  /** Ben's strength in that game, unless the level is a named one. The first release did not keep it. */
  readonly strength?: number;
  readonly player: Side;
  /** Discs on the board: the player's, and Ben's. After a forfeit they are 64 and 0, and only tell who won. */
  readonly own: number;
  readonly other: number;
  readonly forfeit?: Forfeit['reason'];
  readonly assisted: boolean;
  /** The strength that the player's own moves showed in this game alone, if they were weighed. */
  readonly playedLike?: Estimate;
  /** Set if the game ended on another device, and the result came here in a backup. */
  readonly restored?: true;
}

/** The row for a game, if it is finished and counts. */
export function makeResult(game: KeptGame): Result | undefined {
  const ended = outcome(game);
  if (!ended || !isForRecord(game) || game.afterEnd) return undefined;
  const { id, at, level, player, assisted, strength } = game;
  const score = { ...scoreFor(ended, player), ...(game.forfeit && { forfeit: game.forfeit.reason }) };
  return { id, at, level, player, ...score, assisted, ...(!isNamed(level) && { strength }) };
}

export const isWin = ({ own, other }: Score): boolean => own > other;
export const isLoss = ({ own, other }: Score): boolean => own < other;

/** Whether `own` and `other` are discs that stood on a board. */
export const isCounted = ({ forfeit }: Result): boolean => !forfeit;

export const inOrder = (results: readonly Result[]): Result[] => [...results].sort((a, b) => a.at - b.at);
