import { marginsOf } from '../../coach/summary.ts';
import { lineKey, replay, type Line } from '../../game/line.ts';
import { marginFor, outcomeAt } from '../../game/outcome.ts';
import { positionKey, type Position } from '../../rules/position.ts';
import { unlessAborted } from '../../screen/mode.ts';
import { GameReview, type ReviewedMove, type ReviewPorts } from '../../study/reviews/game-review.ts';
import type { Report } from '../../worker/protocol.ts';

export interface Value {
  /** Black's lead. */
  readonly margin: number;
  readonly exact: boolean;
}

/** Only grades depend on it, and giving one spares a review from estimating it. */
const ANY_STRENGTH = 50;

const forBlack = ({ turn }: Position, score: number): number => (turn === 'black' ? score : -score);
const listPositions = (line: Line): Position[] => [line.start, ...replay(line).map(({ after }) => after)];

/** The values for the graph and the move list. They are kept by position, so lines share what they have in common. */
export class LineValues {
  private readonly known = new Map<string, Value>();
  private readonly readings = new Map<string, Promise<void>>();

  constructor(private readonly ports: ReviewPorts) {}

  /** At the start and after each move, where it is known yet. */
  along(line: Line): (Value | undefined)[] {
    return listPositions(line).map((position) => this.find(position));
  }

  /** A later search takes the place of an estimate, so that the list agrees with the board. */
  note(position: Position, { moves, exact }: Report): void {
    if (this.find(position)?.exact) return;
    this.known.set(positionKey(position), { margin: forBlack(position, moves[0].score), exact });
  }

  /** Takes what stored reviews of the line and of the `main` one know, and searches the rest, nearest the cursor first. */
  async complete(line: Line, main: Line, cursor: number, signal: AbortSignal, onNews: () => void): Promise<void> {
    await unlessAborted(signal, Promise.all([this.read(line), this.read(main)]));
    onNews();
    const positions = listPositions(line);
    const places = [...positions.keys()].sort((a, b) => Math.abs(a - cursor) - Math.abs(b - cursor));
    // The board has a search of its own.
    for (const position of places.slice(1).map((place) => positions[place])) {
      if (this.find(position)) continue;
      const asked = this.ports.searcher.study({ position, purpose: 'glance' }, signal);
      this.note(position, await unlessAborted(signal, asked));
      onNews();
    }
  }

  private find(position: Position): Value | undefined {
    const ended = outcomeAt(position);
    return ended ? { margin: marginFor(ended, 'black'), exact: true } : this.known.get(positionKey(position));
  }

  private read(line: Line): Promise<void> {
    const key = lineKey(line);
    if (!this.readings.has(key) && line.moves.length > 0) this.readings.set(key, this.readReview(line));
    return Promise.resolve(this.readings.get(key));
  }

  /** The margins are those of the review's own graph. */
  private async readReview({ start, moves }: Line): Promise<void> {
    const review = new GameReview(this.ports, { start, moves, given: 0 }, undefined, { strength: ANY_STRENGTH });
    await review.load();
    const judged = review.moves.slice(review.moves.lastIndexOf(undefined) + 1) as ReviewedMove[];
    for (const [index, margin] of marginsOf(judged).entries()) {
      const { turn, exact, bestScore, playedScore } = judged[index] ?? judged[index - 1];
      const position = index < judged.length ? turn.before : turn.after;
      const found = forBlack(turn.before, index < judged.length ? bestScore : playedScore);
      if (!this.find(position)) this.known.set(positionKey(position), { margin: exact ? found : margin, exact });
    }
  }
}
