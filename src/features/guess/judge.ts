import { explainMove, type Explanation } from '../../coach/explanation.ts';
import { bestLineOf, type Verdict } from '../../coach/findable.ts';
import { discsLost } from '../../coach/grades.ts';
import type { Square } from '../../rules/square.ts';
import { unlessAborted } from '../../screen/mode.ts';
import { evaluateMove } from '../../study/reviews/evaluate-move.ts';
import { GameReview, type ReviewPorts } from '../../study/reviews/game-review.ts';
import type { Guess, Marking, Question, Round } from './round.ts';

export interface Ruling {
  readonly marking: Marking;
  /** The best move's value, in whole discs of margin. */
  readonly value: number;
  readonly exact: boolean;
  /** What is wrong with the guess, or else with the game's move, or else what is good about the guess. */
  readonly explanation: Explanation;
}

/** Weighs guesses. It takes the game's moves from their review as far as that is stored, so that the two agree. */
export class Judge {
  private review?: GameReview;
  private readonly findings = new Map<Question, Verdict>();

  constructor(
    private readonly ports: ReviewPorts,
    private readonly game: Round['game'],
  ) {}

  private async recall({ index }: Question): Promise<Verdict | undefined> {
    const { ports, game } = this;
    const own = this.review ? undefined : await ports.store.ownGame(game.game, game);
    this.review ??= await new GameReview(ports, { ...game, given: game.given ?? 0 }, own, game).load();
    const finding = this.review.moves[index]?.finding;
    // A review may show a move that is easier to find than the best.
    return finding && { ...finding, line: bestLineOf(finding), findability: undefined };
  }

  /** `best` is what an earlier marking took for the best move. It stands. */
  async weighPlayed(question: Question, signal: AbortSignal, best?: Square): Promise<Verdict> {
    const known = this.findings.get(question) ?? (await unlessAborted(signal, this.recall(question)));
    if (known && known.line[0] === (best ?? known.line[0])) return known;
    const move = { before: question.before, square: question.square, against: best, strength: this.game.strength };
    const finding = await evaluateMove(this.ports.searcher, move, signal);
    this.findings.set(question, finding);
    return finding;
  }

  private async weighGuess(question: Question, square: Square, played: Verdict, signal: AbortSignal): Promise<Verdict> {
    const { bestScore, exact, line, strength } = played;
    if (square === question.square) return played;
    if (square === line[0]) return { bestScore, playedScore: bestScore, exact, line, follows: line };
    return evaluateMove(this.ports.searcher, { before: question.before, square, against: line[0], strength }, signal);
  }

  async rule(question: Question, { square, marking }: Guess, signal: AbortSignal): Promise<Ruling> {
    const played = await this.weighPlayed(question, signal, marking?.best);
    const guessed = await this.weighGuess(question, square, played, signal);
    const explanations = [guessed, played].map((finding) => explainMove(question.before, finding));
    return {
      marking: marking ?? { best: played.line[0], loss: discsLost(guessed), playedLoss: discsLost(played) },
      value: Math.sign(played.bestScore) * Math.round(Math.abs(played.bestScore)),
      exact: played.exact,
      explanation: explanations.find(({ kind }) => kind === 'fault') ?? explanations[0],
    };
  }
}
