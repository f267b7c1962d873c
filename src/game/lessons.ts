import { positionOf, type Cell, type Position } from '../rules/position.ts';
import { parseSquare, squareName, type Square } from '../rules/square.ts';
import type { StepData } from './lesson-data/step.ts';

export const LESSON_IDS = [
  'outflanking',
  'directions',
  'passing',
  'corners',
  'beside-corners',
  'safe-discs',
  'fewer-discs',
  'quiet-moves',
  'last-move',
  'counting',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

export interface LessonStep {
  /** The player is on turn, and is always Black. */
  readonly position: Position;
  readonly accepted: readonly Square[];
  /** Squares to ring while the goal is shown. They are never the answer. */
  readonly marked: readonly Square[];
  /** Moves by either side to play out after the move `square`, showing the point or what goes wrong. */
  sequel(square: Square): readonly Square[];
}

export const LESSON_DATA = {} as Readonly<Record<LessonId, readonly StepData[]>>;

const CELLS: Readonly<Record<string, Cell>> = { X: 'black', O: 'white', '.': 'empty' };

const parseDiagram = (diagram: string): Position =>
  positionOf(
    [...diagram.replace(/\s/g, '')].map((mark) => CELLS[mark]),
    'black',
  );

const parseSquares = (names = ''): Square[] => (names.match(/\S+/g) ?? []).map((name) => parseSquare(name)!);

export const lessonSteps = (id: LessonId): LessonStep[] =>
  LESSON_DATA[id].map(({ board, accepted, marked, sequels }) => ({
    position: parseDiagram(board),
    accepted: parseSquares(accepted),
    marked: parseSquares(marked),
    sequel: (square) => parseSquares(sequels?.[squareName(square)]),
  }));
