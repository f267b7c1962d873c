import { explainMerit, type Explanation } from '../../coach/explanation.ts';
import { explainSolution } from '../../coach/solutions.ts';
import { localDay, streakOf } from '../../learning/daily.ts';
import { dailyPuzzle, type Puzzle, type Theme } from '../../learning/puzzles.ts';
import { play } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import type { ExerciseFacts, ExerciseIntent, ExercisePorts } from '../../study/exercise/mode.ts';
import { WonEnding, type EndingPlace, type EndingQuery, type EndingStage } from '../../study/exercise/won-ending.ts';
import type { Sharing } from '../../screen/ports.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Onward } from '../../study/puzzles/links.ts';
import type { Sitting } from '../../study/sitting.ts';
import { courseOf, type Course } from './course.ts';
import { nextPuzzle, listEndgames, type PuzzleSet } from './order.ts';
import type { PuzzleTally, Standing } from './tally.ts';

export type PuzzleIntent = ExerciseIntent | { type: 'share'; text: string };

interface Choice {
  readonly puzzle: Puzzle;
  /** Set for the daily puzzle. */
  readonly day?: number;
  /** The set that it was picked from. */
  readonly set?: PuzzleSet;
  readonly onward: Onward;
  readonly sitting?: Sitting;
}

type HelpStage = { kind: 'clue'; theme: Theme } | { kind: 'solution' };

export interface PuzzleFacts extends ExerciseFacts<EndingStage | HelpStage>, Choice {
  /** Set for a daily puzzle. One that has been left open overnight is no longer today's. */
  readonly daily?: { readonly day: number; readonly isToday: boolean; readonly streak: number };
  readonly shared?: Awaited<ReturnType<Sharing['share']>>;
  /** From the puzzle's start to the position on the board. */
  readonly moves: readonly Square[];
  readonly wasSolved: boolean;
  readonly standing: Standing;
  readonly course?: Course;
  readonly hasHadClue: boolean;
  readonly next: Puzzle;
}

/** An endgame to win against perfect defence. */
export class PuzzleMode extends WonEnding<PuzzleFacts, PuzzleIntent, HelpStage> {
  /** The day that solving it adds to the streak. Today's puzzle can be picked from a set too. */
  private readonly dayToGain?: number;
  private shared?: PuzzleFacts['shared'];
  private hasHadClue = false;

  constructor(
    ports: ExercisePorts,
    private readonly sharing: Sharing,
    private readonly choice: Choice,
    private readonly tally: PuzzleTally,
    place: EndingPlace,
  ) {
    const { puzzle, day, sitting } = choice;
    super(ports, place, sitting);
    const today = localDay(ports.timer.now());
    this.dayToGain = day ?? (puzzle === dailyPuzzle(today) ? today : undefined);
  }

  protected override get isFirstTry(): boolean {
    return this.tally.isFirstTry;
  }

  protected override miss(): void {
    this.tally.miss();
  }

  facts(): PuzzleFacts {
    const { choice, hasHadClue, shared, moves } = this;
    const { puzzle, day, set, onward } = choice;
    const { standing } = this.tally;
    const { progress } = this.ports.store.state;
    const today = localDay(this.ports.timer.now());
    return {
      ...this.exercise,
      ...choice,
      hasHadClue,
      shared,
      moves,
      standing,
      course: courseOf(onward, puzzle.id, progress),
      wasSolved: day === undefined ? standing.isSolved : progress.days.includes(day),
      daily: day === undefined ? undefined : { day, isToday: day === today, streak: streakOf(progress, today) },
      next: nextPuzzle(listEndgames(set ?? puzzle.difficulty), progress, puzzle),
    };
  }

  override handle(intent: PuzzleIntent): void {
    super.handle(intent);
    if (intent.type === 'share') void this.share(intent.text);
  }

  protected override help(kind: 'hint' | 'answer'): void {
    if (kind === 'answer') this.showSolution();
    else if (this.isOpen) this.hint();
  }

  private async share(text: string): Promise<void> {
    this.shared = await this.sharing.share(makeHref('puzzle', { argument: 'daily' }), text);
    this.ports.page.render();
  }

  protected remember(place: EndingQuery): void {
    const { puzzle, day, set, onward, sitting } = this.choice;
    const argument = day === undefined ? puzzle.id : 'daily';
    const keptDay = place.moves || place.tried || sitting ? day : undefined;
    this.ports.page.remember(makeHref('puzzle', { argument, ...place, day: keptDay, set, ...onward }));
  }

  protected override isKnownToLose(square: Square): boolean {
    return this.moves.length === 0 && square !== this.choice.puzzle.solution;
  }

  protected win(): void {
    this.tally.solve(this.dayToGain);
  }

  /** The first hint is the theme, where there is one. */
  private hint(): void {
    const { theme } = this.choice.puzzle;
    if (theme && this.moves.length === 0 && !this.hasHadClue) {
      this.hasHadClue = true;
      this.stage = { kind: 'clue', theme };
      return this.miss();
    }
    this.run(async (signal) => {
      this.stage = { kind: 'hint', explanation: await this.explainWin(signal) };
      this.miss();
    });
  }

  /** Why the winning move wins. Only the puzzle's first move has a rival to be set against. */
  private async explainWin(signal: AbortSignal): Promise<Explanation> {
    const { position } = this;
    const { line } = await this.solve(signal);
    if (this.moves.length > 0) return explainMerit(position, line);
    const { tempting } = this.choice.puzzle;
    const tempted = await this.outlook(signal, play(position, tempting));
    return explainSolution({ position, line, rival: [tempting, ...tempted.line] });
  }

  private showSolution(): void {
    this.restart();
    this.isOpen = false;
    this.run(async (signal) => {
      const explanation = await this.explainWin(signal);
      this.stage = { kind: 'solution' };
      this.explain(explanation, 'better', true);
      this.miss();
    });
  }
}
