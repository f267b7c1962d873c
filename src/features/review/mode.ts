import { explainMerit, explainMove, type Explanation } from '../../coach/explanation.ts';
import type { Habit } from '../../coach/habit-kinds.ts';
import { findStops } from '../../coach/habits.ts';
import { findErrors } from '../../coach/summary.ts';
import type { Line } from '../../game/line.ts';
import { linesOf, buildTree, withComment } from '../../game/move-tree.ts';
import { placeKey, type MoveTree } from '../../game/record.ts';
import type { TournamentCounts } from '../../game/tournament-counts.ts';
import { Repertoire } from '../../learning/repertoire.ts';
import { isLegal } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { PlayOut } from '../../study/explanations/play-out.ts';
import { pickTags, type Tags } from '../../views/game-links.ts';
import { Mode, unlessAborted, type PortsWith, type RetryIntent, type Trouble } from '../../screen/mode.ts';
import type { Sharing } from '../../screen/ports.ts';
import { keepAsGame, keptRowOf, playOfSubject, tagsOfSubject, type Subject } from '../../study/records/subject.ts';
import type { Verdict } from '../../coach/findable.ts';
import type { PlayDetails } from '../../game/play-details.ts';
import { evaluateTry } from '../../study/reviews/evaluate-try.ts';
import { GameReview, type ReviewedMove } from '../../study/reviews/game-review.ts';
import { findEarlierHabits } from '../../study/reviews/recent.ts';
import { makeHref } from '../../screen/routes.ts';
import type { StudyIntent } from '../../study/board/intents.ts';
import { sendGame, type Sent } from '../../study/board/send.ts';
import { loadTournaments } from '../../study/tournaments.ts';
import { SearchError } from '../../worker/protocol.ts';

/** Which move is on the board: the game's, the better one, or one that the player tries or is about to. */
export type Tab = 'played' | 'better' | 'trial';

export type ReviewIntent =
  | StudyIntent
  | RetryIntent
  | { type: 'next-mistake' | 'summary' | 'keep' | 'play-line' | 'close-line' }
  | { type: 'tab'; tab: Tab };

export interface ReviewedGame extends Line, Tags, PlayDetails {
  readonly given: number;
}

/** A move that the player tries in place of the played one. */
export interface Trial {
  readonly square: Square;
  finding?: Verdict;
}

export interface ReviewFacts {
  /** Its strength is the review's, so that every link carries it. */
  readonly game: ReviewedGame;
  readonly review: GameReview;
  /** The game with its comments and side lines, and what is kept of it. */
  readonly tree: MoveTree;
  readonly subject: Subject;
  /** The index of the move on show; the number of moves for the end; or none for the summary. */
  readonly cursor?: number;
  /** The indexes of the player's errors, or of both sides' in a game that is not their own. */
  readonly errors: readonly number[];
  /** The errors to go through: one that is repeated has a single stop. */
  readonly stops: readonly number[];
  readonly tab: Tab;
  readonly trial?: Trial;
  /** Of the tried move if there is one, and else of the game's, once that has been judged. */
  readonly explanation?: Explanation;
  readonly finishedSteps: readonly string[];
  /** For the colour that the player had. */
  readonly repertoire?: Repertoire;
  /** In each of the player's games just before this one. */
  readonly earlierHabits: readonly (readonly Habit[])[];
  readonly tournaments?: TournamentCounts;
  readonly line?: PlayOut;
  readonly sent?: Sent;
  readonly trouble?: Trouble;
}

/** Drawing after every move would take a good part of a core from the workers. */
const DRAW_EVERY_MS = 250;

export class ReviewMode extends Mode<ReviewFacts, ReviewIntent, 'store' | 'sync' | 'timer' | 'entropy'> {
  private readonly review: GameReview;
  private tab: Tab = 'played';
  private trial?: Trial;
  private trying?: AbortController;
  private line?: PlayOut;
  private sent?: Sent;
  private earlierHabits: Habit[][] = [];
  private tournaments?: TournamentCounts;
  private cursor?: number;
  /** The address has asked for the line, which has to wait for its move to be judged. */
  private isLineDue: boolean;

