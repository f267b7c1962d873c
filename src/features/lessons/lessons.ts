import type { LessonId } from '../../learning/lessons.ts';
import { makePosition, type Cell, type Position } from '../../rules/position.ts';
import { parseSquare, squareName, type Square } from '../../rules/square.ts';
import { ADVANCED } from './data/advanced.ts';
import { ENDINGS } from './data/endings.ts';
import { RULES } from './data/rules.ts';
import type { StepData } from './data/step.ts';
import { WINNING } from './data/winning.ts';

export interface LessonStep {
  /** The player is on turn, and is always Black. */
  readonly position: Position;
  readonly accepted: readonly Square[];
  /** Squares to ring while the goal is shown. They are never the answer. */
  readonly ringed: readonly Square[];
  /** Moves by either side to play out after the move `square`, showing the point or what goes wrong. */
  sequel(square: Square): readonly Square[];
}

export const LESSON_DATA: Readonly<Record<LessonId, readonly StepData[]>> = {
  ...RULES,
  ...WINNING,
  ...ENDINGS,
  ...ADVANCED,
};

const CELLS: Readonly<Record<string, Cell>> = { X: 'black', O: 'white', '.': 'empty' };

const parseDiagram = (diagram: string): Position =>
  makePosition(
    [...diagram.replace(/\s/g, '')].map((mark) => CELLS[mark]),
    'black',
  );

const parseSquares = (names = ''): Square[] => (names.match(/\S+/g) ?? []).map((name) => parseSquare(name)!);

export const lessonSteps = (id: LessonId): LessonStep[] =>
  LESSON_DATA[id].map(({ board, accepted, ringed, sequels }) => ({
    position: parseDiagram(board),
    accepted: parseSquares(accepted),
    ringed: parseSquares(ringed),
    sequel: (square) => parseSquares(sequels?.[squareName(square)]),
  }));
