import { chanceToWin } from './odds.ts';
import { MAX_STRENGTH } from './strength.ts';

/** The whole strength against which the player's chance is nearest to this one. */
function findOpponent(strength: number, chance: number): number {
  const misses = Array.from({ length: MAX_STRENGTH + 1 }, (_, ben) => Math.abs(chanceToWin(strength, ben) - chance));
  return misses.indexOf(Math.min(...misses));
}

/** The strength that this player should beat about one time in three, as far as the scale goes. */
export const stepUp = (strength: number): number => findOpponent(strength, 1 / 3);

/** The strength that this player should beat about two times in three, as far as the scale goes. */
export const stepDown = (strength: number): number => findOpponent(strength, 2 / 3);
