import { seededRandom, shuffled } from '../rules/random.ts';
import type { Progress } from './progress.ts';

const DAY_MS = 86_400_000;
/** Changing this changes everybody's daily puzzle. */
const ORDER_SEED = 64;

/** The clocks of the world differ by 26 hours, so two places can be this many dates apart. */
export const WIDEST_ZONE_GAP = 2;

/** Days since 1970 by the local calendar date, so a day of 23 or 25 hours is still one day. */
export const localDay = (now: Date): number => Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;

const orders = new Map<number, readonly number[]>();

/** Which of `count` puzzles belongs to a day. Any `count` days in a row use each puzzle once. */
export function dailyIndex(day: number, count: number): number {
  if (!orders.has(count)) orders.set(count, shuffled([...Array(count).keys()], seededRandom(ORDER_SEED)));
  return orders.get(count)![((day % count) + count) % count];
}

/**
 * The solved days since two in a row were last missed. Today is not missed yet. It is derived afresh, so a wrong clock
 * leaves no damage once it is corrected.
 */
export function countStreak(solvedDays: readonly number[], today: number): number {
  const solved = new Set(solvedDays);
  let length = Number(solved.has(today));
  // A traveller may have solved the puzzles of the next dates in another time zone.
  for (let day = today + 1; day <= today + WIDEST_ZONE_GAP && solved.has(day); day++) length++;
  for (let day = today - 1; solved.has(day) || solved.has(day - 1); day--) length += Number(solved.has(day));
  return length;
}

/** The days that count for the streak: those with a finished session or a solved daily puzzle. */
export const streakDays = ({ days, sessions = [] }: Progress): number[] => [...new Set([...days, ...sessions])];

export const streakOf = (progress: Progress, today: number): number => countStreak(streakDays(progress), today);

/** Noon of a local day. */
export const dayToDate = (day: number): Date => new Date(1970, 0, 1 + day, 12);

/** The seven days round a day. `firstWeekday` is 1 for Monday, and 7 for Sunday. */
export function weekAround(day: number, firstWeekday: number): number[] {
  const first = day - ((dayToDate(day).getDay() - firstWeekday + 7) % 7);
  return Array.from({ length: 7 }, (_, index) => first + index);
}
