import { bookLine } from '../../engine/book/book.ts';
import { bestLine } from '../../engine/search/best-line.ts';
import type { Report } from '../../engine/search/report.ts';
import { opposite, play, settle, type Position } from '../../rules/position.ts';
import { squareName, type Square } from '../../rules/square.ts';
import { PASS } from './game.ts';

/** The depth that tells NBoard a value is exact. */
export const SOLVED = '100%';

export const discsText = (discs: number): string => discs.toFixed(2).replace('-0.00', '0.00');

export const secondsText = (ms: number): string => (ms / 1000).toFixed(3);

/** One word, with its passes, since a space would end it. */
function lineText(start: Position, line: readonly Square[]): string {
  let position = settle(start);
  let due = start.turn;
  const names = line.map((square) => {
    const pass = position.turn === due ? '' : `${PASS}-`;
    due = opposite(position.turn);
    position = play(position, square);
    return pass + squareName(square);
  });
  return names.join('-');
}

/**
 * A reply for each of a report's best moves, valued for the side on turn. If that side must pass, the report is of the
 * other side's moves. The search's table must be as it left it.
 */
export function hintReplies(position: Position, { moves, depth, exact, isBook }: Report, count: number): string[] {
  const searched = settle(position);
  const sign = searched.turn === position.turn ? 1 : -1;
  return moves.slice(0, count).map(({ square, score }) => {
    const line = isBook ? bookLine(searched, square) : bestLine(searched, square, exact ? score : undefined);
    // The 0 is a count of games. Ben's book is made by search, and has none.
    return `${isBook ? 'book' : 'search'} ${lineText(position, line)} ${discsText(sign * score)} 0 ${exact ? SOLVED : depth}`;
  });
}
