import type { Explanation } from '../../coach/explanation.ts';
import { explainLoss } from '../../coach/solutions.ts';
import { parseSideLine } from '../../formats/link.ts';
import { makeTranscript } from '../../formats/transcript.ts';
import { endPosition, type Line } from '../../game/line.ts';
import { isFinished, marginFor, outcomeAt } from '../../game/outcome.ts';
import { isLegal, isOver, type Position } from '../../rules/position.ts';
import { parseSquare, squareName, type Square } from '../../rules/square.ts';
import { unlessAborted } from '../../screen/mode.ts';
import type { Report } from '../../worker/protocol.ts';
import type { Sitting } from '../sitting.ts';
import { Exercise, type ExercisePorts } from './mode.ts';

export type EndingStage =
  | { kind: 'posed' | 'checking' | 'solved' }
  | { kind: 'keeps'; square: Square }
  | { kind: 'hint'; explanation: Explanation }
  | { kind: 'replied'; replies: readonly Square[] }
  /** `line` is the wrong move, played in `before`, and best play after it. */
  | { kind: 'failed'; before: Position; line: readonly Square[]; margin: number };

/** The moves lead to the last position in which the player was to move and still had the win. */
export interface EndingPlace extends Line {
  /** The move that was tried there, if it ended the exercise one way or the other. */
  readonly tried?: Square;
}

/** The same in an address. */
export interface EndingQuery {
  readonly moves?: string;
  readonly tried?: string;
}

/** A place that makes no sense is the start. */
export function parseEndingPlace(start: Position, query: EndingQuery): EndingPlace {
  const line = parseSideLine(start, query.moves ?? '');
  if (!line || endPosition(line).turn !== start.turn || isFinished(line)) return { start, moves: [] };
  const tried = parseSquare(query.tried ?? '');
  return { start, moves: line.moves, ...(tried !== undefined && isLegal(endPosition(line), tried) && { tried }) };
}

/** An ending for the side on turn to win, move by move, against perfect defence. */
export abstract class WonEnding<Facts, Intent extends { type: string }, Stage = never> extends Exercise<
  Facts,
  Intent,
  EndingStage | Stage
> {
  /** From the start to the position on the board. */
  protected moves: readonly Square[];

  constructor(
    ports: ExercisePorts,
    private place: EndingPlace,
    sitting?: Sitting,
  ) {
    super(ports, endPosition(place), { kind: 'posed' }, sitting);
    this.moves = place.moves;
  }

  /** Puts the place into the address, for Back and for a reload. */
  protected abstract remember(query: EndingQuery): void;
  protected abstract win(): void;

  /** Such a move is a miss at once, so that leaving before the verdict cannot undo it. */
  protected isKnownToLose(_square: Square): boolean {
    return false;
  }

  override start(): void {
    if (this.place.tried !== undefined) this.attempt(this.place.tried);
  }

  protected tryAgain(): void {
    this.moves = this.place.moves;
    this.keepPlace(this.moves);
    this.pose(endPosition(this.place), { kind: 'posed' });
  }

  protected restart(): void {
    this.place = { start: this.place.start, moves: [] };
    this.tryAgain();
  }

  protected override move(square: Square): void {
    super.move(square);
    this.moves = [...this.moves, square];
  }

  private keepPlace(moves: readonly Square[], tried?: Square): void {
    this.place = { start: this.place.start, moves, tried };
    this.remember({
      moves: makeTranscript(this.place) || undefined,
      tried: tried === undefined ? undefined : squareName(tried),
    });
  }

  protected solve(signal: AbortSignal, position = this.position): Promise<Report> {
    return unlessAborted(signal, this.ports.searcher.study({ position, purpose: 'solve' }, signal));
  }

  /** The player's margin with perfect play from a position, and that play. */
  protected async outlook(
    signal: AbortSignal,
    position = this.position,
  ): Promise<{ margin: number; line: readonly Square[] }> {
    const you = this.place.start.turn;
    const ended = outcomeAt(position);
    if (ended) return { margin: marginFor(ended, you), line: [] };
    const { moves, line } = await this.solve(signal, position);
    return { margin: position.turn === you ? moves[0].score : -moves[0].score, line };
  }

  protected attempt(square: Square): void {
    const before = this.position;
    const isKnown = this.isKnownToLose(square);
    if (isKnown) this.miss();
    this.keepPlace(this.place.moves, square);
    this.move(square);
    this.stage = { kind: 'checking' };
    this.run(async (signal) => {
      const { margin, line } = await this.outlook(signal);
      if (margin > 0) {
        this.stage = { kind: 'keeps', square };
        return this.defend(signal);
      }
      if (!isKnown) this.miss();
      const worse = [square, ...line];
      const { line: better } = await this.solve(signal, before);
      this.stage = { kind: 'failed', before, line: worse, margin };
      this.explain(explainLoss(before, worse, better), 'harm', true);
    });
  }

  private async defend(signal: AbortSignal): Promise<void> {
    const replies: Square[] = [];
    while (this.position.turn !== this.place.start.turn && !isOver(this.position)) {
      const [{ square }] = (await this.solve(signal)).moves;
      await this.playOut([square], signal);
      replies.push(square);
    }
    if (isOver(this.position)) {
      this.stage = { kind: 'solved' };
      return this.win();
    }
    this.keepPlace(this.moves);
    this.isOpen = true;
    this.stage = { kind: 'replied', replies };
  }
}
