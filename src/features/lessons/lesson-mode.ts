import { stepId, type LessonId } from '../../learning/lessons.ts';
import type { Result } from '../../player/result.ts';
import type { Square } from '../../rules/square.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../study/exercise/mode.ts';
import { readResults, type PathFacts } from '../../study/path/read.ts';
import type { Sitting } from '../../study/sitting.ts';
import { makeHref } from '../../screen/routes.ts';
import { lessonSteps, type LessonStep } from './lessons.ts';

export type LessonIntent = ExerciseIntent | { type: 'next' };

type Stage = { kind: 'posed'; ringed: readonly Square[] } | { kind: 'hint' | 'right' | 'wrong'; square: Square };

export interface LessonFacts extends ExerciseFacts<Stage> {
  readonly id: LessonId;
  readonly index: number;
  readonly total: number;
  readonly path: PathFacts;
}

export class LessonMode extends Exercise<LessonFacts, LessonIntent, Stage> {
  private readonly steps: readonly LessonStep[];
  private results: readonly Result[] = [];

  constructor(
    ports: ExercisePorts,
    private readonly id: LessonId,
    private index: number,
    sitting?: Sitting,
  ) {
    const steps = lessonSteps(id);
    super(ports, steps[index].position, { kind: 'posed', ringed: steps[index].ringed }, sitting);
    this.steps = steps;
    this.rememberStep();
  }

  facts(): LessonFacts {
    const { id, index, steps, results } = this;
    const { progress, game } = this.ports.store.state;
    return { ...this.exercise, id, index, total: steps.length, path: { progress, results, game } };
  }

  /** Only the way on from the last step needs the record, so the lesson does not wait for it. */
  override start(): void {
    void readResults(this.ports.store).then((results) => {
      this.results = results;
      this.ports.page.render();
    });
  }

  override handle(intent: LessonIntent): void {
    super.handle(intent);
    if (intent.type !== 'next' || this.index === this.steps.length - 1) return;
    this.index++;
    this.rememberStep();
    this.tryAgain();
  }

  protected override help(): void {
    if (this.isOpen) this.stage = { kind: 'hint', square: this.steps[this.index].accepted[0] };
  }

  private rememberStep(): void {
    this.ports.page.remember(makeHref('lesson', { argument: this.id, step: this.index + 1, ...this.sitting?.carry }));
  }

  protected tryAgain(): void {
    const { position, ringed } = this.steps[this.index];
    this.pose(position, { kind: 'posed', ringed });
  }

  protected attempt(square: Square): void {
    const step = this.steps[this.index];
    const isRight = step.accepted.includes(square);
    this.move(square);
    this.stage = { kind: isRight ? 'right' : 'wrong', square };
    if (isRight) this.ports.store.addProgress({ lessons: [stepId(this.id, this.index)] });
    if (isRight && this.index === this.steps.length - 1) this.sitting?.finish('solved');
    this.run((signal) => this.playOut(step.sequel(square), signal));
  }
}
