import { endPosition, type Line } from '../../game/line.ts';
import { isOver, positionKey, type Position } from '../../rules/position.ts';
import type { PortsWith } from '../../screen/mode.ts';
import type { Report } from '../../worker/protocol.ts';
import { isWorthSaying, think, type Effort, type Findings } from './findings.ts';
import { LineValues, type Value } from './line-values.ts';

/** The line on the board, how many of its moves are played, and the main line. */
export interface Place {
  readonly line: Line;
  readonly cursor: number;
  readonly main: Line;
}

export interface AnalystFacts extends Readonly<Findings> {
  /** The search that is under way on the board's position. */
  readonly effort?: Effort;
  readonly wasStopped: boolean;
  readonly hidesValues: boolean;
  readonly values: readonly (Value | undefined)[];
}

/** What the engine has found, and what the player wants it to do next. */
export class Analyst {
  private readonly found = new Map<string, Findings>();
  private readonly values: LineValues;
  private position!: Position;
  private findings!: Findings;
  private effort?: Effort;
  private wasStopped = false;

  constructor(
    private readonly ports: PortsWith<'store' | 'timer'>,
    public hidesValues: boolean,
  ) {
    this.values = new LineValues(ports);
  }

  /** Only a search that the player asked for goes on out of sight, since a pause would lose its work. */
  get shouldWork(): boolean {
    const wasAskedFor = this.effort === 'deeper' || this.effort === 'exact';
    return !this.hidesValues && !this.wasStopped && (wasAskedFor || !this.ports.page.isHidden());
  }

  facts(line: Line): AnalystFacts {
    const { effort, wasStopped, hidesValues } = this;
    if (hidesValues) return { hidesValues, wasStopped: false, values: [] };
    return { ...this.findings, effort, wasStopped, hidesValues, values: this.values.along(line) };
  }

  turnTo({ line: { start, moves }, cursor }: Place): void {
    this.position = endPosition({ start, moves: moves.slice(0, cursor) });
    const key = positionKey(this.position);
    this.findings = this.found.get(key) ?? {};
    this.found.set(key, this.findings);
    this.ask(this.findings.isFinished ? undefined : 'analysis');
  }

  ask(effort?: Effort): void {
    this.effort = isOver(this.position) || this.findings.report?.exact ? undefined : effort;
    this.wasStopped = false;
  }

  stop(): void {
    if (!this.effort) return;
    this.effort = undefined;
    this.wasStopped = true;
    this.findings.announced = this.findings.report;
  }

  async work({ line, main, cursor }: Place, signal: AbortSignal): Promise<void> {
    await Promise.all([this.search(signal), this.values.complete(line, main, cursor, signal, this.ports.page.render)]);
  }

  private async search(signal: AbortSignal): Promise<void> {
    const { ports, position, findings, effort: purpose, values } = this;
    if (!purpose) return;
    const hear = (report: Report): void => {
      if (isWorthSaying(report)) values.note(position, report);
      ports.page.render();
    };
    await think(ports.searcher, { position, purpose }, findings, signal, hear);
    signal.throwIfAborted();
    values.note(position, findings.report!);
    this.effort = undefined;
    ports.page.render();
  }
}
