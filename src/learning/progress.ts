/** Every field is a set that only grows, so two copies always merge. An optional one is left out while it is empty. */
export interface Progress {
  /** Finished lesson steps, such as `corners/2`. */
  readonly lessons: readonly string[];
  /** The ids of solved puzzles. */
  readonly puzzles: readonly string[];
  /** The days whose daily puzzle was solved. */
  readonly days: readonly number[];
  /** What the player is shown only once, on whichever device. */
  readonly seen: readonly string[];
  /** First tries at puzzles, as `tries.ts` writes them. */
  readonly tries?: readonly string[];
  /** The days on which Today was finished. */
  readonly sessions?: readonly number[];
  /** Finished exercises of the counting trainer. */
  readonly counts?: readonly string[];
  /** The ids of lost wins that were then finished against Ben. */
  readonly finishes?: readonly string[];
  /** What the player has reached on the path, as `chapters.ts` writes it. */
  readonly milestones?: readonly string[];
  /** Steps of the path that were skipped in Today, as `skips.ts` writes them. */
  readonly skips?: readonly string[];
  /** Every star that was put on a move, as `repertoire.ts` writes them, and those of them that were taken away. */
  readonly stars?: readonly string[];
  readonly unstarred?: readonly string[];
}

export const NO_PROGRESS: Progress = { lessons: [], puzzles: [], days: [], seen: [] };

const SETS = [
  'lessons',
  'puzzles',
  'days',
  'seen',
  'tries',
  'sessions',
  'counts',
  'finishes',
  'milestones',
  'skips',
  'stars',
  'unstarred',
] as const;

export function withProgress(known: Progress, more: Partial<Progress>): Progress {
  const grown = SETS.filter((set) => more[set]?.length).map((set) => [
    set,
    [...new Set([...(known[set] ?? []), ...more[set]!])],
  ]);
  return { ...known, ...(Object.fromEntries(grown) as Partial<Progress>) };
}
