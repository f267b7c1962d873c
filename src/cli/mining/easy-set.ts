import { makePositionId } from '../../game/position-id.ts';
import { cellAt, emptyCount, flipsOf, legalMoves, type Position } from '../../rules/position.ts';
import { isCorner, SQUARES, type Square } from '../../rules/square.ts';
import type { MinedMidgame } from './midgame.ts';
import type { MinedPuzzle } from './puzzle.ts';

export type RatedEndgame = MinedPuzzle & { readonly rating: number };
export type RatedMidgame = MinedMidgame & { readonly rating: number };
export type RatedPuzzle = RatedEndgame | RatedMidgame;

/** Each band of ratings runs from one of these up to the next. */
const BANDS = [250, 450, 600, 750, 950];

/** How many puzzles of each kind a band holds at most. */
const PER_BAND: Readonly<Record<string, number>> = {
  'take-corner': 50,
  corners: 45,
  'beside-corners': 45,
  'safe-discs': 35,
  'fewer-discs': 45,
  'quiet-moves': 45,
  'two-squares': 12,
  'four-squares': 40,
  'six-squares': 35,
};
/** A beginner is served from the bands below this, and may stay there for months. */
const DOUBLED_BELOW = 600;
/** Few puzzles of these kinds are easy, so this many harder ones are taken too. */
const HARDER: Readonly<Record<string, number>> = { tempo: 45, 'fewer-discs': 50 };
/** On a shelf, flipping the most discs solves one puzzle in this many at most. */
const GREEDY_ONE_IN = 4;

/** Different games can reach nearly the same position. A new puzzle differs from every other on this many squares. */
const LEAST_DIFFERENCE = 8;

const looksAlike = (a: Position, b: Position): boolean =>
  SQUARES.filter((square) => cellAt(a, square) !== cellAt(b, square)).length < LEAST_DIFFERENCE;

/** Whether no other move flips more. */
export const flipsMost = (position: Position, square: Square): boolean =>
  legalMoves(position).every((move) => flipsOf(position, move).length <= flipsOf(position, square).length);

const isGreedy = (puzzle: RatedPuzzle): boolean =>
  flipsMost(puzzle.position, 'line' in puzzle ? puzzle.line[0] : puzzle.solution);

function kindOf(puzzle: RatedPuzzle): string | undefined {
  if ('line' in puzzle) return puzzle.topic === 'corners' && isCorner(puzzle.line[0]) ? 'take-corner' : puzzle.topic;
  return ['two-squares', 'four-squares', 'six-squares'][Math.ceil(emptyCount(puzzle.position) / 2) - 1];
}

const nameShelf = (kind: string | undefined, rating: number): string =>
  `${kind} ${BANDS.findLast((from) => from <= rating)}`;

/** The puzzles of one kind in one band share a shelf. */
const shelfOf = (puzzle: RatedPuzzle): string => nameShelf(kindOf(puzzle), puzzle.rating);

/** The shelves that are not full, and whether the next puzzle on each may be solved by flipping the most. */
export type Room = ReadonlyMap<string, { readonly takesGreedy: boolean }>;

export function fits(room: Room, puzzle: RatedPuzzle): boolean {
  const shelf = room.get(shelfOf(puzzle));
  return shelf !== undefined && (shelf.takesGreedy || !isGreedy(puzzle));
}

/** With no rating: in any band. */
export const hasRoomFor = (room: Room, kind: string | undefined, rating?: number): boolean =>
  (rating === undefined ? BANDS : [rating]).some((each) => room.has(nameShelf(kind, each)));

const CAPACITIES = new Map([
  ...Object.entries(HARDER).map(([kind, most]) => [nameShelf(kind, Infinity), most] as const),
  ...Object.entries(PER_BAND).flatMap(([kind, most]) =>
    BANDS.slice(0, -1).map((from) => [nameShelf(kind, from), from < DOUBLED_BELOW ? 2 * most : most] as const),
  ),
]);

/** The puzzles, while easy ones are added. New ones go last, so that the others keep their places. */
export class EasySet {
  readonly endgames: RatedEndgame[] = [];
  readonly midgames: RatedMidgame[] = [];
  /** The ids of them all. */
  readonly known = new Set<string>();
  private readonly shelves = new Map<string, { size: number; greedy: number }>();

  constructor(endgames: readonly RatedEndgame[], midgames: readonly RatedMidgame[]) {
    for (const puzzle of [...endgames, ...midgames]) this.shelve(puzzle);
  }

  get room(): Room {
    return new Map(
      [...CAPACITIES].flatMap(([name, most]) => {
        const { size, greedy } = this.shelves.get(name) ?? { size: 0, greedy: 0 };
        return size < most ? [[name, { takesGreedy: (greedy + 1) * GREEDY_ONE_IN <= size + 1 }] as const] : [];
      }),
    );
  }

  /** Takes a puzzle if it is new and there is room for it. */
  add(puzzle: RatedPuzzle): void {
    const isNew = ![...this.endgames, ...this.midgames].some(({ position }) => looksAlike(position, puzzle.position));
    if (isNew && fits(this.room, puzzle)) this.shelve(puzzle);
  }

  private shelve(puzzle: RatedPuzzle): void {
    const { size, greedy } = this.shelves.get(shelfOf(puzzle)) ?? { size: 0, greedy: 0 };
    this.shelves.set(shelfOf(puzzle), { size: size + 1, greedy: greedy + Number(isGreedy(puzzle)) });
    this.known.add(makePositionId(puzzle.position));
    if ('line' in puzzle) this.midgames.push(puzzle);
    else this.endgames.push(puzzle);
  }
}
