import { explainFault, isVisible, type FaultExplanation } from '../../coach/explanation.ts';
import { faultFigure } from '../../coach/faults/figures.ts';
import { replay } from '../../game/line.ts';
import { plain } from '../../i18n/phrase.ts';
import { cellAt, legalMoves, opposite } from '../../rules/position.ts';
import { cornerBeside, CORNERS, isEdge, squareName, type Square } from '../../rules/square.ts';
import { chooseVoice, sayWhy } from '../../study/explanations/sentences.ts';
import type { Mistake } from './mistakes.ts';

// What the swap test reads off the boards and the words, without asking the coach what it meant.

/** The corners that a move hands over at once, or loses from the X-square, where the better move does not. */
export function cornerAtStake({ position, follows, better }: Mistake): Square[] {
  const other = opposite(position.turn);
  const lines = [follows, better].map((moves) => replay({ start: position, moves }));
  return CORNERS.filter((corner) => {
    const [wasOpen, isOpen, staysOpen] = [position, lines[0][0].after, lines[1][0].after].map((at) =>
      legalMoves(at, other).includes(corner),
    );
    const [falls, fallsAnyway] = lines.map((line) =>
      line.some(({ side, square }) => side === other && square === corner),
    );
    const isXSquare =
      cornerBeside(follows[0]) === corner && !isEdge(follows[0]) && cellAt(position, corner) === 'empty';
    return (isOpen && !wasOpen && !staysOpen) || (isXSquare && falls && !fallsAnyway);
  });
}

const SQUARE = /[A-H][1-8]/g;
const LIST_OF_MOVES = /[A-H][1-8],? [A-H][1-8]/;

/** Whether a text lists moves, or has a number that cannot be counted on a board at most one reply on. */
function isOutOfSight(fault: FaultExplanation, name: 'worse' | 'better'): boolean {
  const text = plain(sayWhy(fault, chooseVoice(fault.position.turn), name));
  const figures = [faultFigure(fault, 'worse'), faultFigure(fault, 'better')];
  const drawn = figures.flatMap(({ moves, count }) => (moves.length > 2 ? [] : [count?.squares.length]));
  const numbers = (text.replace(SQUARE, '').match(/\d+/g) ?? []).map(Number);
  // An ending that is counted out gives only final scores.
  const counted = faultFigure(fault, name).count?.of === 'order' ? [] : numbers;
  return LIST_OF_MOVES.test(text) || counted.some((number) => !drawn.includes(number));
}

export interface Measures {
  readonly isNear: boolean;
  /** Unset where no corner is at stake. */
  readonly namesCorner?: boolean;
  readonly isOutOfSight: boolean;
  readonly kind?: string;
  readonly swappedKind?: string;
}

export function measureMistake(mistake: Mistake): Measures {
  const { position, follows, better } = mistake;
  const fault = explainFault(position, follows, better);
  const text = plain(sayWhy(fault, chooseVoice(position.turn)));
  const corners = cornerAtStake(mistake);
  return {
    isNear: isVisible(fault),
    namesCorner:
      corners.length > 0 ? corners.some((corner) => text.includes(`corner ${squareName(corner)}`)) : undefined,
    isOutOfSight: isOutOfSight(fault, 'worse') || isOutOfSight(fault, 'better'),
    kind: fault.cause?.kind,
    swappedKind: explainFault(position, better, follows).cause?.kind,
  };
}
