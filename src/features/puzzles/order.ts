import { allMidgames, midgamePuzzles, type Midgame } from '../../coach/midgame-puzzles.ts';
import { parseTopic, type Topic } from '../../coach/topics.ts';
import type { Progress } from '../../learning/progress.ts';
import { allPuzzles, DIFFICULTIES, THEMES, type Difficulty, type Puzzle, type Theme } from '../../learning/puzzles.ts';
import { easiestFirst } from '../../learning/ratings.ts';
import { isFresh } from '../../learning/tries.ts';

/** The puzzles of one difficulty, or of one theme. */
export type PuzzleSet = Difficulty | Theme;

export const parsePuzzleSet = (text: string | undefined): PuzzleSet | undefined =>
  [...DIFFICULTIES, ...THEMES].find((set) => set === text);

export const listEndgames = (set: PuzzleSet): Puzzle[] =>
  easiestFirst(allPuzzles().filter(({ difficulty, theme }) => difficulty === set || theme === set));

/** A set of endgames, the midgames of a topic, or those that the player solved before they lost their topic. */
export type PuzzleList = PuzzleSet | Topic | 'earlier';

export const parsePuzzleList = (text: string | undefined): PuzzleList | undefined =>
  text === 'earlier' ? text : (parsePuzzleSet(text) ?? parseTopic(text));

export function listPuzzles(list: PuzzleList, { puzzles: solved }: Progress): readonly (Puzzle | Midgame)[] {
  if (list === 'earlier') return allMidgames().filter(({ id, topic }) => !topic && solved.includes(id));
  return parseTopic(list) ? midgamePuzzles(list as Topic) : listEndgames(list as PuzzleSet);
}

/** Its place among those of its difficulty, from 1. */
export const puzzleNumber = (puzzle: Puzzle): number => listEndgames(puzzle.difficulty).indexOf(puzzle) + 1;

/** The next puzzle of a set that has not been tried, going round; or else an unsolved one, or simply the next. */
export function nextPuzzle<Listed extends { id: string }>(
  puzzles: readonly Listed[],
  progress: Progress,
  after?: Listed,
): Listed {
  const from = puzzles.findIndex((puzzle) => puzzle === after) + 1;
  const queue = [...puzzles.slice(from), ...puzzles.slice(0, from)].filter((puzzle) => puzzle !== after);
  const done = new Set(progress.puzzles);
  const unsolved = queue.filter(({ id }) => !done.has(id));
  return unsolved.find(({ id }) => isFresh(progress, id)) ?? unsolved[0] ?? queue[0];
}
