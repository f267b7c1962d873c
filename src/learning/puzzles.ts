import RECORDS from '../../assets/puzzles.json' with { type: 'json' };
import type { Position } from '../rules/position.ts';
import { parseSquare, squareName, type Square } from '../rules/square.ts';
import { dailyIndex } from './daily.ts';
import { splitRecord } from './ratings.ts';
import { makePositionId, parsePositionId } from '../game/position-id.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const MEDIUM_FROM = 1200;
const HARD_FROM = 1600;

const nameDifficulty = (rating: number): Difficulty =>
  rating < MEDIUM_FROM ? 'easy' : rating < HARD_FROM ? 'medium' : 'hard';

export const THEMES = ['force-pass', 'give-corner', 'leave-corner', 'odd-region', 'fewest-flips'] as const;
export type Theme = (typeof THEMES)[number];

/** An endgame that Black, on turn, wins with one move only. */
export interface Puzzle {
  /** The position in 32 hexadecimal digits, so saved progress outlives any one set of puzzles. */
  readonly id: string;
  readonly position: Position;
  readonly solution: Square;
  /** The final margin after the solution, with best play by both sides. */
  readonly value: number;
  /** The most alluring of the moves that lose. */
  readonly tempting: Square;
  readonly difficulty: Difficulty;
  readonly theme?: Theme;
  /** How hard people find it, on the scale of `rateStrength`. */
  readonly rating: number;
}

/** One entry of `assets/puzzles.json`. */
export function makePuzzleRecord(puzzle: Omit<Puzzle, 'id' | 'difficulty'>): string {
  const { position, solution, value, tempting, theme = [], rating } = puzzle;
  const difficulty = nameDifficulty(rating);
  return [makePositionId(position), squareName(solution), value, squareName(tempting), difficulty, theme, rating]
    .flat()
    .join(' ');
}

/** Trusts its input, which is the project's own file. */
export function parsePuzzleRecord(record: string): Puzzle {
  const { fields, rating } = splitRecord(record);
  const [id, solution, value, tempting, difficulty, theme] = fields;
  return {
    id,
    position: parsePositionId(id),
    solution: parseSquare(solution)!,
    value: Number(value),
    tempting: parseSquare(tempting)!,
    difficulty: difficulty as Difficulty,
    ...(theme ? { theme: theme as Theme } : {}),
    rating,
  };
}

let puzzles: readonly Puzzle[] | undefined;

/** In the order in which they were mined, on which the daily puzzle depends. */
export const allPuzzles = (): readonly Puzzle[] => (puzzles ??= RECORDS.map(parsePuzzleRecord));

/** The daily puzzle is one of the first this many. Changing it changes the puzzle of every date. */
export const DAILY_PUZZLES = 600;

export const dailyPuzzle = (day: number): Puzzle => allPuzzles()[dailyIndex(day, DAILY_PUZZLES)];

/** Those of `count` days in a row. */
export const dailyPuzzles = (from: number, count: number): Puzzle[] =>
  Array.from({ length: count }, (_, ahead) => dailyPuzzle(from + ahead));
