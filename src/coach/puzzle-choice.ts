import { WIDEST_ZONE_GAP } from '../learning/daily.ts';
import type { Progress } from '../learning/progress.ts';
import { allPuzzles, dailyPuzzles, type Puzzle } from '../learning/puzzles.ts';
import { easiestFirst } from '../learning/ratings.ts';
import { firstTries, tryKey } from '../learning/tries.ts';
import { legalMoves, play } from '../rules/position.ts';
import { pick, seededRandom, type Random } from '../rules/random.ts';
import { isCorner } from '../rules/square.ts';
import { findMidgame, midgamePuzzles } from './midgame-puzzles.ts';
import type { Topic } from './topics.ts';

/** An endgame or a midgame, as far as choosing and rating it go. */
export interface RatedPuzzle {
  readonly kind: 'endgame' | 'midgame';
  readonly id: string;
  readonly rating: number;
  readonly topic: Topic;
}

/** A player solves three in four of the puzzles that are rated this far below them. */
const BELOW = 400 * Math.log10(3);
/** A puzzle fits if it is this near to the aim. Where none is, it fits if it is nearly as near as the nearest. */
const REACH = 100;
const NEARLY = 25;
/** The daily puzzles of this many days are kept back. */
const DAYS_AHEAD = 365;
/** A topic rests for this many puzzles, if another fits. */
const REST = 2;
/** Once the fresh puzzles are this far above the aim, this share is old ones that fit, if there are this many of those. */
const TOO_HARD = 150;
const OLD_SHARE = 2 / 3;
const ENOUGH_OLD = 30;
const MOST_OLD = 100;
/** This many first puzzles keep to what the lesson on corners has just taught. */
const FIRST_PUZZLES = 20;

export const ratedEndgame = ({ id, rating, theme }: Puzzle): RatedPuzzle => ({
  kind: 'endgame',
  id,
  rating,
  topic: theme === 'force-pass' || theme === 'odd-region' ? 'last-move' : 'counting',
});

let rated: readonly (RatedPuzzle & { readonly key: string })[] | undefined;

export const ratedPuzzles = (): NonNullable<typeof rated> =>
  (rated ??= [
    ...allPuzzles().map(ratedEndgame),
    ...midgamePuzzles().map(({ id, rating, topic }) => ({ kind: 'midgame' as const, id, rating, topic })),
  ].map((puzzle) => ({ ...puzzle, key: tryKey(puzzle.id) })));

export interface PuzzleWish {
  readonly progress: Progress;
  /** The player's puzzle rating. */
  readonly rating: number;
  /** Without any, all topics are mixed. */
  readonly topics?: readonly string[];
  readonly count: number;
  readonly seed: number;
  /** Says which daily puzzles are still to come. */
  readonly today: number;
  /** The ids of puzzles that must not be chosen. */
  readonly except?: readonly string[];
}

/** Those that pass the test, or all if none does. */
function prefer<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

/** Whether it is a midgame in which the opponent can take a corner after the answer. */
function leavesCorner({ kind, id }: RatedPuzzle): boolean {
  if (kind !== 'midgame') return false;
  const { position, line } = findMidgame(id)!;
  return legalMoves(play(position, line[0]), 'white').some(isCorner);
}

function fitting(puzzles: readonly RatedPuzzle[], aim: number): RatedPuzzle[] {
  const gapOf = ({ rating }: RatedPuzzle): number => Math.abs(rating - aim);
  const reach = Math.max(REACH, Math.min(...puzzles.map(gapOf)) + NEARLY);
  return puzzles.filter((puzzle) => gapOf(puzzle) <= reach);
}

/** Fresh puzzles never stop coming, since only they can move the rating. */
function freshOrOld(
  fresh: readonly RatedPuzzle[],
  old: readonly RatedPuzzle[],
  aim: number,
  random: Random,
): RatedPuzzle[] {
  if (fresh.length === 0) return fitting(old, aim);
  const near = fitting(fresh, aim);
  if (near.some(({ rating }) => rating <= aim + TOO_HARD)) return near;
  const again = old.filter(({ rating }) => rating <= aim + REACH);
  return again.length >= ENOUGH_OLD && random() < OLD_SHARE ? easiestFirst(again).slice(-MOST_OLD) : near;
}

/** Each topic has the same chance, however many puzzles it has. */
function pickByTopic(puzzles: readonly RatedPuzzle[], recent: readonly unknown[], random: Random): RatedPuzzle {
  const topics = [...new Set(puzzles.map(({ topic }) => topic))];
  const topic = pick(
    prefer(topics, (each) => !recent.includes(each)),
    random,
  );
  return pick(
    puzzles.filter((puzzle) => puzzle.topic === topic),
    random,
  );
}

/**
 * Different puzzles that the player should solve about three times in four. One comes again only when no fresh one
 * fits. There are fewer than `count` only if the topics have too few.
 */
export function choosePuzzles({
  progress,
  rating,
  topics = [],
  count,
  seed,
  today,
  except = [],
}: PuzzleWish): RatedPuzzle[] {
  const random = seededRandom(seed);
  const tries = firstTries(progress);
  const tried = new Set(tries.map(({ key }) => key));
  const solved = new Set(progress.puzzles);
  const isFresh = ({ id, key }: { id: string; key: string }): boolean => !solved.has(id) && !tried.has(key);
  const dailies = dailyPuzzles(today, DAYS_AHEAD).map(({ id }) => id);
  const keptBack = new Set(dailies);
  const barred = new Set([...except, ...dailies.slice(0, 1 + WIDEST_ZONE_GAP)]);
  const offered = ratedPuzzles().filter(({ topic }) => topics.length === 0 || topics.includes(topic));
  const chosen: RatedPuzzle[] = [];
  while (chosen.length < count) {
    const left = offered.filter(({ id }) => !barred.has(id));
    if (left.length === 0) break;
    const near = freshOrOld(
      left.filter(isFresh),
      left.filter((each) => !isFresh(each)),
      rating - BELOW,
      random,
    );
    const unspoilt = prefer(near, ({ id }) => !keptBack.has(id));
    const plain = tries.length < FIRST_PUZZLES ? prefer(unspoilt, (each) => !leavesCorner(each)) : unspoilt;
    const recent = [...tries.slice(-REST), ...chosen].slice(-REST).map(({ topic }) => topic);
    const puzzle = pickByTopic(plain, recent, random);
    barred.add(puzzle.id);
    chosen.push(puzzle);
  }
  return chosen;
}
