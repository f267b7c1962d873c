import { endPosition, type Line } from '../../game/line.ts';
import type { MoveCount, TournamentCounts } from '../../game/tournament-counts.ts';
import { readRepertoires, Repertoire } from '../../learning/repertoire.ts';
import { isLegal, isOver, positionKey } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { feedbackOn } from '../../views/feedback.ts';
import { Mode, unlessAborted, type PortsWith, type RetryIntent, type Trouble } from '../../screen/mode.ts';
import { makeHref } from '../../screen/routes.ts';
import { loadTournaments } from '../../study/tournaments.ts';
import type { Report } from '../../worker/protocol.ts';
import type { History } from './history.ts';
import { readHistory } from './read-history.ts';

/** What the player needs a colour for. */
export type Activity = 'drill' | 'play';

export type ExplorerIntent =
  | RetryIntent
  | { type: 'move' | 'star'; square: Square }
  | { type: 'take-back' }
  | { type: 'ask-side'; activity?: Activity };

export interface ExplorerFacts {
  readonly line: Line;
  /** Missing until the engine has answered. */
  readonly report?: Report;
  readonly history?: History;
  readonly tournaments?: TournamentCounts;
  /** What tournament players played from here. */
  readonly played: readonly MoveCount[];
  readonly repertoires: readonly Repertoire[];
  /** The last tap, if it was no move. */
  readonly refused?: Square;
  readonly activity?: Activity;
  readonly trouble?: Trouble;
}

type Needs = 'store' | 'timer' | 'entropy';

/** Walks through the book, a move at a time. */
export class ExplorerMode extends Mode<ExplorerFacts, ExplorerIntent, Needs> {
  private readonly reports = new Map<string, Report>();
  /** Apart from the mode's task, which every move replaces. */
  private readonly reading = new AbortController();
  private history?: History;
  private tournaments?: TournamentCounts;
  private refused?: Square;
  private activity?: Activity;

  constructor(
    ports: PortsWith<Needs>,
    private line: Line,
  ) {
    super(ports);
  }

  facts(): ExplorerFacts {
    const { line, history, tournaments, refused, activity, trouble } = this;
    const position = endPosition(line);
    const report = this.reports.get(positionKey(position));
    const played = tournaments?.movesFrom(position) ?? [];
    const repertoires = readRepertoires(this.ports.store.state.progress);
    return { line, repertoires, report, history, tournaments, played, refused, activity, trouble };
  }

  override start(): void {
    this.study();
    void loadTournaments(this.ports.page).then((tournaments) => {
      this.tournaments = tournaments;
      this.ports.page.render();
    });
    void readHistory(this.ports, this.reading.signal).then((history) => {
      this.history = history;
      if (history) this.ports.page.render();
    });
  }

  override stop(): void {
    super.stop();
    this.reading.abort();
  }

  override handle(intent: ExplorerIntent): void {
    this.refused = undefined;
    if (intent.type === 'move') this.selectSquare(intent.square);
    if (intent.type === 'star') this.toggleStar(intent.square);
    if (intent.type === 'take-back') this.goTo(this.line.moves.slice(0, -1));
    if (intent.type === 'ask-side') this.activity = intent.activity;
    if (intent.type === 'retry') this.study();
  }

  override selectSquare(square: Square): void {
    const position = endPosition(this.line);
    if (isOver(position)) return;
    this.refused = isLegal(position, square) ? undefined : square;
    if (this.refused !== undefined) return;
    this.goTo([...this.line.moves, square]);
    this.ports.page.playFeedback(feedbackOn(this.line, 'both'));
  }

  private toggleStar(square: Square): void {
    const { store, entropy } = this.ports;
    const position = endPosition(this.line);
    if (!isLegal(position, square)) return;
    const line = { start: this.line.start, moves: [...this.line.moves, square] };
    store.addProgress(new Repertoire(store.state.progress, position.turn).toggle(line, entropy.id()));
  }

  private goTo(moves: readonly Square[]): void {
    this.line = { start: this.line.start, moves };
    this.ports.page.remember(makeHref('openings', { argument: this.line }));
    this.study();
  }

  private study(): void {
    const position = endPosition(this.line);
    const key = positionKey(position);
    if (isOver(position) || this.reports.has(key)) return this.cancel();
    this.run(async (signal) => {
      const answer = this.ports.searcher.study({ position, purpose: 'book' }, signal);
      this.reports.set(key, await unlessAborted(signal, answer));
    });
  }
}
