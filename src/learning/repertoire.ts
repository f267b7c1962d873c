import { replay, type Line, type Turn } from '../game/line.ts';
import { isLegal, legalMoves, play, positionKey, START, type Position, type Side } from '../rules/position.ts';
import { parseSquare, squareName, type Square } from '../rules/square.ts';
import { symmetricKey } from '../rules/symmetry.ts';
import type { Progress } from './progress.ts';

/** A move by the positions before and after it, so that it is the same in any orientation and by any order of moves. */
interface Step {
  readonly from: string;
  readonly to: string;
}

/** It is stored as `TRANSCRIPT.ID`, and is on the transcript's last move. */
interface Star extends Step {
  readonly text: string;
  readonly side: Side;
  readonly line: Line;
  /** Every move of the line. */
  readonly steps: readonly Step[];
}

const toStep = ({ before, after }: Pick<Turn, 'before' | 'after'>): Step => ({
  from: symmetricKey(before),
  to: symmetricKey(after),
});

function parseStar(text: string): Star | undefined {
  const moves: Square[] = [];
  let position = START;
  for (const name of text.split('.')[0].match(/..?/g) ?? []) {
    const square = parseSquare(name);
    if (square === undefined || !isLegal(position, square)) return undefined;
    moves.push(square);
    position = play(position, square);
  }
  if (moves.length === 0) return undefined;
  const line = { start: START, moves };
  const steps = replay(line).map(toStep);
  return { ...steps.at(-1)!, text, side: replay(line).at(-1)!.side, line, steps };
}

/** Every save makes a new `Progress`, and a star would be replayed each time. */
const parsed = new Map<string, Star | undefined>();

function readStar(text: string): Star | undefined {
  if (!parsed.has(text)) parsed.set(text, parseStar(text));
  return parsed.get(text);
}

const movesAmong = (position: Position, reached: (key: string) => boolean): Square[] =>
  legalMoves(position).filter((square) => reached(symmetricKey(play(position, square))));

/** The player's starred moves with one colour, and the lines that lead to them. */
export class Repertoire {
  private readonly stars: readonly Star[];
  /** For each position on the way to a star, the positions that come next. */
  private readonly ways = new Map<string, Set<string>>();

  constructor(
    { stars = [], unstarred }: Progress,
    readonly side: Side,
  ) {
    const gone = new Set(unstarred);
    this.stars = stars
      .filter((text) => !gone.has(text))
      .sort()
      .flatMap((text) => readStar(text) ?? [])
      .filter((star) => star.side === side);
    for (const { from, to } of this.stars.flatMap(({ steps }) => steps))
      this.ways.set(from, (this.ways.get(from) ?? new Set<string>()).add(to));
  }

  private starsAt(position: Position): Star[] {
    const key = symmetricKey(position);
    return this.stars.filter(({ from }) => from === key);
  }

  /** Several only where the board is symmetric, or where two devices starred different moves. */
  starred(position: Position): Square[] {
    const stars = this.starsAt(position);
    return stars.length === 0 ? [] : movesAmong(position, (key) => stars.some(({ to }) => to === key));
  }

  /** The starred moves, or else those that lead on to a star. None outside the lines, and at their ends. */
  movesAt(position: Position): Square[] {
    if (position.turn !== this.side) return movesAmong(position, (key) => this.ways.has(key));
    const starred = this.starred(position);
    const next = this.ways.get(symmetricKey(position));
    return starred.length > 0 || !next ? starred : movesAmong(position, (key) => next.has(key));
  }

  /** Whether a line passes through the position just as it stands, and not only turned or mirrored. */
  wasEntered(position: Position): boolean {
    const key = positionKey(position);
    return this.stars.some(({ line }) => replay(line).some(({ after }) => positionKey(after) === key));
  }

  /** The way to each star that no other star lies beyond. */
  get lines(): Line[] {
    const name = ({ from, to }: Step): string => `${from} ${to}`;
    const passed = new Set(this.stars.flatMap(({ steps }) => steps.slice(0, -1).map(name)));
    const ends = this.stars.filter((star) => !passed.has(name(star)));
    return [...new Map(ends.map((star) => [name(star), star.line])).values()];
  }

  /**
   * What to add to the progress to star a line's last move in place of any other there, or to take its star away.
   * Only stars that are known here are removed, and each has an id of its own, so no clock has a say in a merge.
   */
  toggle(line: Line, id: string): Partial<Progress> {
    const turn = replay(line).at(-1)!;
    const stars = this.starsAt(turn.before);
    const { to } = toStep(turn);
    const own = stars.filter((star) => star.to === to);
    if (own.length > 0) return { unstarred: own.map(({ text }) => text) };
    const transcript = line.moves.map(squareName).join('').toLowerCase();
    return { stars: [`${transcript}.${id}`], unstarred: stars.map(({ text }) => text) };
  }
}

export const readRepertoires = (progress: Progress): Repertoire[] => [
  new Repertoire(progress, 'black'),
  new Repertoire(progress, 'white'),
];

/** A star is stored with the moves that lead to it from the usual start. */
export const canStar = ({ start }: Line): boolean => positionKey(start) === positionKey(START);

/** Where a game parted from the player's lines. */
export interface Departure {
  /** `end` if it followed them as far as they, or it, went. */
  readonly by: 'player' | 'opponent' | 'end';
  readonly index: number;
  /** What the lines have there. */
  readonly expected: readonly Square[];
}

/** The last parting counts, since a game can transpose back. The first `given` moves were nobody's choice. */
export function findDeparture(repertoire: Repertoire, game: Line, given = 0): Departure | undefined {
  if (repertoire.lines.length === 0) return undefined;
  const turns = replay(game);
  const index = turns.findLastIndex(({ before }) => repertoire.movesAt(before).length > 0);
  if (index < given) return undefined;
  const { before, side, square } = turns[index];
  const expected = repertoire.movesAt(before);
  return { by: expected.includes(square) ? 'end' : side === repertoire.side ? 'player' : 'opponent', index, expected };
}
