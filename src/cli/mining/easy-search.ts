import { replay } from '../../game/line.ts';
import { makePositionId } from '../../game/position-id.ts';
import { legalMoves, play, type Position } from '../../rules/position.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { isCorner } from '../../rules/square.ts';
import { easyEndgameAt } from './easy-endgame.ts';
import { easyMidgameAt } from './easy-midgame.ts';
import { fits, type RatedPuzzle, type Room } from './easy-set.ts';
import { standardForm } from './mine.ts';
import { selfPlayed } from './mistakes.ts';

export interface EasyOrder {
  readonly seed: number;
  readonly room: Room;
  /** The ids of the puzzles that there are already. */
  readonly known: ReadonlySet<string>;
}

/** The games are between players of one of these strengths. */
const STRENGTHS = [20, 30, 40, 55];
/** Positions with no more moves than this make the easiest puzzles, and are rare. */
const FEW_MOVES = 5;

const following = (position: Position): Position[] => legalMoves(position).map((square) => play(position, square));

/** The positions at most one move off a game, and those two moves off it that have few moves. */
function positionsNear(seed: number): Position[] {
  const near = replay(selfPlayed(STRENGTHS[seed % STRENGTHS.length], seed)).flatMap(({ before }) => following(before));
  const further = near.flatMap(following).filter((position) => legalMoves(position).length <= FEW_MOVES);
  return [...near, ...further].map(standardForm);
}

/** One puzzle from a game, unless it has given one before. The kinds that are hardest to find get the first look. */
export function mineEasyPuzzle({ seed, room, known }: EasyOrder): RatedPuzzle | undefined {
  const byId = new Map(positionsNear(seed).map((position) => [makePositionId(position), position]));
  if ([...byId.keys()].some((id) => known.has(id))) return undefined;
  const positions = shuffled([...byId.values()], seededRandom(seed));
  const finders = [
    (position: Position) => easyMidgameAt(position, room, false),
    easyEndgameAt,
    (position: Position) => legalMoves(position).some(isCorner) && easyMidgameAt(position, room, true),
  ];
  for (const find of finders) {
    for (const position of positions) {
      const puzzle = find(position);
      if (puzzle && fits(room, puzzle)) return puzzle;
    }
  }
  return undefined;
}
