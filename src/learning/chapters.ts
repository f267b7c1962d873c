import type { Topic } from '../coach/topics.ts';
import type { NamedLevel } from '../game/level.ts';
import { isWin, type Result } from '../player/result.ts';
import { bensStrength, LANDMARKS, MAX_STRENGTH, strengthHistory } from '../player/strength.ts';
import { countsSolved } from './counts.ts';
import { stepsDone, type LessonId } from './lessons.ts';
import type { Progress } from './progress.ts';
import { puzzleRating } from './puzzle-rating.ts';
import { rateStrength } from './ratings.ts';
import { firstTries, tryKey } from './tries.ts';

export type ChapterId = 'first-moves' | 'corners' | 'moves' | 'counting' | 'edges' | 'traps';

/** A named level, or a strength. */
export type Ben = NamedLevel | number;

export interface Chapter {
  readonly id: ChapterId;
  readonly lessons: readonly LessonId[];
  /** What its puzzles are about, and how many are to be solved at the first try. */
  readonly topics: readonly Topic[];
  readonly puzzles: number;
  /** How many exercises of the counting trainer are to be finished. */
  readonly counts: number;
  readonly ben: Ben;
  /** Somebody who plays at this strength starts after the chapter. */
  readonly skippedFrom: number;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'first-moves',
    lessons: ['outflanking', 'directions', 'passing'],
    topics: [],
    puzzles: 0,
    counts: 0,
    ben: 'beginner',
    skippedFrom: 20,
  },
  {
    id: 'corners',
    lessons: ['corners', 'beside-corners', 'safe-discs', 'edge-fights'],
    topics: ['corners', 'beside-corners', 'safe-discs'],
    puzzles: 10,
    counts: 0,
    ben: 'easy',
    skippedFrom: 38,
  },
  {
    id: 'moves',
    lessons: ['fewer-discs', 'quiet-moves', 'taking-moves', 'first-moves'],
    topics: ['fewer-discs', 'quiet-moves'],
    puzzles: 10,
    counts: 0,
    ben: 40,
    skippedFrom: 55,
  },
  {
    id: 'counting',
    lessons: ['last-move', 'counting', 'own-gaps', 'using-passes'],
    topics: ['last-move', 'counting'],
    puzzles: 10,
    counts: 5,
    ben: 50,
    skippedFrom: 65,
  },
  {
    id: 'edges',
    lessons: ['tempo', 'wedges', 'unbalanced-edges'],
    topics: ['tempo', 'wedges', 'unbalanced-edges'],
    puzzles: 10,
    counts: 0,
    ben: 'medium',
    skippedFrom: 75,
  },
  {
    id: 'traps',
    lessons: ['diagonals', 'sacrifice', 'stoner-trap'],
    topics: ['diagonals', 'sacrifice'],
    puzzles: 10,
    counts: 0,
    ben: 'hard',
    skippedFrom: Infinity,
  },
];

export const findChapter = (id: string | undefined): Chapter | undefined =>
  CHAPTERS.find((chapter) => chapter.id === id);

export interface ChapterState {
  readonly chapter: Chapter;
  /** From 1. */
  readonly number: number;
  readonly status: 'done' | 'skipped' | 'current' | 'ahead';
  readonly lessonsLeft: readonly LessonId[];
  /** Neither passes what the chapter asks for. */
  readonly puzzles: number;
  readonly counts: number;
  readonly isWon: boolean;
}

export type Step = { readonly chapter: Chapter } & (
  | { readonly kind: 'lesson'; readonly lesson: LessonId }
  | { readonly kind: 'practice'; readonly topics: readonly Topic[] }
  | { readonly kind: 'counting' }
  | { readonly kind: 'game'; readonly ben: Ben }
);

/** Master is beyond the scale, and counts as its end. */
export const strengthOfBen = (ben: Ben): number => (typeof ben === 'number' ? ben : (LANDMARKS[ben] ?? MAX_STRENGTH));

/** Whether a game's Ben is this one or a stronger one. */
export function isAtLeast(game: Pick<Result, 'level' | 'strength'>, ben: Ben): boolean {
  const strength = game.level === 'master' ? MAX_STRENGTH : (bensStrength(game) ?? 0);
  return strength >= strengthOfBen(ben);
}

/** How `progress.milestones` notes what cannot always be worked out again. */
const wonKey = ({ id }: Chapter): string => `won/${id}`;
const skippedKey = ({ id }: Chapter): string => `skipped/${id}`;
const practisedPrefix = ({ id }: Chapter): string => `practised/${id}/`;

const hasReached = ({ milestones = [] }: Progress, key: string): boolean => milestones.includes(key);

