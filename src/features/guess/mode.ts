import type { LineName } from '../../coach/comparison.ts';
import type { Square } from '../../rules/square.ts';
import { unlessAborted } from '../../screen/mode.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../study/exercise/mode.ts';
import { Judge, type Ruling } from './judge.ts';
import { linkToRound, type Guess, type Question, type Round } from './round.ts';

export type GuessIntent =
  | ExerciseIntent
  | { type: 'next' | 'summary' }
  | { type: 'show-guess'; at: number }
  /** With no `aspect`, the values are on the board. */
  | { type: 'tab'; aspect?: LineName };

/** While it is `moving`, the game's moves up to the question play out. */
export type Stage = { kind: 'moving' | 'posed' | 'checking' | 'summary' } | ({ kind: 'ruled' } & Ruling);

export interface GuessFacts extends ExerciseFacts<Stage> {
  readonly round: Round;
  readonly guesses: readonly Guess[];
  /** The place among the questions. */
  readonly at: number;
}

/** Goes through a game, asking for each move before it is shown. A question takes one guess. */
export class GuessMode extends Exercise<GuessFacts, GuessIntent, Stage> {
  private readonly judge: Judge;
  private at = 0;

  constructor(
    ports: ExercisePorts,
    private readonly round: Round,
    private readonly guesses: Guess[],
    /** Undefined for the summary. */
    private readonly opensAt?: number,
  ) {
    super(ports, round.questions[0].before, { kind: 'posed' });
    this.judge = new Judge(ports, round.game);
  }

  private get question(): Question {
    return this.round.questions[this.at];
  }

  facts(): GuessFacts {
    const { round, guesses, at } = this;
    return { ...this.exercise, round, guesses, at };
  }

  override start(): void {
    this.show(this.opensAt);
  }

  override handle(intent: GuessIntent): void {
    super.handle(intent);
    if (intent.type === 'summary') this.show(undefined);
    if (intent.type === 'show-guess') this.show(intent.at);
    if (this.stage.kind !== 'ruled') return;
    if (intent.type === 'tab') this.showTab(this.stage, intent.aspect);
    if (intent.type === 'next') this.moveOn();
  }

  protected tryAgain(): void {
    this.show(this.at);
  }

  protected attempt(square: Square): void {
    this.guesses.push({ square });
    this.show(this.at);
  }

  private remember(at?: number): void {
    this.ports.page.remember(linkToRound(this.round, this.guesses, at));
  }

  /** Sets the board as it was before the question's move. */
  private enter(stage: Stage): void {
    this.pose(this.question.before, stage);
    this.isOpen = stage.kind === 'posed';
  }

  /** Shows a question, or with none the summary. A guess that has no marking yet comes before either. */
  private show(wanted: number | undefined): void {
    const { guesses, round } = this;
    const unmarked = guesses.findIndex(({ marking }) => !marking);
    const at = unmarked >= 0 ? unmarked : guesses.length > 0 ? wanted : 0;
    if (at === undefined || at === round.questions.length) {
      this.enter({ kind: 'summary' });
      return this.remember(undefined);
    }
    this.at = at;
    this.remember(at);
    const guess = guesses.at(at);
    this.enter({ kind: guess ? 'checking' : 'posed' });
    this.run(async (signal) => {
      // The game's move is weighed while the player thinks.
      if (!guess) return void (await this.judge.weighPlayed(this.question, signal));
      const ruling = await unlessAborted(signal, this.judge.rule(this.question, guess, signal));
      guesses[at] = { ...guess, marking: ruling.marking };
      this.stage = { kind: 'ruled', ...ruling };
      this.remember(at);
    });
  }

  private showTab(stage: Stage & Ruling, aspect?: LineName): void {
    this.enter(stage);
    if (!aspect) return;
    this.explain(stage.explanation, 'better');
    super.handle({ type: 'show-aspect', aspect });
  }

  private moveOn(): void {
    const { at, question, guesses, round } = this;
    const next = round.questions.at(at + 1);
    if (!next || guesses[at + 1]) return this.show(at + 1);
    this.enter({ kind: 'moving' });
    this.remember(++this.at);
    this.run(async (signal) => {
      await unlessAborted(signal, this.playOut(round.game.moves.slice(question.index, next.index), signal));
      this.show(this.at);
      this.ports.page.render();
    });
  }
}
