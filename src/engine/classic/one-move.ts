import { flipsOf, legalMoves, type Position } from '../../rules/position.ts';
import { pick, pickWeighted, type Random } from '../../rules/random.ts';
import { cornerBeside, isCorner, type Square } from '../../rules/square.ts';

/** A corner whenever one is offered, otherwise the most flips. */
export function greedyMove(position: Position, random: Random): Square {
  const moves = legalMoves(position);
  const choices = moves.some(isCorner) ? moves.filter(isCorner) : moves;
  const most = Math.max(...choices.map((square) => flipsOf(position, square).length));
  return pick(
    choices.filter((square) => flipsOf(position, square).length === most),
    random,
  );
}

/** How strongly a novice's eye is drawn to a square, before counting flips. */
function lure(square: Square): number {
  if (isCorner(square)) return 6;
  return cornerBeside(square) === undefined ? 1 : 4;
}

/** A move's relative chance with a novice. */
export const noviceOdds = (position: Position, square: Square): number =>
  lure(square) * flipsOf(position, square).length;

/**
 * Plays like someone's first game: it likes flipping discs, heads for the corners without seeing the danger beside
 * them, and sometimes overlooks one. It never looks at the score, so it cannot ease off or throw a game.
 */
export function noviceMove(position: Position, random: Random): Square {
  return pickWeighted(legalMoves(position), (square) => noviceOdds(position, square), random);
}
