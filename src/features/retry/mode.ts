import { explainFault, explainMerit, type Explanation } from '../../coach/explanation.ts';
import { bestLineOf, type Verdict } from '../../coach/findable.ts';
import { isAboutAsGood, type Scores } from '../../coach/grades.ts';
import { soundMoves } from '../../coach/hint.ts';
import type { Topic } from '../../coach/topics.ts';
import { emptyCount, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import type { Symmetry } from '../../rules/symmetry.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../study/exercise/mode.ts';
import type { Tags } from '../../views/game-links.ts';
import { unlessAborted } from '../../screen/mode.ts';
import type { Href } from '../../screen/routes.ts';
import { evaluateMove } from '../../study/reviews/evaluate-move.ts';
import { evaluateTry } from '../../study/reviews/evaluate-try.ts';
import type { Sitting } from '../../study/sitting.ts';

/** A mistake from a game or from an opening drill. */
export interface Task {
  readonly position: Position;
  readonly played: Square;
  /** For a drill: how the board differs from the one that was played. */
  readonly symmetry?: Symmetry;
  readonly isSlippedWin?: boolean;
  /** For a slip in an opening drill: the moves that are right, and no others. */
  readonly sound?: readonly Square[];
  /** Set if those are the player's starred moves, which no search has a say in. */
  readonly isStarred?: boolean;
  /** What an earlier search found stands, so that no later one can contradict it. */
  readonly answer?: Square;
  /** What the mistake was graded at. */
  readonly strength?: number;
  readonly finding?: Verdict;
  /** Looks for the finding in what is stored. */
  readonly recall?: () => Promise<Verdict | undefined>;
}

/** What a series keeps of the player's tries. Each method takes a task's index. */
export interface Tally {
  isFirstTry(index: number): boolean;
  /** For a wrong move, or help. */
  miss(index: number): void;
  /** The task has been solved, or its answer shown. */
  finish(index: number): void;
  /** In how many days. Undefined if no day is set. */
  comesBack(index: number): number | 'learnt' | undefined;
}

export interface Series {
  readonly title: { readonly kind: 'retry' | 'drills' } | { readonly kind: 'own'; readonly topic: Topic };
  readonly tasks: readonly Task[];
  /** Who played the game, if the tasks are all from one. */
  readonly players?: Tags;
  /** The address of the task at `index`. */
  href(index: number): Href;
  /** Missing where nothing is counted. */
  readonly tally?: Tally;
  readonly sitting?: Sitting;
  /** Whether a task asks for a move that has lost its star since the series was opened. */
  isOutdated?(): boolean;
}

export type SecondTryIntent = ExerciseIntent | { type: 'next' };

interface Answer {
  readonly square: Square;
  readonly explanation: Explanation;
  /** Of the game's move. */
  readonly scores: Verdict;
}

export interface StarredStage {
  readonly kind: 'starred' | 'not-starred' | 'star-shown';
  readonly square: Square;
}

export type Stage =
  | StarredStage
  | { kind: 'posed' }
  | { kind: 'checking' }
  | { kind: 'hint'; square: Square; explanation: Explanation }
  /** `found` is the answer where that need not be the best move. */
  | ({ kind: 'best' | 'found' | 'answer' } & Answer)
  | { kind: 'good-enough'; square: Square; best: Square }
  | { kind: 'wrong'; square: Square; explanation: Explanation; scores: Scores };

export interface RetryFacts extends ExerciseFacts<Stage> {
  readonly series: Series;
  readonly index: number;
  /** Whether this task has been solved, or its answer shown. */
  readonly isSettled: boolean;
  readonly comesBack?: ReturnType<Tally['comesBack']>;
}

/** Positions with one good move to find, one at a time. */
export class RetryMode extends Exercise<RetryFacts, SecondTryIntent, Stage> {
  private isSettled = false;
  private readonly findings = new Map<Task, Verdict>();

  constructor(
    ports: ExercisePorts,
    private readonly series: Series,
    private index: number,
  ) {
    super(ports, series.tasks[index].position, { kind: 'posed' }, series.sitting);
  }

  private get task(): Task {
    return this.series.tasks[this.index];
  }

  facts(): RetryFacts {
    const { index, isSettled, series } = this;
    const comesBack = isSettled ? series.tally?.comesBack(index) : undefined;
    return { ...this.exercise, series, index, isSettled, comesBack };
  }

  protected override get isFirstTry(): boolean {
    return this.series.tally?.isFirstTry(this.index) ?? false;
  }

  protected override miss(): void {
    this.series.tally?.miss(this.index);
  }

  override handle(intent: SecondTryIntent): void {
    super.handle(intent);
    if (intent.type !== 'next' || this.index === this.series.tasks.length - 1) return;
    this.index++;
    this.ports.page.remember(this.series.href(this.index));
    this.tryAgain();
  }

  override refresh(): void {
    if (this.series.isOutdated?.()) this.ports.page.go(this.series.href(this.index), true);
  }

  protected tryAgain(): void {
    this.isSettled = false;
    this.pose(this.task.position, { kind: 'posed' });
  }

  /** The verdict on the move of the game. It is searched for once at most. */
  private async verdict(square: Square, signal: AbortSignal): Promise<Verdict> {
    const { task } = this;
    const move = { before: task.position, square, against: task.answer, strength: task.strength };
    const known = task.finding ?? this.findings.get(task) ?? (await task.recall?.());
    const finding = known ?? (await evaluateMove(this.ports.searcher, move, signal));
    this.findings.set(task, finding);
    return finding;
  }

  private async solution(signal: AbortSignal): Promise<Answer> {
    const { position, played } = this.task;
    const finding = await this.verdict(played, signal);
    const { line, follows } = finding;
    // A mistake's hint, answer and lesson all give the cause that its review names.
    const explanation = line[0] === played ? explainMerit(position, line) : explainFault(position, follows, line);
    return { square: line[0], explanation, scores: finding };
  }

  private async judge(square: Square, signal: AbortSignal): Promise<Stage> {
    const { task } = this;
    const { position, played, sound } = task;
    const { searcher } = this.ports;
    const answer = await this.solution(signal);
    const told = answer.scores;
    const outdone = told.findability?.outdone;
    // A drill that is set at a strength and has lost its review cannot tell whether its answer is the best.
    const isBest = told.findability ? !outdone : task.strength === undefined || task.answer === undefined;
    if (square === answer.square) return { kind: isBest ? 'best' : 'found', ...answer };
    if (square === outdone?.line[0])
      return { kind: 'best', square, explanation: explainFault(position, told.follows, outdone.line), scores: told };
    const goodEnough: Stage = { kind: 'good-enough', square, best: bestLineOf(told)[0] };
    if (square !== played && (sound ?? told.findability?.holding)?.includes(square)) return goodEnough;
    const finding = square === played ? told : await evaluateTry(searcher, { before: position, square, told }, signal);
    if (!sound && square !== played) {
      if (isAboutAsGood(finding, emptyCount(position))) return goodEnough;
      const hints = await unlessAborted(signal, searcher.study({ position, purpose: 'hint' }, signal));
      if (soundMoves(position, { ...hints, strength: finding.strength }).includes(square)) return goodEnough;
    }
    const explanation = explainFault(position, finding.follows, answer.explanation.better);
    return { kind: 'wrong', square, explanation, scores: finding };
  }

  private playStarred(kind: StarredStage['kind'], square: Square): void {
    this.move(square);
    this.stage = { kind, square };
    this.isSettled = kind !== 'not-starred';
    if (kind !== 'starred') this.miss();
    if (this.isSettled) this.series.tally?.finish(this.index);
  }

  protected attempt(square: Square): void {
    const { isStarred, sound } = this.task;
    if (isStarred) return this.playStarred(sound!.includes(square) ? 'starred' : 'not-starred', square);
    const { index, isFirstTry } = this;
    this.move(square);
    this.stage = { kind: 'checking' };
    this.run(async (signal) => {
      // A first try is judged and counted even if the player leaves before the verdict.
      const judging = isFirstTry ? new AbortController().signal : signal;
      const stage = await unlessAborted(judging, this.judge(square, judging));
      if (stage.kind === 'wrong') this.series.tally?.miss(index);
      else this.series.tally?.finish(index);
      signal.throwIfAborted();
      this.stage = stage;
      this.isSettled = stage.kind !== 'wrong';
      if ('explanation' in stage) this.explain(stage.explanation, stage.kind === 'wrong' ? 'harm' : 'better');
    });
  }

  protected override help(kind: 'hint' | 'answer'): void {
    this.tryAgain();
    if (this.task.isStarred) return this.playStarred('star-shown', this.task.answer!);
    this.run(async (signal) => {
      const solution = await unlessAborted(signal, this.solution(signal));
      this.stage = { kind, ...solution };
      if (kind === 'answer') this.explain(solution.explanation, 'better');
      this.isSettled = kind === 'answer';
      this.miss();
      if (this.isSettled) this.series.tally?.finish(this.index);
    });
  }
}
