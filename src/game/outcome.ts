import { discCounts, emptyCount, isOver, opposite, type Position, type Side } from '../rules/position.ts';
import { endPosition, type Line } from './line.ts';

export const FORFEITS = ['time', 'resignation'] as const;

/** A loss before the board has decided the game. */
export interface Forfeit {
  readonly loser: Side;
  readonly reason: (typeof FORFEITS)[number];
}

/** A line, and the forfeit that came after its last move, if one did. */
export interface Played extends Line {
  readonly forfeit?: Forfeit;
}

/** How a game ended. */
export interface Outcome {
  /** The messages that tell of a result are given it, and can `select` on it. */
  readonly reason: 'noMoves' | Forfeit['reason'];
  /** The count always bears out the winner, since a stored result holds nothing else. */
  readonly discs: Readonly<Record<Side, number>>;
  /** None in a draw. */
  readonly winner?: Side;
}

/** A count from one side. */
export type Score = Readonly<Record<'own' | 'other', number>>;

function decide(reason: Outcome['reason'], discs: Outcome['discs']): Outcome {
  const { black, white } = discs;
  return { reason, discs, winner: black > white ? 'black' : white > black ? 'white' : undefined };
}

/** For a position that belongs to no game, such as a puzzle's. */
export const outcomeAt = (position: Position): Outcome | undefined =>
  isOver(position) ? decide('noMoves', discCounts(position)) : undefined;

/** The one place that knows the ways in which a game can end. Undefined while it goes on. */
export function outcome(game: Played): Outcome | undefined {
  if (!game.forfeit) return outcomeAt(endPosition(game));
  return decide(game.forfeit.reason, { black: 64, white: 64, [game.forfeit.loser]: 0 });
}

/** A full board needs no replay, which keeps a list of thousands of games quick. */
export const isFinished = (game: Played): boolean =>
  game.moves.length === emptyCount(game.start) || outcome(game) !== undefined;

/** The discs on the board, however the game ended and whether or not it has. */
export const gameScore = (game: Line): Outcome['discs'] => discCounts(endPosition(game));

/** By default, from the winner's side. */
export const scoreFor = ({ discs, winner }: Omit<Outcome, 'reason'>, side = winner ?? 'black'): Score => ({
  own: discs[side],
  other: discs[opposite(side)],
});

/** A side's lead as tournaments count it, with the empty squares going to the winner. */
export const marginFor = ({ discs, winner }: Outcome, side: Side): number =>
  winner ? (side === winner ? 1 : -1) * (64 - 2 * discs[opposite(winner)]) : 0;
