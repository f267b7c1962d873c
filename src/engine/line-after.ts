import type { Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { bookLine } from './book/book.ts';
import { bestLine, lengthened } from './search/best-line.ts';
import type { Report, ScoredMove } from './search/report.ts';

/** A move that was just valued, then how best play goes on. The search's table must be as it left it. */
export const lineAfter = (position: Position, { square, score }: ScoredMove, { exact, isBook }: Report): Square[] =>
  lengthened(
    position,
    isBook ? bookLine(position, square) : bestLine(position, square, exact ? score : undefined),
    exact,
  );
