import type { Repertoire } from '../../learning/repertoire.ts';
import { legalMoves, play, type Position } from '../../rules/position.ts';
import { pickWeighted, type Random } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { symmetricKey } from '../../rules/symmetry.ts';

/** The tournament games that went on with this move, or with one that mirrors it. */
export type CountGames = (position: Position, square: Square) => number;

/**
 * The next move of a drill that the player is not asked for: one that stays in their lines, as often as people play
 * it. Where the lines end it is any reply that people play, which shows what to prepare next.
 */
export function chooseReply(
  repertoire: Repertoire,
  position: Position,
  countGames: CountGames,
  random: Random,
): Square | undefined {
  const prepared = repertoire.movesAt(position);
  const isBeyond = prepared.length === 0 && position.turn !== repertoire.side;
  const moves = isBeyond ? legalMoves(position).filter((square) => countGames(position, square) > 0) : prepared;
  if (moves.length === 0) return undefined;
  const reach = (square: Square): string => symmetricKey(play(position, square));
  const reached = moves.map(reach);
  const copies = (square: Square): number => reached.filter((key) => key === reach(square)).length;
  // A prepared reply that nobody is known to play counts as one game.
  return pickWeighted(moves, (square) => Math.max(1, countGames(position, square)) / copies(square), random);
}
