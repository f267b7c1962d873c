import { findStrength } from '../../engine/people/scale.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { mean } from '../statistics.ts';
import { lastYear, readSeats, type Seat } from './seats.ts';

/** By the discs that a player averaged in the year. */
const GROUPS = [
  { name: 'weak', least: 0, most: 20 },
  { name: 'middling', least: 28, most: 36 },
  { name: 'strong', least: 40, most: 64 },
];

export interface Group {
  readonly name: string;
  readonly seats: readonly Seat[];
  /** The strength of the group's mean rating. */
  readonly strength: number;
}

/** The seats of the files' last year, in a fixed random order. The earlier years only go into the ratings. */
export async function readLastYear(files: readonly string[]): Promise<Seat[]> {
  const seats = await readSeats(files);
  const latest = lastYear(seats);
  return shuffled(
    seats.filter(({ year }) => year === latest),
    seededRandom(1),
  );
}

/** The groups that have anybody in them, with at most `count` seats each. */
export const findGroups = (all: readonly Seat[], count: number): Group[] =>
  GROUPS.flatMap(({ name, least, most }) => {
    const seats = all.filter(({ discs }) => discs >= least && discs <= most).slice(0, count);
    if (seats.length === 0) return [];
    return [{ name, seats, strength: Math.round(findStrength(mean(seats.map(({ rating }) => rating)))) }];
  });
