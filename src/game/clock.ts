// A clock holds no timer: what it shows is worked out from the game and from timestamps.
import type { Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { isHuman, withMove, type Game } from './game.ts';
import { endPosition, replay } from './line.ts';

/** A running clock is read every second. After a longer gap than this the device has slept, and nobody is charged. */
export const LONGEST_GAP_MS = 3000;

/** The time to charge between two readings. Their sum is the time since the first, however unevenly they come. */
export const timeBetween = (from: number, to: number): number =>
  to > from && to - from <= LONGEST_GAP_MS ? to - from : 0;

/** The times of a side's moves on the board. Dealt moves and passes are nobody's. */
const timesOf = (game: Game, side: Side): number[] =>
  replay(game).flatMap((turn, index) => (turn.side === side && index >= game.given ? [game.times?.[index] ?? 0] : []));

const timeOnMoves = (game: Game, side: Side): number => timesOf(game, side).reduce((sum, ms) => sum + ms, 0);

/** A person's includes the moves that were undone. Ben's does not, since it is not he who undoes them. */
export const timeUsed = (game: Game, side: Side): number => Math.max(game.used?.[side] ?? 0, timeOnMoves(game, side));

/** A move that is undone keeps its increment, and the one in its place earns none. */
const timeAdded = (game: Game, side: Side): number =>
  Math.max(game.added?.[side] ?? 0, timesOf(game, side).length * game.timeControl!.incrementMs);

/** In a game with a time control. */
export const timeLeft = (game: Game, side: Side, used = timeUsed(game, side)): number =>
  game.forfeit?.reason === 'time' && game.forfeit.loser === side
    ? 0
    : Math.max(0, game.timeControl!.baseMs + timeAdded(game, side) - used);

/** Both counts only grow, so copies of a game agree on the larger, and no time is charged twice. */
export function withTimeOf<T extends Game>(game: T, other: Pick<Game, 'used' | 'added'>): T {
  for (const count of ['used', 'added'] as const)
    for (const side of ['black', 'white'] as const) {
      const ms = other[count]?.[side] ?? 0;
      if (ms > (game[count]?.[side] ?? 0) && isHuman(game, side))
        game = { ...game, [count]: { ...game[count], [side]: ms } };
    }
  return game;
}

/** A move by the side on turn, which has `used` this much in the whole game. */
export function withTimedMove(game: Game, square: Square, used: number): Game {
  const next = withMove(game, square);
  if (!game.timeControl) return next;
  const { turn } = endPosition(game);
  const times = [...game.moves.map((_, index) => game.times?.[index] ?? 0), used - timeOnMoves(game, turn)];
  return withTimeOf({ ...next, times }, { used: { [turn]: used }, added: { [turn]: timeAdded(next, turn) } });
}
