import { faultOf } from '../coach/faults.ts';
import { discsLost, isAboutAsGood } from '../coach/grades.ts';
import { reasonFor } from '../coach/reasons.ts';
import type { Judgement } from '../game/judgement.ts';
import { emptyCount, type Position } from '../rules/position.ts';
import { squareName, type Square } from '../rules/square.ts';
import { boardText } from '../text/common.ts';
import { exerciseText, retryText } from '../text/exercises.ts';
import { hintText } from '../text/hints.ts';
import { playText } from '../text/play.ts';
import { reviewText } from '../text/review.ts';
import { Exercise } from './exercise.ts';
import { judgementOf } from './judge.ts';
import type { Ports } from './mode.ts';
import { playOn } from './stepping.ts';
import { moveMarks } from './table.ts';
import type { Action, Intent, TableView } from './view.ts';

export interface Mistake {
  readonly position: Position;
  readonly played: Square;
  readonly isSlippedWin?: boolean;
}

export interface Series {
  readonly title: string;
  readonly mistakes: readonly Mistake[];
  onArrive?(index: number): void;
  /** Called once for each mistake, at the first try or when the answer is shown. */
  onFirstTry?(index: number, isRight: boolean): void;
}

function whyBest(position: Position, { line, exact, bestScore }: Judgement): string {
  const seen = reasonFor(position, line[0]);
  const outcome = bestScore > 0 ? 'win' : bestScore < 0 ? 'loss' : 'draw';
  const isCounted = exact && seen.kind !== 'wins-at-once' && (seen.kind === 'none' || outcome === 'win');
  return hintText.explain(isCounted ? { kind: 'counted', outcome } : seen, playText.names.ben);
}

/** Mistakes from a game, one at a time, with the answer hidden. */
export class RetryMode extends Exercise {
  private isSettled = false;
  private isWrong = false;
  private readonly tried = new Set<number>();

  constructor(
    ports: Ports,
    private readonly series: Series,
    private index: number,
  ) {
    super(ports);
    this.tryAgain();
  }

  private get mistake(): Mistake {
    return this.series.mistakes[this.index];
  }

  view(): TableView {
    const { title, mistakes } = this.series;
    const { position } = this.mistake;
    const isLast = this.index === mistakes.length - 1;
    const label = isLast ? exerciseText.finish : this.isSettled ? exerciseText.next : exerciseText.skip;
    const actions: Action[] = [
      { label: exerciseText.answer, icon: 'eye', intent: { type: 'answer' } },
      playOn(position, position.turn, { icon: 'board' }),
      { label, icon: isLast ? 'check' : 'next', intent: { type: isLast ? 'back' : 'next' }, primary: this.isSettled },
    ];
    const offers: Action[] = this.isWrong
      ? [{ label: exerciseText.tryAgain, intent: { type: 'again' }, primary: true }]
      : [];
    return this.table(exerciseText.count(title, this.index + 1, mistakes.length), position.turn, actions, offers);
  }

  override handle(intent: Intent): void {
    super.handle(intent);
    if (intent.type === 'answer') this.showAnswer();
    if (intent.type !== 'next' || this.index === this.series.mistakes.length - 1) return;
    this.index++;
    this.series.onArrive?.(this.index);
    this.tryAgain();
  }

  protected tryAgain(): void {
    const { position, played, isSlippedWin = false } = this.mistake;
    this.isSettled = this.isWrong = false;
    this.pose(position, {
      message: retryText.pose(position.turn, squareName(played), isSlippedWin),
      marks: [
        { kind: 'badge', square: played, text: reviewText.marks.mistake, tone: 'bad', spoken: retryText.playedInGame },
      ],
    });
  }

  private settle(isRight: boolean): void {
    if (!this.tried.has(this.index)) this.series.onFirstTry?.(this.index, isRight);
    this.tried.add(this.index);
  }

  protected attempt(square: Square): void {
    const { position, played } = this.mistake;
    this.move(square);
    this.shown = { message: exerciseText.checking };
    this.run(async (signal) => {
      const judgement = await judgementOf(this.ports.searcher, position, square, signal);
      const [name, [best], lost] = [squareName(square), judgement.line, discsLost(judgement)];
      const isRight = lost === 0 || (square !== played && isAboutAsGood(judgement, emptyCount(position)));
      const message = !isRight
        ? retryText.wrong(name, lost, judgement.exact, faultOf(position, square, best))
        : best === square
          ? retryText.best(name, whyBest(position, judgement))
          : retryText.goodEnough(name, squareName(best));
      Object.assign(this, { shown: { message }, isSettled: isRight, isWrong: !isRight });
      this.settle(isRight);
    });
  }

  private showAnswer(): void {
    const { position, played } = this.mistake;
    this.tryAgain();
    this.run(async (signal) => {
      const judgement = await judgementOf(this.ports.searcher, position, played, signal);
      const [best] = judgement.line;
      this.shown = {
        message: retryText.answer(squareName(best), whyBest(position, judgement)),
        marks: moveMarks(position, best, boardText.hint),
      };
      this.isSettled = true;
      this.settle(false);
    });
  }
}