/** The keys of the chapter's puzzles that were solved at the first try, or before tries were kept. */
function practised(chapter: Chapter, progress: Progress): Set<string> {
  const prefix = practisedPrefix(chapter);
  const earlier = (progress.milestones ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  const solved = firstTries(progress).filter(({ isSolved, topic }) => isSolved && chapter.topics.includes(topic!));
  return new Set([...earlier, ...solved.map(({ key }) => key)]);
}

export const practiceProgress = (chapter: Chapter, progress: Progress): { solved: number; needed: number } => ({
  solved: Math.min(practised(chapter, progress).size, chapter.puzzles),
  needed: chapter.puzzles,
});

/** A puzzle rating swings, so it counts once it has lasted this many tries. */
const HELD_TRIES = 10;
/** A puzzle says that there is something to find, and a game does not. */
const PUZZLE_ALLOWANCE = 200;

/** The best that the player has shown, on the scale of ratings. No bad day lowers it. */
function bestRating(progress: Progress, results: readonly Result[]): number {
  const ratings = puzzleRating(progress).history.map(({ rating }) => rating - PUZZLE_ALLOWANCE);
  const held = ratings.slice(HELD_TRIES - 1).map((_, from) => Math.min(...ratings.slice(from, from + HELD_TRIES)));
  return [...strengthHistory(results).map(rateStrength), ...held].reduce((best, each) => Math.max(best, each));
}

export function chapterStates(progress: Progress, results: readonly Result[]): ChapterState[] {
  const best = bestRating(progress, results);
  const wins = results.filter(isWin);
  const counted = countsSolved(progress.counts);
  let hasCurrent = false;
  return CHAPTERS.map((chapter, index) => {
    const lessonsLeft = chapter.lessons.filter((id) => stepsDone(id, progress.lessons).includes(false));
    const puzzles = practiceProgress(chapter, progress).solved;
    const counts = Math.min(counted, chapter.counts);
    const isWon = hasReached(progress, wonKey(chapter)) || wins.some((win) => isAtLeast(win, chapter.ben));
    const isDone = lessonsLeft.length === 0 && puzzles === chapter.puzzles && counts === chapter.counts && isWon;
    const isSkipped = hasReached(progress, skippedKey(chapter)) || best >= rateStrength(chapter.skippedFrom);
    const status = isDone ? 'done' : isSkipped ? 'skipped' : hasCurrent ? 'ahead' : 'current';
    hasCurrent ||= status === 'current';
    return { chapter, number: index + 1, status, lessonsLeft, puzzles, counts, isWon };
  });
}

/**
 * What to add to `progress.milestones`, so that the path needs no `puzzles` and outlives a reset of the record.
 * A puzzle that was solved before tries were kept has nothing else to name its topic.
 */
export function findMilestones(
  progress: Progress,
  results: readonly Result[],
  puzzles: readonly { readonly id: string; readonly topic: Topic }[],
): string[] {
  const solved = new Set(progress.puzzles);
  const tried = new Set(firstTries(progress).map(({ key }) => key));
  const earlier = puzzles.filter(({ id }) => solved.has(id) && !tried.has(tryKey(id)));
  const keys = chapterStates(progress, results).flatMap(({ chapter, status, isWon }) => [
    ...(isWon ? [wonKey(chapter)] : []),
    ...(status === 'skipped' ? [skippedKey(chapter)] : []),
    ...earlier
      .filter(({ topic }) => chapter.topics.includes(topic))
      .slice(0, chapter.puzzles)
      .map(({ id }) => practisedPrefix(chapter) + tryKey(id)),
  ]);
  return keys.filter((key) => !hasReached(progress, key));
}

/** Undefined at the end of the path. */
export const currentChapter = (progress: Progress, results: readonly Result[]): ChapterState | undefined =>
  chapterStates(progress, results).find(({ status }) => status === 'current');

/** What is left of a chapter, in the order in which it is taught. */
export function stepsLeft({ chapter, lessonsLeft, puzzles, counts, isWon }: ChapterState): Step[] {
  const steps: Step[] = lessonsLeft.map((lesson) => ({ chapter, kind: 'lesson', lesson }));
  if (counts < chapter.counts) steps.push({ chapter, kind: 'counting' });
  if (puzzles < chapter.puzzles) steps.push({ chapter, kind: 'practice', topics: chapter.topics });
  if (!isWon) steps.push({ chapter, kind: 'game', ben: chapter.ben });
  return steps;
}

/** Undefined at the end of the path. */
export function nextStep(progress: Progress, results: readonly Result[]): Step | undefined {
  const current = currentChapter(progress, results);
  return current && stepsLeft(current)[0];
}
