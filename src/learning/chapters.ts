import type { Topic } from '../coach/topics.ts';
import type { NamedLevel } from '../game/level.ts';
import { isWin, type Result } from '../player/result.ts';
import { bensStrength, LANDMARKS, MAX_STRENGTH, strengthHistory } from '../player/strength.ts';
import { stepsDone, type LessonId } from './lessons.ts';
import type { Progress } from './progress.ts';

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

/** Whether a game's Ben is this one or a stronger one. */
export function isAtLeast(game: Pick<Result, 'level' | 'strength'>, ben: Ben): boolean {
  const strength = game.level === 'master' ? MAX_STRENGTH : (bensStrength(game) ?? 0);
  return strength >= (typeof ben === 'number' ? ben : (LANDMARKS[ben] ?? MAX_STRENGTH));
}

export function practiceProgress(chapter: Chapter, { seen }: Progress): { solved: number; needed: number } {
  const solved = seen.filter((key) => key.startsWith(`practised/${chapter.id}/`)).length;
  return { solved: Math.min(solved, chapter.puzzles), needed: chapter.puzzles };
}

export function chapterStates(progress: Progress, results: readonly Result[]): ChapterState[] {
  const strength = Math.max(...strengthHistory(results));
  const wins = results.filter(isWin);
  let hasCurrent = false;
  return CHAPTERS.map((chapter, index) => {
    const lessonsLeft = chapter.lessons.filter((id) => stepsDone(id, progress.lessons).includes(false));
    const puzzles = practiceProgress(chapter, progress).solved;
    const counts = 0;
    const isWon = wins.some((win) => isAtLeast(win, chapter.ben));
    const isDone = lessonsLeft.length === 0 && puzzles === chapter.puzzles && counts === chapter.counts && isWon;
    const status = isDone ? 'done' : strength >= chapter.skippedFrom ? 'skipped' : hasCurrent ? 'ahead' : 'current';
    hasCurrent ||= status === 'current';
    return { chapter, number: index + 1, status, lessonsLeft, puzzles, counts, isWon };
  });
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
