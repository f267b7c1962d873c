import type { PuzzleSource } from '../learning/plan.ts';
import { dailyPuzzle } from '../learning/puzzles.ts';
import { choosePuzzles } from './puzzle-choice.ts';

/** The app's own puzzles, for planning a session. */
export const PUZZLES: PuzzleSource = { daily: dailyPuzzle, choose: choosePuzzles };
