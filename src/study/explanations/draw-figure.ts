import type { Count, Figure, Role } from '../../coach/figure.ts';
import { endPosition, replay } from '../../game/line.ts';
import { t } from '../../i18n/messages/explanations.ts';
import { cellAt, opposite, type Position, type Side } from '../../rules/position.ts';
import { squareName, type Square } from '../../rules/square.ts';
import type { Arrow, BoardView, Mark } from '../../ui/views.ts';
import { presentBoard } from '../../views/board-views.ts';

export interface StillBoard {
  readonly position: Position;
  readonly board: BoardView;
}

const OTHER_SIDES: readonly Role[] = ['reply', 'threat', 'denied', 'lost'];

function roleMarks(role: Role, square: Square, shown: Position, mover: Side): Mark[] {
  const side = OTHER_SIDES.includes(role) ? opposite(mover) : mover;
  const at = { square, spoken: t(`mark.${role}`, { side }) };
  // The mark beneath it already says what the square is.
  const ghost: Mark[] = cellAt(shown, square) === 'empty' ? [{ kind: 'ghost', square, side, spoken: '' }] : [];
  switch (role) {
    case 'played':
      return [{ ...at, kind: 'ring', tone: 'bad' }, ...ghost];
    case 'better':
      return [{ ...at, kind: 'ring', tone: 'good' }];
    case 'prize':
      return [{ ...at, kind: 'ring', tone: 'good' }, ...ghost];
    case 'reply':
    case 'threat':
      return [{ ...at, kind: 'danger' }, ...ghost];
    case 'safe':
      return [{ ...at, kind: 'safe' }];
    case 'would-flip':
    case 'won':
    case 'lost':
      return [{ ...at, kind: 'flip', side }];
    case 'denied':
    case 'concerned':
      return [{ ...at, kind: 'ring' }];
    case 'flipped':
      return [{ ...at, kind: 'ring', tone: 'doubtful' }];
  }
}

function countMarks(count: Count, shown: Position): Mark[] {
  const { of, squares } = count;
  const sides = of === 'order' ? replay({ start: shown, moves: squares }).map(({ side }) => side) : [];
  return squares.map((square, index) => {
    const side: Side | undefined = count.of === 'moves' ? count.side : sides[index];
    const spoken = t(`mark.count.${of}`, { number: index + 1, total: squares.length, side: side ?? shown.turn });
    return { kind: 'count', square, text: String(index + 1), side, spoken };
  });
}

export function drawFigure(start: Position, { moves, roles, arrows = [], count }: Figure): StillBoard {
  const position = endPosition({ start, moves });
  const marks = (Object.keys(roles) as Role[])
    .flatMap((role) => (roles[role] ?? []).flatMap((square) => roleMarks(role, square, position, start.turn)))
    // A number stands where the ghost would.
    .filter(({ kind, square }) => kind !== 'ghost' || !count?.squares.includes(square));
  const drawn = arrows.map(({ from, to, side }): Arrow => ({
    from,
    to,
    tone: side === start.turn ? 'good' : 'bad',
    spoken: t('mark.arrow', { side, from: squareName(from), to: squareName(to) }),
  }));
  // An arrow from an empty square shows what the other side could do with a disc there.
  const supposed = arrows
    .filter(({ from, side }) => side !== start.turn && cellAt(position, from) === 'empty')
    .filter(({ from }) => !marks.some(({ kind, square }) => kind === 'ghost' && square === from))
    .map(({ from, side }): Mark => ({ kind: 'ghost', square: from, side, spoken: '' }));
  const all = [...marks, ...supposed, ...(count ? countMarks(count, position) : [])];
  return {
    position,
    board: presentBoard(position, false, { marks: all, arrows: drawn, coordinates: true, still: true }),
  };
}
