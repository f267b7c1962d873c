import { emptyCount, isOver, legalMoves } from '../rules/position.ts';
import { columnOf, rowOf, type Square } from '../rules/square.ts';
import type { Choice } from './choices.ts';
import { setAgainst, type MeritFinder } from './merit.ts';
import { emptyCornerBeside, isExposed } from './shapes.ts';

// What a move does to the moves that each side has.

/** No more moves than this are few. */
const FEW = 5;
/** More than this many numbers on the board are not taken in. */
const COUNTABLE = 8;
/** The opening lasts while this many squares are empty. */
const OPENING_FROM = 50;

const repliesOf = (choices: readonly Choice[]): number[] => choices.map(({ replies }) => replies.length);

export const forcesPass: MeritFinder = ({ replies, after }) => replies.length === 0 && !isOver(after) && {};

export const fewMoves: MeritFinder = ({ replies, others: rest }) => {
  const counts = repliesOf(rest);
  const others = setAgainst(replies.length, counts, replies.length <= 3 ? 1 : 2);
  return replies.length > 0 && replies.length <= FEW && others && { squares: replies, others };
};

export const fewerMoves: MeritFinder = ({ replies, others: rest }) => {
  const others = setAgainst(replies.length, repliesOf(rest), 2);
  return replies.length > 0 && replies.length <= COUNTABLE && others && { squares: replies, others };
};

/** Every reply is beside an empty corner, which is not so after most moves. */
export const onlyRiskyReplies: MeritFinder = (choices) => {
  const holds = ({ after, replies }: Choice): boolean =>
    replies.length > 0 && replies.every((reply) => emptyCornerBeside(after, reply) !== undefined);
  const { replies, others } = choices;
  return holds(choices) && 2 * others.filter(holds).length < others.length && { squares: replies };
};

const outerFlips = ({ after, flips }: Choice): number => flips.filter((disc) => isExposed(after, disc)).length;

export const quiet: MeritFinder = (choices) => {
  const { flips, others } = choices;
  const loud = others.filter((choice) => outerFlips(choice) > 0);
  return outerFlips(choices) === 0 && 2 * loud.length > others.length && { squares: flips };
};

export const opensNothing: MeritFinder = ({ opened, replies, others }) =>
  opened.length === 0 &&
  replies.length > 0 &&
  2 * others.filter((choice) => choice.opened.length > 0).length > others.length &&
  {};

export const opensLittle: MeritFinder = ({ opened, others: rest }) => {
  const counts = rest.map((choice) => choice.opened.length);
  const others = setAgainst(opened.length, counts, 1);
  return opened.length > 0 && opened.length <= 3 && others && { squares: opened, others };
};

/** The other side loses moves that it has now. */
export const takesMovesAway: MeritFinder = ({ square, threats, replies, others }) => {
  const squares = threats.filter((move) => move !== square && !replies.includes(move));
  return (
    squares.length >= 2 &&
    replies.length < threats.length &&
    replies.length <= Math.min(...repliesOf(others)) && { squares }
  );
};

const isCentral = (square: Square): boolean => [columnOf(square), rowOf(square)].every((at) => at >= 2 && at <= 5);

export const staysCentral: MeritFinder = ({ position, square }) =>
  emptyCount(position) >= OPENING_FROM &&
  isCentral(square) &&
  legalMoves(position).some((move) => !isCentral(move)) &&
  {};
