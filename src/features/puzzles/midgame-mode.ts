import { explainFault, type Explanation } from '../../coach/explanation.ts';
import { midgamePuzzles, type Midgame } from '../../coach/midgame-puzzles.ts';
import { explainRival, explainSolution } from '../../coach/solutions.ts';
import type { Square } from '../../rules/square.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../study/exercise/mode.ts';
import type { Onward } from '../../study/puzzles/links.ts';
import { evaluateMove } from '../../study/reviews/evaluate-move.ts';
import type { Sitting } from '../../study/sitting.ts';
import { courseOf, type Course } from './course.ts';
import { nextPuzzle } from './order.ts';
import type { PuzzleTally, Standing } from './tally.ts';

type Stage = { kind: 'posed' | 'checking' | 'wrong' | 'best' | 'answer' } | { kind: 'hint'; explanation: Explanation };

export interface MidgameFacts extends ExerciseFacts<Stage> {
  readonly puzzle: Midgame;
  readonly standing: Standing;
  readonly course?: Course;
  /** Those of its theme, and which of them comes next. */
  readonly set?: { readonly puzzles: readonly Midgame[]; readonly next: Midgame };
}

/** A midgame with one move to find. */
export class MidgameMode extends Exercise<MidgameFacts, ExerciseIntent, Stage> {
  constructor(
    ports: ExercisePorts,
    private readonly puzzle: Midgame,
    private readonly tally: PuzzleTally,
    private readonly onward: Onward,
    sitting?: Sitting,
  ) {
    super(ports, puzzle.position, { kind: 'posed' }, sitting);
  }

  facts(): MidgameFacts {
    const { puzzle } = this;
    const { progress } = this.ports.store.state;
    const course = courseOf(this.onward, puzzle.id, progress);
    const puzzles = course || this.sitting ? undefined : puzzle.topic && midgamePuzzles(puzzle.topic);
    const set = puzzles && { puzzles, next: nextPuzzle<Midgame>(puzzles, progress, puzzle) };
    return { ...this.exercise, puzzle, standing: this.tally.standing, course, set };
  }

  protected override get isFirstTry(): boolean {
    return this.tally.isFirstTry;
  }

  protected override miss(): void {
    this.tally.miss();
  }

  protected tryAgain(): void {
    this.pose(this.puzzle.position, { kind: 'posed' });
  }

  protected attempt(square: Square): void {
    this.move(square);
    if (square === this.puzzle.line[0]) {
      this.tally.solve();
      this.stage = { kind: 'best' };
      return this.explain(explainSolution(this.puzzle), 'better');
    }
    this.miss();
    this.stage = { kind: 'checking' };
    this.run(async (signal) => {
      this.explain(await this.explainWrong(square, signal), 'harm');
      this.stage = { kind: 'wrong' };
    });
  }

  private async explainWrong(square: Square, signal: AbortSignal): Promise<Explanation> {
    const { position, line, rival } = this.puzzle;
    if (square === rival[0]) return explainRival(this.puzzle);
    const { follows } = await evaluateMove(this.ports.searcher, { before: position, square, against: line[0] }, signal);
    return explainFault(position, follows, explainSolution(this.puzzle).better);
  }

  protected override help(kind: 'hint' | 'answer'): void {
    const explanation = explainSolution(this.puzzle);
    this.pose(this.puzzle.position, kind === 'hint' ? { kind, explanation } : { kind });
    if (kind === 'answer') this.explain(explanation, 'better');
    this.miss();
  }
}
