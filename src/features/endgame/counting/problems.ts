import { endPosition } from '../../../game/line.ts';
import { parseCountId, RUNGS } from '../../../learning/counts.ts';
import { allPuzzles, DAILY_PUZZLES } from '../../../learning/puzzles.ts';
import {
  discCount,
  emptyCount,
  finalMargin,
  isOver,
  legalMoves,
  play,
  type Position,
} from '../../../rules/position.ts';
import { pick, seededRandom, type Random } from '../../../rules/random.ts';
import type { Square } from '../../../rules/square.ts';
import { mapPosition, SYMMETRIES } from '../../../rules/symmetry.ts';

/** One of Black's first moves, and best play by both sides until the board is full. */
export interface Order {
  readonly moves: readonly Square[];
  /** Black's discs at the end. */
  readonly discs: number;
}

/** An ending in which exactly one of Black's moves wins. */
export interface Problem {
  readonly id: string;
  readonly position: Position;
  readonly asksMove: boolean;
  readonly orders: readonly Order[];
  /** The order to count: the winning one if the player has to find it, and otherwise any. */
  readonly asked: Order;
  /** The counts of Black's discs to choose from. */
  readonly choices: readonly number[];
}

const DRAW = 32;
/** A wider win could be seen without counting. */
const WIDEST_WIN = 40;
/** This many buttons fit side by side on a small phone. */
const CHOICES = 4;
/** A puzzle is played on for at least two moves, so that it is not given away. */
const PLAYED_ON = { least: 2, most: 6 };

export const isWin = ({ discs }: Order): boolean => discs > DRAW;

/** Plain minimax, which is quick enough for six squares and needs no worker. The margin is Black's. */
function solve(position: Position): { margin: number; moves: Square[] } {
  if (isOver(position)) return { margin: finalMargin(position, 'black'), moves: [] };
  const sign = position.turn === 'black' ? 1 : -1;
  return legalMoves(position)
    .map((square) => {
      const { margin, moves } = solve(play(position, square));
      return { margin, moves: [square, ...moves] };
    })
    .reduce((best, next) => (sign * next.margin > sign * best.margin ? next : best));
}

/** Undefined unless the position is worth counting. */
function findOrders(start: Position): Order[] | undefined {
  const firsts = legalMoves(start);
  if (firsts.length < 2 || firsts.length > CHOICES) return undefined;
  const orders = firsts.map((square) => {
    const moves = [square, ...solve(play(start, square)).moves];
    return { moves, discs: discCount(endPosition({ start, moves }), 'black') };
  });
  const isFair = orders.every(({ moves, discs }) => moves.length === emptyCount(start) && discs <= WIDEST_WIN);
  return isFair && orders.filter(isWin).length === 1 ? orders : undefined;
}

/** The side that is to move in the end becomes Black. */
function playOn(position: Position, empties: number, random: Random): Position {
  while (emptyCount(position) > empties && !isOver(position))
    position = play(position, pick(legalMoves(position), random));
  return position.turn === 'black' ? position : { black: position.white, white: position.black, turn: 'black' };
}

/** Neighbouring counts, so that only counting tells them apart. The right one has the given place among them. */
const makeChoices = ({ discs }: Order, place: number): number[] =>
  Array.from({ length: CHOICES }, (_, step) => discs - place + step);

/** The same id always gives the same problem, since the daily puzzles never change. */
export function makeProblem(id: string): Problem | undefined {
  const parsed = parseCountId(id);
  if (!parsed) return undefined;
  const { empties, asksMove } = RUNGS[parsed.rung - 1];
  const random = seededRandom(parsed.rung, parsed.number);
  const sources = allPuzzles()
    .slice(0, DAILY_PUZZLES)
    .map(({ position }) => position)
    .filter((source) => {
      const toPlay = emptyCount(source) - empties;
      return toPlay >= PLAYED_ON.least && toPlay <= PLAYED_ON.most;
    });
  // Drawn before the position, since narrow wins would otherwise favour the lowest score on offer.
  const place = Math.floor(random() * CHOICES);
  for (;;) {
    const position = mapPosition(playOn(pick(sources, random), empties, random), pick(SYMMETRIES, random));
    const orders = findOrders(position);
    if (!orders) continue;
    const asked = asksMove ? orders.find(isWin)! : pick(orders, random);
    const choices = makeChoices(asked, place);
    const canBeRight = (discs: number): boolean => discs <= WIDEST_WIN && (!asksMove || discs > DRAW);
    if (choices.every(canBeRight)) return { id, position, asksMove, orders, asked, choices };
  }
}
