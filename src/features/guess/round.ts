import { replay, type Line, type Turn } from '../../game/line.ts';
import { isLegal, legalMoves, play, type Position, type Side } from '../../rules/position.ts';
import { parseSquare, squareName, type Square } from '../../rules/square.ts';
import { symmetricKey } from '../../rules/symmetry.ts';
import { makeHref, type Href } from '../../screen/routes.ts';
import { pickTags, type Tags } from '../../views/game-links.ts';

export type Sides = Side | 'both';

/** A move of the game that is to be guessed. `index` is its place in the game, from 0. */
export interface Question extends Turn {
  readonly index: number;
}

/** One go through a game. */
export interface Round {
  readonly game: Line & Tags;
  readonly side: Sides;
  /** The index of the first move that may be asked. */
  readonly from: number;
  readonly questions: readonly Question[];
}

/** What the search made of a guess. A loss is how far a move's value is below the best, in whole discs of margin. */
export interface Marking {
  readonly best: Square;
  readonly loss: number;
  readonly playedLoss: number;
}

export interface Guess {
  readonly square: Square;
  /** Only the latest guess can be without one. */
  readonly marking?: Marking;
}

/** A game's first move is no choice either, since its four squares are mirror images. */
function isChoice(position: Position): boolean {
  const [first, ...others] = legalMoves(position);
  const key = symmetricKey(play(position, first));
  return others.some((square) => symmetricKey(play(position, square)) !== key);
}

export function makeRound(game: Line & Tags, side: Sides, from: number): Round {
  const questions = replay(game)
    .map((turn, index) => ({ ...turn, index }))
    .slice(Math.max(from, game.given ?? 0))
    .filter((turn) => (side === 'both' || side === turn.side) && isChoice(turn.before));
  return { game, side, from, questions };
}

const makeGuess = ({ square, marking }: Guess): string =>
  [squareName(square), ...(marking ? [squareName(marking.best), marking.loss, marking.playedLoss] : [])]
    .join('-')
    .toLowerCase();

/** Reads as far as the guesses fit their questions. */
export function parseGuesses(text: string, questions: readonly Question[]): Guess[] {
  const guesses: Guess[] = [];
  for (const written of text.split('.').slice(0, questions.length)) {
    const [, guessed = '', found = '', loss, playedLoss] = /^(..)(?:-(..)-(\d{1,3})-(\d{1,3}))?$/.exec(written) ?? [];
    const { before } = questions[guesses.length];
    const square = parseSquare(guessed);
    const best = parseSquare(found);
    if (square === undefined || !isLegal(before, square)) break;
    if (best === undefined || !isLegal(before, best)) return [...guesses, { square }];
    guesses.push({ square, marking: { best, loss: Number(loss), playedLoss: Number(playedLoss) } });
  }
  return guesses;
}

/** The address holds each guess with its marking, so that a reload needs no search to know the score. */
export const linkToRound = ({ game, side, from }: Round, guesses: readonly Guess[] = [], at?: number): Href =>
  makeHref('guess', {
    argument: game,
    ...pickTags(game),
    side,
    from: from || undefined,
    guesses: guesses.map(makeGuess).join('.') || undefined,
    at,
  });
