import { LADDER, type Level } from '../game/level.ts';
import { chanceToWin } from './odds.ts';
import { isLoss, isWin, type Result } from './result.ts';
import { lastRun } from './statistics.ts';
import { bensStrength, LANDMARKS, MAX_STRENGTH, strengthHistory } from './strength.ts';

/** Another Ben to play next. A `strength` goes with the level `custom`. */
export interface Offer {
  readonly kind: 'harder' | 'gentler';
  readonly level: Level;
  readonly strength?: number;
}

/** A named level is offered in place of a strength that is this near to it. */
const NEAR = 2;
/** A smaller step up could not be felt. */
const LEAST_STEP = 2;
/** After a lucky win, even the least step may leave the player a smaller chance than this. Then there is no offer. */
const LEAST_CHANCE = 1 / 4;
const LOSING_RUN = 2;

/** The whole strength against which the player's chance is nearest to this one. */
function findOpponent(strength: number, chance: number): number {
  const misses = Array.from({ length: MAX_STRENGTH + 1 }, (_, ben) => Math.abs(chanceToWin(strength, ben) - chance));
  return misses.indexOf(Math.min(...misses));
}

/** The strength that this player should beat about one time in three, as far as the scale goes. */
export const stepUp = (strength: number): number => findOpponent(strength, 1 / 3);

/** The strength that this player should beat about two times in three, as far as the scale goes. */
export const stepDown = (strength: number): number => findOpponent(strength, 2 / 3);

function makeOffer(strength: number, ben: number): Offer {
  const kind = strength > ben ? 'harder' : 'gentler';
  const isNear = (landmark = Infinity): boolean => Math.abs(landmark - strength) <= NEAR && landmark !== ben;
  const level = LADDER.find((named) => isNear(LANDMARKS[named]));
  return level ? { kind, level } : { kind, level: 'custom', strength };
}

function offerHarder(own: number, ben: number): Offer | undefined {
  const strength = Math.max(stepUp(own), ben + LEAST_STEP);
  const isFair = strength <= MAX_STRENGTH && chanceToWin(own, strength) >= LEAST_CHANCE;
  return isFair ? makeOffer(strength, ben) : undefined;
}

function offerGentler(own: number, ben: number): Offer | undefined {
  return ben < LEAST_STEP ? undefined : makeOffer(stepDown(Math.min(own, ben)), ben);
}

/** The Ben to offer after the last of these results, which are those of every level, in order. */
export function offerAfter(results: readonly Result[]): Offer | undefined {
  const last = results.at(-1)!;
  const own = strengthHistory(results).at(-1)!;
  const ben = bensStrength(last) ?? Infinity;
  const isFollowed = last.level === 'match';
  if (isWin(last) && !last.assisted) {
    if (last.level === 'expert') return { kind: 'harder', level: 'master' };
    // Match me steps up by itself, so it is left only for a named level, where there are stars to win.
    const offer = offerHarder(own, ben);
    return isFollowed && offer?.level === 'custom' ? undefined : offer;
  }
  return !isFollowed && lastRun(results, isLoss) >= LOSING_RUN ? offerGentler(own, ben) : undefined;
}

/** Whether the last game's Ben was far too strong for the player, and one who follows them would be gentler. */
export function isOutclassed(results: readonly Result[]): boolean {
  const last = results.at(-1)!;
  const ben = bensStrength(last) ?? Infinity;
  return last.level !== 'match' && ben > stepUp(stepUp(strengthHistory(results).at(-1)!));
}
