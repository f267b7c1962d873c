import type { Aspect, Explanation } from '../../coach/explanation.ts';
import { replay, type Turn } from '../../game/line.ts';
import { timeToFollow } from '../../game/pace.ts';
import { isLegal, type Position, type Side } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { feedbackOn } from '../../views/feedback.ts';
import { Mode, unlessAborted, type PortsWith, type RetryIntent, type Trouble } from '../../screen/mode.ts';
import type { Sitting } from '../sitting.ts';
import type { HelpIntent } from './help.ts';
import { isReasonIntent, ShownReason, type ReasonIntent } from './reason.ts';

export type ExerciseIntent = RetryIntent | HelpIntent | ReasonIntent | { type: 'again' };
export type ExercisePorts = PortsWith<'store' | 'timer'>;

export interface ExerciseFacts<Stage> {
  readonly position: Position;
  /** The last move since the position was posed. */
  readonly last?: Square;
  /** Whether the player is to move. */
  readonly isOpen: boolean;
  readonly stage: Stage;
  /** About the latest tap, until the next one. */
  readonly overlay?:
    | { readonly kind: 'illegal' | 'preview'; readonly square: Square }
    | { readonly kind: 'help-costs'; readonly asked: HelpIntent['type'] };
  /** Set while a wrong move or help would count as a miss. */
  readonly isFirstTry: boolean;
  /** Set while the coach's reason takes the board. */
  readonly reason?: ShownReason;
  /** The steps of lessons that the player has finished. */
  readonly finishedSteps: readonly string[];
  readonly trouble?: Trouble;
  /** Set for a task of Today. */
  readonly sitting?: Sitting;
}

/** What lessons, puzzles and second tries share: a position is posed, the player answers, and moves play out. */
export abstract class Exercise<Facts, Intent extends { type: string }, Stage> extends Mode<
  Facts,
  Intent | ExerciseIntent,
  'store' | 'timer'
> {
  protected isOpen = true;
  private last?: Turn;
  private you: Side;
  private reason?: ShownReason;
  private overlay?: ExerciseFacts<Stage>['overlay'];

  constructor(
    ports: ExercisePorts,
    protected position: Position,
    protected stage: Stage,
    protected readonly sitting?: Sitting,
  ) {
    super(ports);
    this.you = position.turn;
  }

  protected abstract attempt(square: Square): void;
  /** Goes back to where the player last had to choose. */
  protected abstract tryAgain(): void;

  /** Calls `miss` once the help is there to see. */
  protected help(_kind: 'hint' | 'answer'): void {}

  /** Whether a try that counts is still to be made. */
  protected get isFirstTry(): boolean {
    return false;
  }

  /** Counts the first try as missed, if it is not spent yet. */
  protected miss(): void {}

  protected get exercise(): ExerciseFacts<Stage> {
    const { position, last, isOpen, stage, overlay, isFirstTry, reason, trouble, sitting } = this;
    const finishedSteps = this.ports.store.state.progress.lessons;
    return {
      position,
      last: last?.square,
      isOpen,
      stage,
      overlay,
      isFirstTry,
      reason,
      finishedSteps,
      trouble,
      sitting,
    };
  }

  override handle(intent: Intent | ExerciseIntent): void {
    const { type } = intent;
    const isTold = this.overlay?.kind === 'help-costs' && this.overlay.asked === type;
    this.overlay = undefined;
    if (isReasonIntent(intent)) this.reason?.handle(intent);
    if (type === 'again' || type === 'retry') this.tryAgain();
    if (type === 'hint' || type === 'answer' || type === 'explore') this.askForHelp(intent as HelpIntent, isTold);
  }

  override stop(): void {
    super.stop();
    this.reason?.hideLine();
  }

  /** The one rule for help of every kind: it spends the first try, and the first tap only says so. */
  private askForHelp(intent: HelpIntent, isTold: boolean): void {
    if (this.isFirstTry && !isTold) this.overlay = { kind: 'help-costs', asked: intent.type };
    else if (intent.type !== 'explore') this.help(intent.type);
    else {
      this.miss();
      this.ports.page.go(intent.to);
    }
  }

  override selectSquare(square: Square): void {
    const isPreviewed = this.overlay?.kind === 'preview' && this.overlay.square === square;
    this.overlay = undefined;
    if (!this.isOpen) return;
    if (!isLegal(this.position, square)) this.overlay = { kind: 'illegal', square };
    else if (this.ports.store.state.settings.confirm && !isPreviewed) this.overlay = { kind: 'preview', square };
    else this.attempt(square);
  }

  protected pose(position: Position, stage: Stage): void {
    this.cancel();
    this.reason?.hideLine();
    this.reason = undefined;
    this.position = position;
    this.you = position.turn;
    this.stage = stage;
    this.isOpen = true;
    this.last = undefined;
  }

  protected explain(explanation: Explanation, aspect: Aspect, playsWhole?: boolean): void {
    this.reason = new ShownReason(this.ports, explanation, aspect, playsWhole);
    this.isOpen = false;
  }

  protected move(square: Square): void {
    const line = { start: this.position, moves: [square] };
    [this.last] = replay(line);
    this.position = this.last.after;
    this.isOpen = false;
    this.ports.page.playFeedback(feedbackOn(line, this.you));
  }

  /** Plays moves one by one, each after the one before can be followed. */
  protected async playOut(moves: readonly Square[], signal: AbortSignal): Promise<void> {
    const { timer, page, store } = this.ports;
    for (const square of moves) {
      page.render();
      if (this.last)
        await unlessAborted(signal, timer.pause(timeToFollow(this.last, store.state.settings.pace), signal));
      this.move(square);
    }
  }
}
