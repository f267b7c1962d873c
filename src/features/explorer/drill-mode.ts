import { explainFault } from '../../coach/explanation.ts';
import type { Scores } from '../../coach/grades.ts';
import { hintKey } from '../../game/game.ts';
import { endPosition, replay, type Line } from '../../game/line.ts';
import { isOver, opposite, type Position, type Side } from '../../rules/position.ts';
import { pick, seededRandom, type Random } from '../../rules/random.ts';
import type { Square } from '../../rules/square.ts';
import { Exercise, type ExerciseFacts, type ExerciseIntent, type ExercisePorts } from '../../study/exercise/mode.ts';
import { evaluateMove } from '../../study/reviews/evaluate-move.ts';
import { unlessAborted } from '../../screen/mode.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Report } from '../../worker/protocol.ts';
import { makeSlipDrill, acceptedMoves } from './accepted-moves.ts';

/** The moves that the player makes in one round. */
export const ROUND_MOVES = 5;

export interface Round {
  /** The opening, and then the sound moves of both sides so far. */
  readonly line: Line;
  /** The length of the opening. */
  readonly from: number;
  readonly side: Side;
  /** The indexes in the line of the moves that took more than one try. */
  readonly slips: readonly number[];
}

export type DrillIntent = ExerciseIntent | { type: 'show' | 'restart' | 'swap' };

export type Stage =
  | { kind: 'playing' | 'checking' }
  | { kind: 'accepted'; square: Square; isBest: boolean }
  | { kind: 'slip'; scores: Scores }
  | { kind: 'shown'; squares: readonly Square[]; scores: Scores }
  | { kind: 'done' };

export interface DrillFacts extends ExerciseFacts<Stage> {
  readonly round: Round;
  /** How many of the round's moves the player has made. */
  readonly made: number;
}

/** The player and Ben go on from an opening, and only sound moves stay on the board. */
export class DrillMode extends Exercise<DrillFacts, DrillIntent, Stage> {
  /** The values of the player's moves, which are known before the board opens. */
  private report?: Report;
  private readonly random: Random;
  private readonly timesPlayed = new Map<string, number>();

  constructor(
    ports: ExercisePorts,
    private round: Round,
    seed: number,
  ) {
    super(ports, endPosition(round.line), { kind: 'playing' });
    this.random = seededRandom(seed);
  }

  private get made(): number {
    const { line, from, side } = this.round;
    return replay(line).filter((turn, index) => index >= from && turn.side === side).length;
  }

  facts(): DrillFacts {
    return { ...this.exercise, round: this.round, made: this.made };
  }

  override start(): void {
    this.goOn();
  }

  override handle(intent: DrillIntent): void {
    super.handle(intent);
    const { line, from, side } = this.round;
    if (intent.type === 'show' && this.stage.kind === 'slip') {
      const { explanation } = this.exercise.reason!;
      this.pose(endPosition(line), { ...this.stage, kind: 'shown', squares: acceptedMoves(this.report!) });
      this.explain(explanation, 'better');
    }
    if (intent.type !== 'restart' && intent.type !== 'swap') return;
    const opening = { start: line.start, moves: line.moves.slice(0, from) };
    this.update({ line: opening, slips: [], side: intent.type === 'swap' ? opposite(side) : side });
    this.tryAgain();
  }

  protected tryAgain(): void {
    this.pose(endPosition(this.round.line), { kind: 'playing' });
    this.goOn();
  }

  protected attempt(square: Square): void {
    const { position } = this;
    const { line, slips } = this.round;
    const report = this.report!;
    const lost = report.moves[0].score - report.moves.find((move) => move.square === square)!.score;
    this.move(square);
    if (acceptedMoves(report).includes(square)) {
      this.stage = { kind: 'accepted', square, isBest: lost === 0 };
      this.extend(square);
      return this.goOn();
    }
    this.explainSlip(position, square, report.moves[0].square);
    if (slips.includes(line.moves.length)) return;
    this.update({ slips: [...slips, line.moves.length] });
    this.ports.store.addDrill(makeSlipDrill(position, square, report, this.ports.timer.now()));
  }

  /** By the search that will judge the same move when the slip comes back. */
  private explainSlip(before: Position, square: Square, against: Square): void {
    this.stage = { kind: 'checking' };
    this.run(async (signal) => {
      const finding = await evaluateMove(this.ports.searcher, { before, square, against }, signal);
      this.stage = { kind: 'slip', scores: finding };
      this.explain(explainFault(before, finding.follows, finding.line), 'harm');
    });
  }

  private update(change: Partial<Round>): void {
    const { line, from, side, slips } = (this.round = { ...this.round, ...change });
    const address = makeHref('openings-drill', { argument: line, side, from, slips: slips.join('.') || undefined });
    this.ports.page.remember(address);
  }

  private extend(square: Square): void {
    const { start, moves } = this.round.line;
    this.update({ line: { start, moves: [...moves, square] } });
  }

  /** One of the sound moves that Ben has played least here, so that the next round differs if it can. */
  private replyFrom(report: Report): Square {
    const times = (square: Square): number => this.timesPlayed.get(hintKey(this.position, square)) ?? 0;
    const accepted = acceptedMoves(report);
    const fewest = Math.min(...accepted.map(times));
    const freshest = accepted.filter((square) => times(square) === fewest);
    const reply = pick(freshest, this.random);
    this.timesPlayed.set(hintKey(this.position, reply), fewest + 1);
    return reply;
  }

  /** Plays Ben's moves until it is the player's turn, or the round is over. */
  private goOn(): void {
    this.isOpen = false;
    this.run(async (signal) => {
      while (this.made < ROUND_MOVES && !isOver(this.position)) {
        const { position } = this;
        const report = await unlessAborted(signal, this.ports.searcher.study({ position, purpose: 'book' }, signal));
        if (position.turn === this.round.side) {
          this.report = report;
          this.isOpen = true;
          return;
        }
        const reply = this.replyFrom(report);
        await unlessAborted(signal, this.playOut([reply], signal));
        this.extend(reply);
        this.ports.page.render();
      }
      this.stage = { kind: 'done' };
    });
  }
}
