import { LESSON_IDS, lessonSteps, stepId, type LessonId, type LessonStep } from '../game/lessons.ts';
import { squareName, type Square } from '../rules/square.ts';
import { boardText, commonText } from '../text/common.ts';
import { exerciseText, lessonsText } from '../text/exercises.ts';
import { lessonText, type StepText } from '../text/lessons.ts';
import { Exercise } from './exercise.ts';
import type { Ports } from './mode.ts';
import { makeRoute } from './routes.ts';
import { moveMarks, onward, ringsOn } from './table.ts';
import type { Action, Intent, TableView } from './view.ts';

export class LessonMode extends Exercise {
  private readonly steps: readonly LessonStep[];
  private verdict?: 'right' | 'wrong';

  constructor(
    ports: Ports,
    private readonly id: LessonId,
    private index: number,
  ) {
    super(ports);
    this.steps = lessonSteps(id);
    this.arrive();
  }

  private get text(): StepText {
    return lessonText[this.id].steps[this.index];
  }

  private wayOn(): Action {
    const primary = this.verdict === 'right';
    const following = LESSON_IDS[LESSON_IDS.indexOf(this.id) + 1];
    if (this.index < this.steps.length - 1) {
      return {
        label: primary ? exerciseText.next : exerciseText.skip,
        icon: 'next',
        intent: { type: 'next' },
        primary,
      };
    }
    if (following) return onward(lessonsText.nextLesson, makeRoute('lesson', following), { primary });
    return { label: exerciseText.finish, icon: 'check', intent: { type: 'back' }, primary };
  }

  view(): TableView {
    const table = this.table(
      exerciseText.count(lessonText[this.id].title, this.index + 1, this.steps.length),
      'black',
      [
        {
          label: exerciseText.tryAgain,
          icon: 'again',
          intent: { type: 'again' },
          primary: this.verdict === 'wrong',
          disabled: !this.verdict,
        },
        { label: commonText.hint, icon: 'hint', intent: { type: 'hint' }, disabled: !this.isOpen },
        this.wayOn(),
      ],
    );
    // The text speaks of White, and of the dots.
    const seats = table.seats!.map((seat) =>
      seat.side === 'white' ? { ...seat, name: seat.detail, detail: '' } : seat,
    );
    return { ...table, seats, board: { ...table.board, dots: true } };
  }

  override handle(intent: Intent): void {
    super.handle(intent);
    if (intent.type === 'hint' && this.isOpen) {
      const [square] = this.steps[this.index].accepted;
      this.shown = {
        message: lessonsText.hint(this.text.goal, squareName(square)),
        marks: moveMarks(this.position, square, boardText.hint),
      };
    }
    if (intent.type !== 'next' || this.index === this.steps.length - 1) return;
    this.index++;
    this.arrive();
  }

  private arrive(): void {
    this.ports.page.remember(makeRoute('lesson', this.id, { step: this.index + 1 }));
    this.tryAgain();
  }

  protected tryAgain(): void {
    const { position, marked } = this.steps[this.index];
    this.verdict = undefined;
    this.pose(position, {
      message: { lead: this.text.goal, rest: this.text.explain },
      marks: ringsOn(marked, exerciseText.ringed),
    });
  }

  protected attempt(square: Square): void {
    const step = this.steps[this.index];
    const isRight = step.accepted.includes(square);
    this.move(square);
    this.verdict = isRight ? 'right' : 'wrong';
    this.shown = {
      message: isRight ? lessonsText.right(this.text.right) : lessonsText.wrong(this.text.wrong(squareName(square))),
    };
    if (isRight) this.ports.store.addProgress({ lessons: [stepId(this.id, this.index)] });
    this.run((signal) => this.playOut(step.sequel(square), signal));
  }
}
