import { localDay } from '../../learning/daily.ts';
import { newDrill, type Drill } from '../../learning/drills.ts';
import type { Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { canonicalForm } from '../../rules/symmetry.ts';
import type { Report } from '../../worker/protocol.ts';

/** The most discs that a sound move may cost. A short search is less sure than the book, so it allows more. */
const BOOK_MARGIN = 2;
const SEARCH_MARGIN = 4;

/** Best first. */
export const acceptedMoves = ({ moves, isBook }: Report): Square[] =>
  moves
    .filter(({ score }) => moves[0].score - score <= (isBook ? BOOK_MARGIN : SEARCH_MARGIN))
    .map(({ square }) => square);

/** Turned and mirrored copies of a position share one row, apart from any mistake made there in a game. */
export function makeSlipDrill(position: Position, played: Square, report: Report, now: Date): Drill {
  const today = localDay(now);
  const { id, ...drill } = newDrill(canonicalForm(position).position, played, 'blunder', today + 1);
  const accepted = acceptedMoves(report);
  const tries = [{ number: 1, day: today, solved: false }];
  return { ...drill, id: `opening_${id}`, position, answer: accepted[0], sound: accepted, tries, at: now.getTime() };
}
