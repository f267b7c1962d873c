import type { ChapterState } from '../../learning/chapters.ts';

/** A lesson and the game each weigh as much as this many puzzles. */
const WEIGHT = 3;

/** How much of a chapter is done, from 0 to 1. */
export function shareDone({ chapter, lessonsLeft, puzzles, counts, isWon }: ChapterState): number {
  const { length: lessons } = chapter.lessons;
  const done = WEIGHT * (lessons - lessonsLeft.length + Number(isWon)) + puzzles + counts;
  return done / (WEIGHT * (lessons + 1) + chapter.puzzles + chapter.counts);
}
