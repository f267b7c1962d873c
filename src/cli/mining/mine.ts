import { chooseMove } from '../../engine/ben.ts';
import { STYLES } from '../../engine/levels.ts';
import { finish } from '../../engine/search/deepen.ts';
import { parsePuzzleRecord, type Puzzle } from '../../learning/puzzles.ts';
import {
  emptyCount,
  isOver,
  legalMoves,
  opposite,
  play,
  positionKey,
  START,
  type Position,
} from '../../rules/position.ts';
import { mixSeeds, pick, seededRandom } from '../../rules/random.ts';
import { mapPosition, symmetricKey, SYMMETRIES } from '../../rules/symmetry.ts';
import { puzzleAt, readingLoad, type MinedPuzzle } from './puzzle.ts';
import { readRecords } from './records.ts';

const FEWEST_EMPTIES = 4;
const MOST_EMPTIES = 14;
const SIZES = MOST_EMPTIES - FEWEST_EMPTIES + 1;
/** Moves are random while more squares than this are empty, so that no two games are alike. */
const OPENING_EMPTIES = 52;

/** The late positions of one game of Medium against itself. Medium needs no trained weights. */
function endgameOf(seed: number): Position[] {
  const random = seededRandom(seed);
  const positions: Position[] = [];
  for (let position = START; !isOver(position) && emptyCount(position) >= FEWEST_EMPTIES;) {
    const empties = emptyCount(position);
    if (empties <= MOST_EMPTIES) positions.push(position);
    const move =
      empties > OPENING_EMPTIES
        ? pick(legalMoves(position), random)
        : finish(chooseMove({ position }, { ...STYLES.medium, slack: 0 }, seed));
    position = play(position, move);
  }
  return positions;
}

/** Black to move and one fixed way up, so that a position and all its copies become the same puzzle. */
export function standardForm(position: Position): Position {
  const asBlack: Position = { black: position[position.turn], white: position[opposite(position.turn)], turn: 'black' };
  const key = symmetricKey(asBlack);
  return SYMMETRIES.map((symmetry) => mapPosition(asBlack, symmetry)).find((copy) => positionKey(copy) === key)!;
}

const RECORD = /^[0-9a-f]{32} [A-H][1-8] \d+ [A-H][1-8]( [a-z-]+){1,2}( \d+)?$/;

/** Reads what an earlier run printed. */
export const readEndgames = (file: string): Puzzle[] =>
  readRecords(file, RECORD, 'endgame puzzles').map(parsePuzzleRecord);

/** `count` puzzles, the shortest to read first, spread evenly over the numbers of empty squares. No two share a game. */
export function minePuzzles(count: number, seed: number): MinedPuzzle[] {
  const wanted = new Array<number>(MOST_EMPTIES + 1).fill(0);
  for (let index = 0; index < count; index++) wanted[FEWEST_EMPTIES + (index % SIZES)]++;

  const found = new Map<string, MinedPuzzle>();
  for (let game = 0; found.size < count; game++) {
    // Small puzzles are the rarest and the cheapest to prove, so they get the first look.
    for (const position of endgameOf(mixSeeds(seed, game)).reverse()) {
      const empties = emptyCount(position);
      const puzzle = wanted[empties] > 0 ? puzzleAt(standardForm(position)) : undefined;
      if (!puzzle || found.has(positionKey(puzzle.position))) continue;
      found.set(positionKey(puzzle.position), puzzle);
      wanted[empties]--;
      break;
    }
  }
  return [...found.values()].sort((a, b) => readingLoad(a.position) - readingLoad(b.position));
}
