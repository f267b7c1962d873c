import { marginsOf, type JudgedMove } from '../../coach/summary.ts';
import { discCounts, isOver, opposite } from '../../rules/position.ts';
import type { GraphView } from '../../study/board/graph.ts';
import { t } from '../../i18n/messages/review.ts';
import type { ReviewFacts } from './mode.ts';
import { describeMoveTime } from './times.ts';
import { namePlayer } from './words.ts';

/** `margin` is Black's lead. */
function describeLead(margin: number, exact: boolean): string {
  const size = Math.round(Math.abs(margin));
  return t(size === 0 ? 'even' : 'lead', { side: margin > 0 ? 'black' : 'white', size, exact });
}

/** With a `cursor`, it tells of the game itself at that move, whatever is on the board. */
export function presentGraph({ review: { moves, turns }, game, cursor, errors }: ReviewFacts): GraphView {
  const unknown = moves.lastIndexOf(undefined) + 1;
  const known = [...Array<undefined>(unknown).fill(undefined), ...marginsOf(moves.slice(unknown) as JudgedMove[])];
  const margins = Array.from({ length: moves.length + 1 }, (_, index) => known[index]);
  const total = moves.length;
  if (cursor === undefined) return { margins, errors };
  // A finished game's banner gives the discs on the board, which can differ from its margin.
  const margin = cursor === total && isOver(turns[total - 1].after) ? undefined : margins[cursor];
  const discs = discCounts(turns[Math.min(cursor, total - 1)].after);
  const first = game.you ?? 'black';
  const time = describeMoveTime(game, cursor);
  const number = cursor + 1;
  // The caption has two short lines, and a time takes one of them.
  const place = time ? t('placeShort', { number }) : t('place', { number, total });
  const caption = {
    cursor,
    place: cursor < total ? place : t('theEnd'),
    time,
    lead: margin === undefined ? '' : describeLead(margin, (moves[cursor] ?? moves.at(-1))?.exact ?? false),
    seats: [first, opposite(first)].map((side) => ({
      side,
      name: namePlayer(game, side).name,
      discs: discs[side],
      active: side === turns[cursor]?.side,
    })),
  };
  return { margins, errors, caption };
}
