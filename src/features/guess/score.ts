import type { Guess, Marking, Question } from './round.ts';

/** For the game's move, or one that is at least as good. */
export const POINTS_FOR_GAME = 2;
/** A guess gets a point for each of these losses that it keeps within. */
export const LOSS_STEPS = [0, 2, 6] as const;
export const MOST_POINTS = POINTS_FOR_GAME + LOSS_STEPS.length;

export const countPoints = ({ loss, playedLoss }: Marking): number =>
  (loss <= playedLoss ? POINTS_FOR_GAME : 0) + LOSS_STEPS.filter((step) => loss <= step).length;

export interface MarkedGuess extends Marking {
  readonly square: Guess['square'];
  readonly question: Question;
}

export const listMarked = (guesses: readonly Guess[], questions: readonly Question[]): MarkedGuess[] =>
  guesses.flatMap(({ square, marking }, at) => (marking ? [{ ...marking, square, question: questions[at] }] : []));

export interface Score {
  readonly points: number;
  readonly most: number;
  /** How many guesses were the game's move, a best move, and better than the game's move. */
  readonly same: number;
  readonly best: number;
  readonly better: number;
  /** Of all the guesses, and of the game's moves in the same positions. */
  readonly loss: number;
  readonly playedLoss: number;
}

export function addUp(marked: readonly MarkedGuess[]): Score {
  const sum = (count: (guess: MarkedGuess) => number | boolean): number =>
    marked.reduce((total, guess) => total + Number(count(guess)), 0);
  return {
    points: sum(countPoints),
    most: MOST_POINTS * marked.length,
    same: sum(({ square, question }) => square === question.square),
    best: sum(({ loss }) => loss === 0),
    better: sum(({ loss, playedLoss }) => loss < playedLoss),
    loss: sum(({ loss }) => loss),
    playedLoss: sum(({ playedLoss }) => playedLoss),
  };
}
