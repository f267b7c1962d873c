import { opposite, play, stableDiscs, type Position } from '../rules/position.ts';
import { isCorner, type Square } from '../rules/square.ts';
import { effectsOf, emptyCornerBeside, type Effects } from './effects.ts';

/** How a played move compares with a better one. `squares` shows it on the board before the move. */
export type Fault = { readonly squares: readonly Square[] } & (
  | { kind: 'missed-finish' }
  | { kind: 'missed-corner' }
  | { kind: 'gave-corner'; corner: Square }
  | { kind: 'beside-corner'; corner: Square }
  | { kind: 'missed-pass' }
  | { kind: 'missed-safe-discs' }
  | { kind: 'gave-safe-discs'; reply: Square }
  | { kind: 'few-moves'; left: number; instead: number }
  | { kind: 'more-replies'; left: number; instead: number }
  | { kind: 'exposed'; left: number; instead: number }
  | { kind: 'deep' }
);

/** Smaller differences than these explain nothing. */
const SAFE_DISCS_GAP = 3;
const MOVES_GAP = 2;
const EXPOSED_GAP = 2;

/** The reply that leaves the other side the most safe discs. */
function safestReply(position: Position, { after, replies }: Effects): { reply: Square; safe: number } {
  return replies
    .map((reply) => ({ reply, safe: stableDiscs(play(after, reply), opposite(position.turn)).length }))
    .reduce((most, next) => (next.safe > most.safe ? next : most), {
      reply: -1,
      safe: stableDiscs(after, opposite(position.turn)).length,
    });
}

export function faultOf(position: Position, playedSquare: Square, betterSquare: Square): Fault {
  const [played, better] = [effectsOf(position, playedSquare), effectsOf(position, betterSquare)];
  if (better.winsAtOnce && !played.winsAtOnce) return { kind: 'missed-finish', squares: [] };
  if (isCorner(betterSquare) && !isCorner(playedSquare)) return { kind: 'missed-corner', squares: [] };

  const given = played.cornersGiven.find((corner) => !better.cornersGiven.includes(corner));
  if (given !== undefined) return { kind: 'gave-corner', corner: given, squares: [given] };

  const corner = emptyCornerBeside(position, playedSquare);
  if (corner !== undefined && emptyCornerBeside(position, betterSquare) === undefined) {
    return { kind: 'beside-corner', corner, squares: [corner] };
  }
  if (better.forcesPass && !played.forcesPass) return { kind: 'missed-pass', squares: [] };
  if (better.newlySafe.length >= played.newlySafe.length + SAFE_DISCS_GAP) {
    return { kind: 'missed-safe-discs', squares: better.newlySafe };
  }
  const { reply, safe } = safestReply(position, played);
  if (reply >= 0 && safe >= safestReply(position, better).safe + SAFE_DISCS_GAP) {
    return { kind: 'gave-safe-discs', reply, squares: [reply] };
  }
  if (played.replies.length > 0 && better.options >= played.options + MOVES_GAP) {
    return { kind: 'few-moves', left: played.options, instead: better.options, squares: [] };
  }
  if (better.replies.length > 0 && played.replies.length >= better.replies.length + MOVES_GAP) {
    const squares = played.replies.filter((square) => !better.replies.includes(square));
    return { kind: 'more-replies', left: played.replies.length, instead: better.replies.length, squares };
  }
  if (played.exposed.length >= better.exposed.length + EXPOSED_GAP) {
    const squares = played.exposed.filter((square) => !better.exposed.includes(square));
    return { kind: 'exposed', left: played.exposed.length, instead: better.exposed.length, squares };
  }
  return { kind: 'deep', squares: [] };
}
