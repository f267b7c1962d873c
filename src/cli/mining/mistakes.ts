import { chancesLost, gradeMove, isError } from '../../coach/grades.ts';
import { bestLine, lengthened } from '../../engine/search/best-line.ts';
import { deepen, finish, type Plan } from '../../engine/search/deepen.ts';
import { replay, type Line, type Turn } from '../../game/line.ts';
import { emptyCount, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { playOut } from '../people/self-play.ts';

/** A mistake as the coach sees it: best play after the played move and after the better one, and no scores. */
export interface Mistake {
  readonly position: Position;
  readonly follows: readonly Square[];
  readonly better: readonly Square[];
}

export const CASUAL_STRENGTH = 40;
/** A quick search first passes over the moves that lose less than this share of the chances. */
const SUSPECT_FROM = 0.08;
const QUICK: Plan = { depth: 4, solveFrom: 12, selectivity: 15 };
const DEEP: Plan = { depth: 8, solveFrom: 16, selectivity: 15 };

/** A game of Match me against itself. */
export const selfPlayed = (strength: number, seed: number, emptiesLeft = 0): Line =>
  playOut({ black: strength, white: strength }, seed, emptiesLeft);

function mistakeAt({ before: position, square }: Turn): Mistake[] {
  const empties = emptyCount(position);
  const judge = (plan: Plan): { best: Square; bestScore: number; playedScore: number; exact: boolean } => {
    const { moves, exact } = finish(deepen(position, { ...plan, include: square }));
    const playedScore = moves.find((move) => move.square === square)!.score;
    return { best: moves[0].square, bestScore: moves[0].score, playedScore, exact };
  };
  if (chancesLost(judge(QUICK), empties) < SUSPECT_FROM) return [];
  const scores = judge(DEEP);
  if (!isError(gradeMove(scores, empties))) return [];
  const lineOf = (first: Square, score: number): Square[] =>
    lengthened(position, bestLine(position, first, scores.exact ? score : undefined), scores.exact);
  return [{ position, follows: lineOf(square, scores.playedScore), better: lineOf(scores.best, scores.bestScore) }];
}

export const findMistakes = (game: Line): Mistake[] => replay(game).flatMap(mistakeAt);