  constructor(
    ports: PortsWith<'store' | 'sync' | 'timer' | 'entropy'>,
    private readonly sharing: Sharing,
    private readonly subject: Subject,
    private readonly asked: ReviewedGame,
    opening: { readonly cursor?: number; readonly playsOut: boolean },
  ) {
    super(ports);
    this.review = new GameReview(ports, this.reviewed, subject.played ?? keptRowOf(subject), this.reviewed);
    this.cursor = opening.cursor;
    this.isLineDue = opening.playsOut;
  }

  private get reviewed(): ReviewedGame {
    const { start, moves } = this.asked;
    const tags = tagsOfSubject(this.subject, this.asked, this.asked);
    return { ...tags, ...playOfSubject(this.subject, this.asked, this.asked), start, moves, given: tags.given ?? 0 };
  }

  /** An analysis of the game may have a main line that goes further. */
  private get tree(): MoveTree {
    const { record } = this.subject.editor;
    const main = placeKey(this.asked.moves);
    return main === placeKey(record.moves)
      ? record
      : buildTree(record.start, main, linesOf(record).map(placeKey), record.comments);
  }

  private get errors(): number[] {
    return findErrors(this.review.known).flatMap(({ side, index }) =>
      side === (this.reviewed.you ?? side) ? [index] : [],
    );
  }

  private get stops(): number[] {
    return findStops(this.review.known, this.reviewed.you).map(({ index }) => index);
  }

  private get move(): ReviewedMove | undefined {
    return this.review.moves[this.cursor ?? -1];
  }

  /** A move that the player did not choose is not faulted. */
  private get explanation(): Explanation | undefined {
    const { move, trial } = this;
    if (!move) return undefined;
    if (trial) return trial.finding && explainMove(move.turn.before, trial.finding);
    return move.chosen
      ? explainMove(move.turn.before, move.finding)
      : explainMerit(move.turn.before, move.finding.follows);
  }

  facts(): ReviewFacts {
    const { review, tree, subject, errors, stops, sent, trouble } = this;
    const game = { ...this.reviewed, strength: review.strength };
    const { cursor, tab, trial, explanation, line } = this;
    return {
      ...{ game, review, tree, subject, errors, stops, sent, trouble },
      ...{ cursor, tab, trial, explanation, line },
      finishedSteps: this.ports.store.state.progress.lessons,
      repertoire: game.you && new Repertoire(this.ports.store.state.progress, game.you),
      earlierHabits: this.earlierHabits,
      tournaments: this.tournaments,
    };
  }

  override start(): void {
    this.run((signal) => this.judgeAll(signal));
    void loadTournaments(this.ports.page).then((tournaments) => {
      this.tournaments = tournaments;
      this.ports.page.render();
    });
  }

  override refresh(): void {
    void this.subject.editor.refresh().then((hasChanged) => hasChanged && !this.isStopped && this.ports.page.render());
  }

  override stop(): void {
    super.stop();
    this.backToGame();
  }

  override handle(intent: ReviewIntent): void {
    const { cursor = 0, line } = this;
    this.sent = undefined;
    switch (intent.type) {
      case 'show-move':
        return this.showMove(intent.index);
      case 'summary':
        return this.showMove(undefined);
      case 'step':
        return line ? line.stepBy(intent.by) : this.showMove(cursor + intent.by);
      case 'next-mistake':
        return this.showMove(this.stops.find((index) => index > cursor));
      case 'tab':
        return this.showTab(intent.tab);
      case 'play-line':
        return this.playLine();
      case 'close-line':
        return this.leaveLine();
      case 'comment':
        return this.comment(this.asked.moves.slice(0, cursor + 1), intent.text);
      case 'keep':
        return void this.keep();
      case 'retry':
        return this.run((signal) => this.judgeAll(signal));
      case 'send':
        void sendGame(this.sharing, intent).then((sent) => {
          this.sent = sent;
          this.ports.page.render();
        });
    }
  }

