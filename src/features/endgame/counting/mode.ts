import { explainMerit } from '../../../coach/explanation.ts';
import { findChapter } from '../../../learning/chapters.ts';
import { countsSolved, harderCount, isCountTried, makeCountEntry, nextCount } from '../../../learning/counts.ts';
import { squareName, type Square } from '../../../rules/square.ts';
import { makeHref } from '../../../screen/routes.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../../study/exercise/mode.ts';
import { PlayOut } from '../../../study/explanations/play-out.ts';
import type { Sitting } from '../../../study/sitting.ts';
import type { Order, Problem } from './problems.ts';

export type CountingIntent = ExerciseIntent | { type: 'score'; discs: number } | { type: 'order'; order: Order };

/** All that the player has done since the problem was posed. The address keeps it. */
export interface Answers {
  readonly move?: Square;
  readonly discs?: number;
  readonly help?: 'hint' | 'answer';
}

/** The question that is open. There is none once the count is on show. */
export type Question = 'move' | 'score' | undefined;

export interface CountingFacts extends ExerciseFacts<Answers> {
  readonly problem: Problem;
  readonly question: Question;
  /** The order that the answers are about, and the one on the board. */
  readonly answered: Order;
  readonly viewed: Order;
  readonly line?: PlayOut;
  readonly next: string;
  readonly harder?: string;
  /** Set if this one is the last that the chapter on counting asks for. */
  readonly endsPractice: boolean;
}

/** A short ending to count on a still board: which order wins, and with what score. */
export class CountingMode extends Exercise<CountingFacts, CountingIntent, Answers> {
  private viewed?: Order;
  private line?: PlayOut;

  constructor(
    ports: ExercisePorts,
    private readonly problem: Problem,
    answers: Answers,
    sitting?: Sitting,
  ) {
    super(ports, problem.position, answers, sitting);
    this.isOpen = this.question === 'move';
  }

  private get counts(): readonly string[] {
    return this.ports.store.state.progress.counts ?? [];
  }

  private get isSolved(): boolean {
    return this.counts.includes(makeCountEntry(this.problem.id, true));
  }

  private get answered(): Order {
    return this.problem.orders.find(({ moves }) => moves[0] === this.stage.move) ?? this.problem.asked;
  }

  private get question(): Question {
    const { move, discs, help } = this.stage;
    if (help === 'answer' || discs !== undefined || this.answered !== this.problem.asked) return undefined;
    return this.problem.asksMove && move === undefined ? 'move' : 'score';
  }

  facts(): CountingFacts {
    const { problem, question, answered, viewed = answered, line, counts } = this;
    const next = nextCount(counts, problem.id);
    const endsPractice = this.isSolved && countsSolved(counts) === findChapter('counting')!.counts;
    const harder = this.sitting ? undefined : harderCount(counts, problem.id);
    return { ...this.exercise, problem, question, answered, viewed, line, next, harder, endsPractice };
  }

  override handle(intent: CountingIntent): void {
    if (intent.type === 'step-line') return this.line?.stepBy(intent.by);
    this.line?.stop();
    this.line = undefined;
    super.handle(intent);
    if (intent.type === 'order') this.viewed = intent.order;
    if (intent.type === 'show-line') {
      const { moves } = this.viewed ?? this.answered;
      this.line = new PlayOut(this.ports, explainMerit(this.position, moves), 'better', moves.length);
    }
    if (intent.type === 'score' && this.question === 'score') {
      this.settle(intent.discs === this.problem.asked.discs);
      this.answer({ move: this.stage.move, discs: intent.discs });
    }
  }

  override stop(): void {
    super.stop();
    this.line?.stop();
  }

  protected attempt(move: Square): void {
    if (move !== this.problem.asked.moves[0]) this.settle(false);
    this.answer({ move });
  }

  protected tryAgain(): void {
    this.answer({});
  }

  protected override help(help: 'hint' | 'answer'): void {
    if (!this.question) return;
    this.miss();
    this.answer({ ...this.stage, help });
  }

  protected override get isFirstTry(): boolean {
    return !isCountTried(this.counts, this.problem.id);
  }

  protected override miss(): void {
    this.settle(false);
  }

  /** Only the first try counts. */
  private settle(isRight: boolean): void {
    const { id } = this.problem;
    const isSolved = this.isFirstTry ? isRight : this.isSolved;
    if (this.isFirstTry) this.ports.store.addProgress({ counts: [makeCountEntry(id, isRight)] });
    this.sitting?.finish(isSolved ? 'solved' : 'missed');
  }

  private answer(answers: Answers): void {
    const { move, discs, help } = (this.stage = answers);
    this.viewed = undefined;
    this.isOpen = this.question === 'move';
    const place = { move: move === undefined ? undefined : squareName(move), discs, help };
    this.ports.page.remember(makeHref('counting', { argument: this.problem.id, ...place, ...this.sitting?.carry }));
  }
}
