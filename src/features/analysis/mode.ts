import { makeBoardString } from '../../formats/board-string.ts';
import { isUnderWay, type Game } from '../../game/game.ts';
import type { KeptRecord } from '../../game/kept-record.ts';
import { endPosition, startsWith } from '../../game/line.ts';
import { linesOf, makeSideLines, withComment, withoutBranch } from '../../game/move-tree.ts';
import { applyEdit } from '../../game/record-edit.ts';
import type { MoveTree } from '../../game/record.ts';
import {
  MOST_SIDE_LINES,
  movesSoFar,
  withLine,
  withLines,
  withPlayed,
  type Variations,
} from '../../game/variations.ts';
import { emptyCount, isLegal, isOver, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { pickTags, type Tags } from '../../views/game-links.ts';
import { Mode, type PortsWith, type RetryIntent, type Trouble } from '../../screen/mode.ts';
import type { Sharing } from '../../screen/ports.ts';
import { sharedTags, tagsOfSubject, type Subject } from '../../study/records/subject.ts';
import { makeHref } from '../../screen/routes.ts';
import type { StudyIntent } from '../../study/board/intents.ts';
import { sendGame, type Sent } from '../../study/board/send.ts';
import { Analyst, type AnalystFacts, type Place } from './analyst.ts';
import { SOLVABLE_FROM, type Effort } from './findings.ts';

export type AnalysisIntent =
  | StudyIntent
  | RetryIntent
  | { type: 'choose-line'; index: number; at?: number }
  | { type: 'stop' | 'deeper' | 'solve' | 'values' | 'copy-position' }
  | { type: 'safe-discs' | 'review' | 'explain' | 'keep' | 'delete' | 'undelete' };

/** What the latest tap led to, if not to a move. */
export type News =
  | { kind: 'illegal' | 'deleted'; square: Square }
  | { kind: 'too-early'; empties: number }
  | { kind: 'not-copied'; text: string }
  | { kind: 'full' | 'copied' };

export interface AnalysisFacts extends AnalystFacts {
  readonly record: KeptRecord;
  readonly isKept: boolean;
  /** For a link that leaves the app. */
  readonly sharedTags: Tags;
  /** The game on the board, if the player came from the menu in the middle of it. */
  readonly offered?: Game;
  readonly variations: Variations;
  readonly canDelete: boolean;
  readonly showsSafe: boolean;
  readonly news?: News;
  readonly sent?: Sent;
  readonly trouble?: Trouble;
}

export class AnalysisMode extends Mode<AnalysisFacts, AnalysisIntent, 'store' | 'timer'> {
  private readonly analyst: Analyst;
  private showsSafe = false;
  private news?: News;
  private sent?: Sent;
  private deletion?: { readonly before: KeptRecord; readonly after: KeptRecord; readonly variations: Variations };
  private hasMoved = false;
  private isThinking = false;

  constructor(
    ports: PortsWith<'store' | 'timer'>,
    private readonly sharing: Sharing,
    private readonly subject: Subject,
    private readonly origin: { readonly tags: Tags; readonly isFromMenu: boolean; readonly hidesValues: boolean },
    private variations: Variations,
  ) {
    super(ports);
    this.analyst = new Analyst(ports, origin.hidesValues);
    this.analyst.turnTo(this.place);
  }

  private get record(): KeptRecord {
    return this.subject.editor.record;
  }

  private get tags(): Tags {
    return pickTags(tagsOfSubject(this.subject, this.record, this.origin.tags));
  }

  private get position(): Position {
    return endPosition({ start: this.record.start, moves: movesSoFar(this.variations) });
  }

  private get place(): Place {
    const { start } = this.record;
    const { lines, current, cursor } = this.variations;
    return { line: { start, moves: lines[current] }, cursor, main: { start, moves: lines[0] } };
  }

  /** The moves of a game are what was played, so only its side lines can go. */
  private get canDelete(): boolean {
    const { kind, moves } = this.record;
    const fixed = this.subject.played?.moves ?? (kind === 'imported' ? moves : []);
    return !startsWith(fixed, movesSoFar(this.variations));
  }

  facts(): AnalysisFacts {
    const { record, tags, subject, variations, canDelete, showsSafe, news, sent, trouble } = this;
    const { game } = this.ports.store.state;
    return {
      ...{ record, variations, canDelete, showsSafe, news, sent, trouble },
      isKept: subject.editor.isKept,
      sharedTags: sharedTags(subject, tags),
      offered: this.origin.isFromMenu && !this.hasMoved && game && isUnderWay(game) ? game : undefined,
      ...this.analyst.facts(this.place.line),
    };
  }

  override refresh(): void {
    this.think();
    void this.subject.editor.refresh().then((hasChanged) => {
      if (!hasChanged || this.isStopped) return;
      const variations = withLines(this.variations, linesOf(this.record));
      if (variations.cursor === this.variations.cursor) this.variations = variations;
      else this.go(variations);
      this.ports.page.render();
    });
  }

  /** Starts or withdraws the engine's work. With `isNew`, what is under way is no longer what is wanted. */
  private think(isNew = false): void {
    const { analyst, place } = this;
    if (!isNew && analyst.shouldWork === this.isThinking) return;
    this.isThinking = analyst.shouldWork;
    if (this.isThinking) this.run((signal) => analyst.work(place, signal));
    else this.cancel();
  }

  private ask(effort: Effort): void {
    this.analyst.ask(effort);
    this.think(true);
  }

  private solve(): void {
    const empties = emptyCount(this.position);
    if (empties > SOLVABLE_FROM) this.news = { kind: 'too-early', empties };
    else this.ask('exact');
  }

  private async copyPosition(): Promise<void> {
    const { position, variations } = this;
    const text = makeBoardString(position);
    const outcome = await this.sharing.copy(text);
    if (variations !== this.variations) return;
    this.news = outcome === 'copied' ? { kind: 'copied' } : { kind: 'not-copied', text };
    this.ports.page.render();
  }

  override handle(intent: AnalysisIntent): void {
    const { variations, record, deletion } = this;
    const { editor } = this.subject;
    this.forgetNews();
    switch (intent.type) {
      case 'step':
        return this.moveCursor(variations.cursor + intent.by);
      case 'show-move':
        return this.moveCursor(intent.index + 1);
      case 'choose-line': {
        const chosen = withLine(variations, intent.index);
        return this.go({ ...chosen, cursor: intent.at ?? chosen.cursor });
      }
      case 'comment':
        this.save(withComment(record, movesSoFar(variations), intent.text));
        this.variations = withLines(variations, linesOf(this.record));
        return this.rememberPlace();
      case 'delete':
        return this.deleteBranch();
      case 'undelete':
        if (!deletion) return;
        this.save(applyEdit(record, deletion.after, deletion.before));
        return this.go(withLines(deletion.variations, linesOf(this.record)));
      case 'review':
        return this.review();
      case 'explain':
        return this.review(variations.cursor - 1);
      case 'keep':
        if (editor.hasUnsaved) this.save(record);
        this.rememberPlace();
        return this.ports.page.go(makeHref('keep', { argument: record, game: record.id }));
      case 'safe-discs':
        this.showsSafe = !this.showsSafe;
        return;
      case 'stop':
        this.analyst.stop();
        return this.think();
      case 'deeper':
        return this.ask('deeper');
      case 'solve':
        return this.solve();
      case 'values':
        this.analyst.hidesValues = !this.analyst.hidesValues;
        this.rememberPlace();
        return this.think();
      case 'copy-position':
        return void this.copyPosition();
      case 'retry':
        return this.think(true);
      case 'send':
        void sendGame(this.sharing, intent).then((sent) => {
          this.sent = sent;
          this.ports.page.render();
        });
    }
  }

  override selectSquare(square: Square): void {
    const { position, record } = this;
    this.forgetNews();
    if (!isLegal(position, square)) {
      if (!isOver(position)) this.news = { kind: 'illegal', square };
      return;
    }
    const variations = withPlayed(this.variations, square, record.kind === 'imported');
    const [moves, ...sideLines] = variations.lines;
    if (sideLines.length > MOST_SIDE_LINES) return void (this.news = { kind: 'full' });
    if (variations.lines !== this.variations.lines) this.save({ ...record, moves, sideLines });
    this.go(variations);
  }

  /** Reviews the line on the board, so that a move `at` some place gets the verdict that it would get anywhere. */
  private review(at?: number): void {
    const { record, variations, tags } = this;
    // A review's address cannot hold side lines.
    if (record.sideLines && this.subject.editor.hasUnsaved) this.save(record);
    this.rememberPlace();
    const argument = { start: record.start, moves: variations.lines[variations.current] };
    // A side line is not the game that has the names and the id.
    const about = variations.current === 0 ? tags : { you: tags.you };
    this.ports.page.go(makeHref('review', { argument, ...about, at }));
  }

  private forgetNews(): void {
    this.news = this.sent = this.deletion = undefined;
  }

  private deleteBranch(): void {
    if (!this.canDelete) return;
    const { record, variations } = this;
    const branch = movesSoFar(variations);
    this.save(withoutBranch(record, branch));
    this.go(withLines(variations, linesOf(this.record)));
    this.deletion = { before: record, after: this.record, variations };
    this.news = { kind: 'deleted', square: branch.at(-1)! };
  }

  private save({ moves, sideLines, comments }: MoveTree): void {
    const analysed = this.ports.timer.now().getTime();
    const at = this.record.kind === 'analysis' ? analysed : this.record.at;
    void this.subject.editor.change({ moves, sideLines, comments, analysed, at });
  }

  private moveCursor(wanted: number): void {
    const { variations } = this;
    const cursor = Math.max(0, Math.min(variations.lines[variations.current].length, wanted));
    if (cursor !== variations.cursor) this.go({ ...variations, cursor });
  }

  private rememberPlace(): void {
    const { record, variations, tags } = this;
    const place = {
      at: variations.cursor,
      line: variations.current || undefined,
      also: makeSideLines(record) || undefined,
      values: this.analyst.hidesValues ? ('hidden' as const) : undefined,
    };
    this.ports.page.remember(makeHref('analysis', { argument: record, ...place, ...tags }));
  }

  private go(variations: Variations): void {
    this.variations = variations;
    this.hasMoved = true;
    this.rememberPlace();
    this.analyst.turnTo(this.place);
    this.think(true);
  }
}
