import { isOver, type Side } from '../rules/position.ts';
import { replay, type Line, type Turn } from './line.ts';

/**
 * The moves that the other side has made since the player's last: several, if the player had to pass.
 * Between two people, the player is whoever is to move. The first `given` moves were dealt, and are nobody's.
 */
export function recentTurns(line: Line, you: Side | 'both', given = 0): readonly Turn[] {
  const turns = replay(line).slice(given);
  const last = turns.at(-1);
  if (!last) return [];
  const isOwn = you === 'both' ? last.after.turn === last.side && !isOver(last.after) : last.side === you;
  return isOwn ? [] : turns.slice(turns.findLastIndex(({ side }) => side !== last.side) + 1);
}
