import type { Repertoire } from '../../learning/repertoire.ts';
import { legalMoves, play, type Position } from '../../rules/position.ts';
import { pickWeighted, type Random } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { symmetricKey } from '../../rules/symmetry.ts';

/** The tournament games that went on with this move, or with one that mirrors it. */
export type CountGames = (position: Position, square: Square) => number;

/**
 * The next move of a drill that the player is not asked for. A reply is as frequent as in tournaments, and may leave the
 * player's lines if `mayLeave` says so, or if they end here. That shows what to prepare next.
 */
export function chooseReply(
  repertoire: Repertoire,
  position: Position,
  countGames: CountGames,
  random: Random,
  mayLeave: (square: Square) => boolean,
): Square | undefined {
  const prepared = repertoire.movesAt(position);
  const isOpponent = position.turn !== repertoire.side;
  const isOffered = (square: Square): boolean =>
    prepared.includes(square) || (countGames(position, square) > 0 && (prepared.length === 0 || mayLeave(square)));
  // Of moves that mirror each other, the player is used to the one that they entered.
  const entered = prepared.filter((square) => repertoire.wasEntered(play(position, square)));
  const own = entered.length > 0 ? entered : prepared;
  const moves = isOpponent ? legalMoves(position).filter(isOffered) : own;
  if (moves.length === 0) return undefined;
  const reach = (square: Square): string => symmetricKey(play(position, square));
  const reached = moves.map(reach);
  const copies = (square: Square): number => reached.filter((key) => key === reach(square)).length;
  // A prepared reply that nobody is known to play counts as one game.
  return pickWeighted(moves, (square) => Math.max(1, countGames(position, square)) / copies(square), random);
}
