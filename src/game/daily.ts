import { seededRandom, shuffled } from '../rules/random.ts';

const DAY_MS = 86_400_000;
/** Changing this changes everybody's daily puzzle. */
const ORDER_SEED = 64;
/** A streak steps over one missing date in this many days, since crossing the date line can skip one. */
const DAYS_BETWEEN_SKIPS = 7;

/** Days since 1970 by the local calendar date, so a day of 23 or 25 hours is still one day. */
export const localDay = (now: Date): number => Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;

/** Which of `count` puzzles belongs to a day. Any `count` days in a row use each puzzle once. */
export function dailyIndex(day: number, count: number): number {
  const indexes = Array.from({ length: count }, (_, index) => index);
  return shuffled(indexes, seededRandom(ORDER_SEED))[((day % count) + count) % count];
}

/** The number of solved days in the run that leads up to `last`. `last` itself may still be open. */
function runUpTo(solved: ReadonlySet<number>, last: number): number {
  let length = solved.has(last) ? 1 : 0;
  let skipped = Infinity;
  for (let day = last - 1; ; day--) {
    if (solved.has(day)) length++;
    else if (skipped - day >= DAYS_BETWEEN_SKIPS) skipped = day;
    else return length;
  }
}

/** Derived afresh from the solved days, so a wrong clock leaves no damage once it is corrected. */
export function streakOf(solvedDays: readonly number[], today: number): number {
  const solved = new Set(solvedDays);
  // A traveller may have solved tomorrow's puzzle in another time zone.
  return Math.max(runUpTo(solved, today), solved.has(today + 1) ? runUpTo(solved, today + 1) : 0);
}
