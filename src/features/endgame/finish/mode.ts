import { explainMerit } from '../../../coach/explanation.ts';
import type { Line } from '../../../game/line.ts';
import type { Position } from '../../../rules/position.ts';
import { makeHref } from '../../../screen/routes.ts';
import type { ExerciseFacts, ExerciseIntent, ExercisePorts } from '../../../study/exercise/mode.ts';
import { WonEnding, type EndingPlace, type EndingQuery, type EndingStage } from '../../../study/exercise/won-ending.ts';
import { makeFinishId } from '../../../study/reviews/lost-wins.ts';

export type FinishIntent = ExerciseIntent | { type: 'restart' };

interface NotWon {
  kind: 'not-won';
}

export interface FinishFacts extends ExerciseFacts<EndingStage | NotWon> {
  /** From the won position to the one on the board. */
  readonly played: Line;
}

/** A win that once slipped away, to be played to the end. Nothing is rated, so help is free. */
export class FinishMode extends WonEnding<FinishFacts, FinishIntent, NotWon> {
  private readonly won: Position;
  /** A review's estimate can be wrong, and an address can hold any position. */
  private isProved: boolean;

  constructor(ports: ExercisePorts, place: EndingPlace) {
    super(ports, place);
    this.won = place.start;
    this.isProved = place.moves.length > 0 || place.tried !== undefined;
  }

  facts(): FinishFacts {
    return { ...this.exercise, played: { start: this.won, moves: this.moves } };
  }

  override start(): void {
    super.start();
    this.prove();
  }

  override handle(intent: FinishIntent): void {
    super.handle(intent);
    if (intent.type === 'restart') this.restart();
  }

  protected override tryAgain(): void {
    super.tryAgain();
    this.prove();
  }

  private prove(): void {
    if (this.isProved) return;
    this.isOpen = false;
    this.stage = { kind: 'checking' };
    this.run(async (signal) => {
      this.isOpen = this.isProved = (await this.outlook(signal)).margin > 0;
      this.stage = { kind: this.isProved ? 'posed' : 'not-won' };
    });
  }

  protected override help(): void {
    if (!this.isOpen) return;
    this.run(async (signal) => {
      this.stage = { kind: 'hint', explanation: explainMerit(this.position, (await this.solve(signal)).line) };
    });
  }

  protected win(): void {
    this.ports.store.addProgress({ finishes: [makeFinishId(this.won)] });
  }

  protected remember(query: EndingQuery): void {
    this.ports.page.remember(makeHref('finish', { argument: makeFinishId(this.won), ...query }));
  }
}