  /** A tap tries that square in the move's place. Where it could not have been played, the board shows what could. */
  override selectSquare(square: Square): void {
    const { move, explanation } = this;
    if (this.line) return this.leaveLine();
    if (!move) return;
    if (square === move.turn.square) return this.showTab('played');
    if (square === this.trial?.square) return void (this.tab = 'trial');
    const isBetter = explanation?.kind === 'fault' && square === explanation.better[0];
    if (isBetter && (this.tab !== 'trial' || this.trial)) return this.showTab('better');
    this.backToGame();
    this.tab = 'trial';
    if (isLegal(move.turn.before, square)) this.tryMove(move, square);
  }

  private tryMove({ turn, finding }: ReviewedMove, square: Square): void {
    const trial: Trial = (this.trial = { square });
    const { signal } = (this.trying = new AbortController());
    evaluateTry(this.ports.searcher, { before: turn.before, square, told: finding }, signal)
      .then((found) => (trial.finding = found))
      .catch((error: unknown) => {
        if (error instanceof SearchError) this.backToGame();
        else if (!signal.aborted) throw error;
      })
      .finally(() => this.ports.page.render());
  }

  private comment(moves: readonly Square[], text: string): void {
    const { editor } = this.subject;
    void editor.change(withComment(editor.record, moves, text));
    this.rememberPlace();
  }

  private async keep(): Promise<void> {
    const { id } = await keepAsGame(this.ports, this.subject, { ...this.reviewed, ...this.tree });
    if (this.isStopped) return;
    this.ports.page.remember(makeHref('review', { argument: this.asked, game: id, at: this.cursor }));
    this.ports.page.go(makeHref('keep', { argument: this.asked, game: id }));
  }

  /** A tried move stays while it is compared with the better one. Choosing its tab again takes it back. */
  private showTab(tab: Tab): void {
    if (tab === 'played' || (tab === 'trial' && this.tab === tab && !this.line)) this.backToGame();
    this.leaveLine();
    this.tab = tab;
  }

  private playLine(): void {
    const { explanation, tab } = this;
    this.closeLine();
    this.line = explanation && new PlayOut(this.ports, explanation, tab === 'better' ? 'better' : 'worse');
  }

  /** The address may have asked for the line, and a reload must not bring it back. */
  private leaveLine(): void {
    this.closeLine();
    this.rememberPlace();
  }

  private closeLine(): void {
    this.line?.stop();
    this.line = undefined;
    this.isLineDue = false;
  }

  private backToGame(): void {
    this.closeLine();
    this.trying?.abort();
    this.trial = undefined;
    this.tab = 'played';
  }

  private showMove(index: number | undefined): void {
    this.backToGame();
    this.cursor = index && Math.max(0, Math.min(this.review.turns.length, index));
    this.rememberPlace();
  }

  private rememberPlace(): void {
    const { reviewed, cursor } = this;
    this.ports.page.remember(makeHref('review', { argument: reviewed, ...pickTags(reviewed), at: cursor }));
  }

  private async judgeAll(signal: AbortSignal): Promise<void> {
    const { page, timer } = this.ports;
    await unlessAborted(signal, this.review.load());
    this.earlierHabits = await unlessAborted(signal, findEarlierHabits(this.ports, this.review));
    let drawing: Promise<void> | undefined;
    const draw = (): void => {
      drawing = undefined;
      if (this.isLineDue && this.move) this.playLine();
      page.render();
    };
    draw();
    const drawSoon = (): void => void (drawing ??= timer.pause(DRAW_EVERY_MS, signal).then(draw, () => {}));
    await this.review.complete(signal, drawSoon, this.cursor);
  }
}
