import { explainMerit, type Explanation } from '../../coach/explanation.ts';
import { explainLoss, explainSolution } from '../../coach/solutions.ts';
import { makeTranscript } from '../../formats/transcript.ts';
import { marginFor, outcomeAt } from '../../game/outcome.ts';
import { localDay, streakOf } from '../../learning/daily.ts';
import { endPosition } from '../../game/line.ts';
import { dailyPuzzle, type Puzzle, type Theme } from '../../learning/puzzles.ts';
import { isOver, play, type Position } from '../../rules/position.ts';
import { squareName, type Square } from '../../rules/square.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../study/exercise/mode.ts';
import { unlessAborted } from '../../screen/mode.ts';
import type { Sharing } from '../../screen/ports.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Report } from '../../worker/protocol.ts';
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

type Stage =
  | { kind: 'posed' | 'checking' | 'solved' }
  | { kind: 'keeps'; square: Square }
  | { kind: 'hint'; explanation: Explanation }
  | { kind: 'clue'; theme: Theme }
  | { kind: 'replied'; replies: readonly Square[] }
  /** `line` is the wrong move, played in `before`, and best play after it. */
  | { kind: 'failed'; before: Position; line: readonly Square[]; margin: number }
  | { kind: 'solution' };

export interface PuzzleFacts extends ExerciseFacts<Stage>, Choice {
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
export class PuzzleMode extends Exercise<PuzzleFacts, PuzzleIntent, Stage> {
  private moves: readonly Square[];
  /** The day that solving it adds to the streak. Today's puzzle can be picked from a set too. */
  private readonly dayToGain?: number;
  private shared?: PuzzleFacts['shared'];
  private hasHadClue = false;

  constructor(
    ports: ExercisePorts,
    private readonly sharing: Sharing,
    private readonly choice: Choice,
    private readonly tally: PuzzleTally,
    /** The moves to the last position in which the player was to move and still had the win. */
    private winning: readonly Square[],
    /** The move that was tried there, if it ended the puzzle one way or the other. */
    private readonly tried?: Square,
  ) {
    const { puzzle, day, sitting } = choice;
    super(ports, endPosition({ start: puzzle.position, moves: winning }), { kind: 'posed' }, sitting);
    this.moves = winning;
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

  override start(): void {
    if (this.tried !== undefined) this.attempt(this.tried);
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

  protected tryAgain(): void {
    const moves = (this.moves = this.winning);
    this.keepPlace(moves);
    this.pose(endPosition({ start: this.choice.puzzle.position, moves }), { kind: 'posed' });
  }

  protected override move(square: Square): void {
    super.move(square);
    this.moves = [...this.moves, square];
  }

  /** The address keeps the place, for Back and for a reload. */
  private keepPlace(moves: readonly Square[], tried?: Square): void {
    const { puzzle, day, set, onward, sitting } = this.choice;
    this.winning = moves;
    const values = {
      argument: day === undefined ? puzzle.id : 'daily',
      moves: makeTranscript({ start: puzzle.position, moves }) || undefined,
      tried: tried === undefined ? undefined : squareName(tried),
      day: moves.length > 0 || tried !== undefined || sitting ? day : undefined,
    };
    this.ports.page.remember(makeHref('puzzle', { ...values, set, ...onward }));
  }

  private solve(signal: AbortSignal, position = this.position): Promise<Report> {
    return unlessAborted(signal, this.ports.searcher.study({ position, purpose: 'solve' }, signal));
  }

  /** Black's margin with perfect play from a position, and that play. */
  private async outlook(
    signal: AbortSignal,
    position = this.position,
  ): Promise<{ margin: number; line: readonly Square[] }> {
    const ended = outcomeAt(position);
    if (ended) return { margin: marginFor(ended, 'black'), line: [] };
    const { moves, line } = await this.solve(signal, position);
    return { margin: position.turn === 'black' ? moves[0].score : -moves[0].score, line };
  }

  protected attempt(square: Square): void {
    const before = this.position;
    const isFirstMove = this.moves.length === 0;
    // That needs no search, so leaving before the verdict cannot undo it.
    if (isFirstMove && square !== this.choice.puzzle.solution) this.miss();
    this.keepPlace(this.winning, square);
    this.move(square);
    this.stage = { kind: 'checking' };
    this.run(async (signal) => {
      const { margin, line } = await this.outlook(signal);
      if (margin > 0) {
        this.stage = { kind: 'keeps', square };
        return this.defend(signal);
      }
      if (!isFirstMove) this.miss();
      const worse = [square, ...line];
      const { line: better } = await this.solve(signal, before);
      this.stage = { kind: 'failed', before, line: worse, margin };
      this.explain(explainLoss(before, worse, better), 'harm', true);
    });
  }

  private async defend(signal: AbortSignal): Promise<void> {
    const replies: Square[] = [];
    while (this.position.turn === 'white' && !isOver(this.position)) {
      const [{ square }] = (await this.solve(signal)).moves;
      await this.playOut([square], signal);
      replies.push(square);
    }
    if (isOver(this.position)) {
      this.stage = { kind: 'solved' };
      return this.tally.solve(this.dayToGain);
    }
    this.keepPlace(this.moves);
    this.isOpen = true;
    this.stage = { kind: 'replied', replies };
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
    this.winning = [];
    this.tryAgain();
    this.isOpen = false;
    this.run(async (signal) => {
      const explanation = await this.explainWin(signal);
      this.stage = { kind: 'solution' };
      this.explain(explanation, 'better', true);
      this.miss();
    });
  }
}
