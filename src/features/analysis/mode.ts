import { makeTranscript } from '../../formats/transcript.ts';
import { isUnderWay, type Game } from '../../game/game.ts';
import { LAST_ANALYSIS, libraryGame } from '../../game/library.ts';
import { endOf, type Line } from '../../game/line.ts';
import { MOST_SIDE_LINES, movesSoFar, withLine, withPlayed, type Variations } from '../../game/variations.ts';
import { isLegal, isOver, positionKey, START, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { tagsOf, type Tags } from '../../screen/game-links.ts';
import { Mode, unlessAborted, type PortsWith, type RetryIntent, type Trouble } from '../../screen/mode.ts';
import type { Sharing } from '../../screen/ports.ts';
import { hrefOf } from '../../screen/routes.ts';
import type { StudyIntent } from '../../screen/study/intents.ts';
import { sendGame, type Sent } from '../../screen/study/send.ts';
import type { Library } from '../../storage/library.ts';
import type { Report } from '../../worker/protocol.ts';

export type AnalysisIntent =
  StudyIntent | RetryIntent | { type: 'choose-line'; index: number } | { type: 'safe-discs' };

/** What the engine has found about the position on the board. */
interface Findings {
  /** The deepest look so far, and the first one deep enough to read out. */
  report?: Report;
  announced?: Report;
  isFinished?: boolean;
}

export interface AnalysisFacts extends Readonly<Findings> {
  readonly start: Position;
  readonly tags: Tags;
  /** The side lines, as an address has them. */
  readonly also: string;
  /** The game on the board, if the player came from the menu in the middle of it. */
  readonly offered?: Game;
  readonly variations: Variations;
  readonly showsSafe: boolean;
  /** Why the latest tap was not played. */
  readonly objection?: { kind: 'illegal'; square: Square } | { kind: 'full' };
  readonly sent?: Sent;
  readonly trouble?: Trouble;
}

const WORTH_SAYING_FROM = 10;

export class AnalysisMode extends Mode<AnalysisFacts, AnalysisIntent, 'store' | 'timer'> {
  private findings: Findings = {};
  private showsSafe = false;
  private objection?: AnalysisFacts['objection'];
  private sent?: Sent;
  private hasMoved = false;
  private isThinking = false;

  constructor(
    ports: PortsWith<'store' | 'timer'>,
    private readonly outside: { readonly sharing: Sharing; readonly library: Library },
    private readonly origin: Tags & { readonly start: Position; readonly isFromMenu: boolean },
    private variations: Variations,
  ) {
    super(ports);
    // A position with no moves has just been set up or imported.
    if (variations.lines[0].length === 0 && positionKey(origin.start) !== positionKey(START) && !origin.isFromMenu)
      this.keep();
  }

  private get main(): Line {
    return { start: this.origin.start, moves: this.variations.lines[0] };
  }

  private get also(): string {
    return this.variations.lines
      .slice(1)
      .map((moves) => makeTranscript({ start: this.origin.start, moves }))
      .join('.');
  }

  /** The last analysis that the player added to outlasts the screen. */
  private keep(): void {
    const entry = { kind: 'analysis', also: this.also, edited: this.ports.timer.now().getTime() } as const;
    const game = libraryGame(LAST_ANALYSIS, this.main, { ...this.origin, you: undefined, given: 0 }, entry);
    void this.outside.library.update(LAST_ANALYSIS, () => ({ game }));
  }

  private get position(): Position {
    return endOf({ start: this.origin.start, moves: movesSoFar(this.variations) });
  }

  facts(): AnalysisFacts {
    const { origin, variations, showsSafe, objection, sent, trouble } = this;
    const { game } = this.ports.store.state;
    return {
      also: this.also,
      offered: origin.isFromMenu && !this.hasMoved && game && isUnderWay(game) ? game : undefined,
      start: origin.start,
      tags: tagsOf(origin),
      variations,
      showsSafe,
      objection,
      sent,
      trouble,
      ...this.findings,
    };
  }

  /** It thinks only while somebody can watch. */
  override refresh(): void {
    const shouldThink = !this.ports.page.isHidden() && !this.findings.isFinished && !isOver(this.position);
    if (shouldThink === this.isThinking) return;
    this.isThinking = shouldThink;
    if (shouldThink) this.run((signal) => this.think(signal));
    else this.cancel();
  }

  private async think(signal: AbortSignal): Promise<void> {
    const { findings, position } = this;
    const show = (report: Report): void => {
      // After a pause the search starts again from the top, and what is known must not get worse meanwhile.
      if (report.depth < (findings.report?.depth ?? 0)) return;
      findings.report = report;
      if (report.exact || report.isBook || (!findings.announced && report.depth >= WORTH_SAYING_FROM))
        findings.announced = report;
      this.ports.page.render();
    };
    show(await unlessAborted(signal, this.ports.searcher.study({ position, purpose: 'analysis' }, signal, show)));
    findings.isFinished = true;
    this.isThinking = false;
  }

  override handle(intent: AnalysisIntent): void {
    const { variations } = this;
    const { cursor } = variations;
    this.objection = this.sent = undefined;
    switch (intent.type) {
      case 'step':
        return this.moveCursor(cursor + intent.by);
      case 'show-move':
        return this.moveCursor(intent.index + 1);
      case 'choose-line':
        return this.go(withLine(variations, intent.index));
      case 'safe-discs':
        this.showsSafe = !this.showsSafe;
        return;
      case 'retry':
        return this.go(variations);
      case 'send':
        void sendGame(this.outside.sharing, intent).then((sent) => {
          this.sent = sent;
          this.ports.page.render();
        });
    }
  }

  override selectSquare(square: Square): void {
    const { position } = this;
    this.objection = this.sent = undefined;
    if (isLegal(position, square)) {
      const variations = withPlayed(this.variations, square);
      if (variations.lines.length - 1 > MOST_SIDE_LINES) this.objection = { kind: 'full' };
      else this.go(variations);
    } else if (!isOver(position)) this.objection = { kind: 'illegal', square };
  }

  private moveCursor(wanted: number): void {
    const { variations } = this;
    const cursor = Math.max(0, Math.min(variations.lines[variations.current].length, wanted));
    if (cursor !== variations.cursor) this.go({ ...variations, cursor });
  }

  private go(variations: Variations): void {
    const hasGrown = variations.lines !== this.variations.lines;
    this.variations = variations;
    this.hasMoved = true;
    if (hasGrown) this.keep();
    this.findings = {};
    const [{ main }, also] = [this, this.also || undefined];
    this.ports.page.remember(
      hrefOf('analysis', {
        argument: main,
        at: variations.cursor,
        line: variations.current || undefined,
        also,
        ...tagsOf(this.origin),
      }),
    );
    this.cancel();
    this.isThinking = false;
    this.refresh();
  }
}
