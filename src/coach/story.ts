import { opposite, type Side } from '../rules/position.ts';
import { chancesAt, chancesLost, gradeMove, isFaultless, limitsFor } from './grades.ts';
import { findAllFaults, findFaults, isErrorMove, isShowable, type ExplainedMove, type Fault } from './habits.ts';
import { marginsOf, type JudgedMove } from './summary.ts';

/** Who led a game and for how long, and where it turned. */
export interface Story<Move extends JudgedMove = JudgedMove> {
  /** After how many moves each side was ahead, not counting the last stretch. */
  readonly led: Readonly<Record<Side, number>>;
  /** Who was ahead in the last stretch, if anybody was. */
  readonly leader?: Side;
  /** The number of the move that began the last stretch, or 0 if that is the whole game. */
  readonly since: number;
  /** The error that did most to bring it about. */
  readonly turn?: Move;
}

/**
 * A side gets ahead once its chances are above even by the first of these shares of a blunder. It stays ahead down to
 * the second, so a wobble is no news.
 */
const AHEAD_FROM = 1 / 2;
const AHEAD_UNTIL = 1 / 6;

/** Who is ahead before each move, and after the last. Once the game is counted out, any margin is a lead. */
function findLeaders(moves: readonly JudgedMove[]): (Side | undefined)[] {
  let leader: Side | undefined;
  return marginsOf(moves).map((margin, index) => {
    const move = moves[index] ?? moves[index - 1];
    const side = margin > 0 ? 'black' : 'white';
    const needed = 0.5 + limitsFor(move).blunder * (side === leader ? AHEAD_UNTIL : AHEAD_FROM);
    const isAhead = move.exact ? margin !== 0 : chancesAt(move, Math.abs(margin), move.empties) > needed;
    return (leader = isAhead ? side : undefined);
  });
}

/** `moves` are all of a game's. */
export function tellStory<Move extends JudgedMove>(moves: readonly Move[]): Story<Move> {
  const leaders = findLeaders(moves);
  const leader = leaders.at(-1);
  const since = leaders.findLastIndex((side) => side !== leader) + 1;
  const before = leaders.slice(0, since);
  const count = (side: Side): number => before.slice(1).filter((one) => one === side).length;
  const giver = leader ? opposite(leader) : before.at(-1);
  const lastLead = before.findLastIndex((side) => side !== undefined);
  const [turn] = moves
    .slice(Math.max(0, lastLead), since)
    .filter((move) => move.side === giver && move.chosen && isErrorMove(move))
    .sort((a, b) => chancesLost(b, b.empties) - chancesLost(a, a.empties));
  return {
    led: { black: count('black'), white: count('white') },
    leader,
    since,
    turn,
  };
}

const MOST_MOMENTS = 3;

/** A move worth a look, with the fault that it stands for unless it is praised. */
export interface Moment {
  readonly move: ExplainedMove;
  readonly fault?: Fault;
}

/**
 * What to look at besides the takeaway, in order of play, with no fault twice. The player's own errors that can be
 * seen come first, with the move where the game turned and the player's finest. With no player, both sides count.
 */
export function pickMoments(moves: readonly ExplainedMove[], you?: Side, takeaway?: Fault): Moment[] {
  const listed = (faults: Fault[]): Required<Moment>[] =>
    faults
      .filter((fault) => !takeaway || !fault.moves.includes(takeaway.move))
      .map((fault) => ({ move: fault.move, fault }));
  const own = listed(findAllFaults(moves, you));
  const others = listed(you ? findFaults(moves, opposite(you)) : []);
  const plainErrors = (moments: Moment[]): Moment[] =>
    moments.filter(({ move }) => isErrorMove(move) && isShowable(move));
  const { turn } = tellStory(moves);
  const turning = [...own, ...others].find(({ fault }) => fault.moves.includes(turn!));
  const [finest] = moves
    .filter((move) => move.chosen && move.side === (you ?? move.side) && move.contrast?.praise)
    .filter((move) => isFaultless(gradeMove(move, move.empties)))
    .sort((a, b) => (a.findability?.share ?? 1) - (b.findability?.share ?? 1));
  const [worst, ...rest] = plainErrors(own);
  const ranked = [
    worst,
    turning,
    finest && { move: finest },
    ...rest,
    ...own.filter(({ move }) => isShowable(move)),
    // One error that only calculation shows is enough.
    turning && !isShowable(turn!) ? undefined : own.find(({ move }) => isErrorMove(move) && !isShowable(move)),
    ...plainErrors(others),
  ];
  return [...new Set(ranked)]
    .filter((moment) => moment !== undefined)
    .slice(0, MOST_MOMENTS)
    .map((moment) => (moment === turning ? { ...moment, move: turn! } : moment))
    .sort((a, b) => a.move.index - b.move.index);
}
