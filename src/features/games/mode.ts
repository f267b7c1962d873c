import { accuracyOf } from '../../coach/summary.ts';
import type { GameRecord } from '../../game/record.ts';
import { isUnderWay, type KeptGame } from '../../game/game.ts';
import { gameFile, WRITERS, type FileFormat } from '../../sharing/game-files.ts';
import { lastPageOf, PAGE_SIZE, type PageIntent } from '../../views/lists/paging.ts';
import { levelChoice } from '../../player/settings.ts';
import { Mode, unlessAborted, type PortsWith } from '../../screen/mode.ts';
import type { SaveOutcome, Sharing } from '../../screen/ports.ts';
import { GameReview } from '../../study/reviews/game-review.ts';
import { makeHref } from '../../screen/routes.ts';
import { inSlices } from '../../screen/slices.ts';
import { ROW_CHECKS } from '../../storage/checks.ts';
import { deleteGames } from '../../storage/deletion.ts';
import type { Found } from '../../storage/state-sync.ts';
import { checked, type RowList } from '../../storage/store.ts';
import { isNarrowed, type Filter } from './filter.ts';
import { inListOrder } from './order.ts';
import { hasAnnotations, Selection, type AtStake } from './selection.ts';

export type GamesIntent =
  | PageIntent
  | { type: 'delete' | 'continue' | 'toggle'; game: KeptGame }
  | { type: 'start-selecting' | 'stop-selecting' | 'select-all' | 'select-none' | 'delete-selected' }
  | { type: 'filter'; change: Partial<Filter> }
  | { type: 'export'; format: FileFormat };

export interface GamesFacts {
  /** `total` counts those that pass the filter, and `stored` all. */
  readonly loaded?: Found<RowList<KeptGame>> & {
    readonly page: number;
    readonly total: number;
    readonly stored: number;
    /** Whether any game that passes the filter has a note, a comment or a side line. */
    readonly hasAnnotations: boolean;
  };
  readonly filter: Filter;
  readonly isExporting: boolean;
  /** Whether a practice game is under way. */
  readonly hasPractice: boolean;
  /** The player's, by the id of each game that has been reviewed. */
  readonly accuracies: ReadonlyMap<string, number>;
  /** The ids of the selected games, while the player is selecting. */
  readonly selected?: ReadonlySet<string>;
  readonly atStake?: AtStake;
  readonly isDeleting: boolean;
  /** The outcome of the latest deletion or export. */
  readonly deletion?: { readonly count: number; readonly isDone: boolean };
  readonly exported?: { readonly outcome: SaveOutcome; readonly name: string };
}

export interface GamesParts {
  readonly sharing: Sharing;
  findGames(rows: readonly unknown[], filter: Filter): Iterator<undefined, unknown[]>;
  recordOf(game: KeptGame): GameRecord;
}

/** My games, a page at a time. */
export class GamesMode extends Mode<GamesFacts, GamesIntent, 'store' | 'sync' | 'timer'> {
  private loaded?: GamesFacts['loaded'];
  private found?: Found<{ readonly rows: readonly unknown[] }>;
  private isStale = true;
  private isExporting = false;
  private isDeleting = false;
  private selection?: Selection;
  private listed: readonly unknown[] = [];
  private readonly accuracies = new Map<string, number>();
  private news: Pick<GamesFacts, 'deletion' | 'exported'> = {};

  constructor(
    ports: PortsWith<'store' | 'sync' | 'timer'>,
    private readonly parts: GamesParts,
    private page: number,
    private filter: Filter,
  ) {
    super(ports);
  }

  facts(): GamesFacts {
    const { loaded, filter, accuracies, isExporting, isDeleting, selection, news } = this;
    const { practice } = this.ports.store.state;
    const hasPractice = !!practice && isUnderWay(practice);
    const selecting = { selected: selection?.ids, atStake: selection?.atStakeAmong(this.listed) };
    return { loaded, filter, accuracies, isExporting, isDeleting, hasPractice, ...selecting, ...news };
  }

  override refresh(): void {
    this.isStale = true;
    this.run((signal) => this.list(signal));
  }

  private async list(signal: AbortSignal): Promise<void> {
    const { store, timer } = this.ports;
    if (this.isStale) {
      const { rows, isWhole } = await unlessAborted(signal, store.games());
      this.found = { rows: inListOrder(rows), isWhole };
      this.isStale = false;
    }
    const { rows } = this.found!;
    this.listed = isNarrowed(this.filter)
      ? await inSlices(this.parts.findGames(rows, this.filter), timer, signal)
      : rows;
    this.selection?.limitTo(this.listed);
    this.turnTo(this.page);
  }

  override handle(intent: GamesIntent): void {
    const { store, page } = this.ports;
    this.news = {};
    switch (intent.type) {
      case 'turn-page':
        return this.turnTo(intent.page);
      case 'filter':
        [this.filter, this.page] = [{ ...this.filter, ...intent.change }, 0];
        this.rememberPlace();
        return this.run((signal) => this.list(signal));
      case 'export':
        return void this.export(intent.format);
      case 'continue':
        // Play again starts a game at the level last chosen.
        if (intent.game.player !== 'both' && !intent.game.practice)
          store.changeSettings(levelChoice(intent.game.level, intent.game.strength));
        void store.startGame(intent.game.practice ? 'practice' : 'game', intent.game);
        return page.go(makeHref(intent.game.practice ? 'practice' : 'play'));
      case 'delete':
        return void this.delete([intent.game]);
      case 'start-selecting':
      case 'select-none':
        this.selection = new Selection();
        return;
      case 'stop-selecting':
        this.selection = undefined;
        return;
      case 'toggle':
        return this.selection?.toggle(intent.game.id);
      case 'select-all':
        return this.selection?.addAll(this.listed);
      case 'delete-selected':
        return void this.deleteSelected();
    }
  }

  private async delete(games: readonly KeptGame[]): Promise<void> {
    const isDone = await deleteGames(this.ports.sync, games);
    this.isDeleting = false;
    if (isDone) this.selection = undefined;
    this.tell({ deletion: { count: games.length, isDone } });
  }

  /** It goes on if the screen is left. */
  private async deleteSelected(): Promise<void> {
    if (this.isDeleting || !this.selection) return;
    this.isDeleting = true;
    const steps = this.selection.readableAmong(this.listed);
    await this.delete(await inSlices(steps, this.ports.timer, new AbortController().signal));
  }

  private tell(news: GamesMode['news']): void {
    this.news = news;
    this.ports.page.render();
  }

  private *write(format: FileFormat): Generator<undefined, string[]> {
    const games: string[] = [];
    for (const row of this.listed) {
      if (ROW_CHECKS.games(row)) games.push(WRITERS[format](this.parts.recordOf(row)));
      yield;
    }
    return games;
  }

  private async export(format: FileFormat): Promise<void> {
    if (this.isExporting) return;
    this.isExporting = true;
    const file = gameFile(format, await inSlices(this.write(format), this.ports.timer, new AbortController().signal));
    this.isExporting = false;
    this.tell({ exported: { outcome: await this.parts.sharing.save(file), name: file.name } });
  }

  private rememberPlace(): void {
    const { text, kind, outcome } = this.filter;
    const narrowed = {
      text: text || undefined,
      kind: kind === 'all' ? undefined : kind,
      outcome: outcome === 'all' ? undefined : outcome,
    };
    this.ports.page.remember(makeHref('games', { page: this.page + 1, ...narrowed }));
  }

  private turnTo(wanted: number): void {
    const { listed } = this;
    const { rows, isWhole } = this.found!;
    const before = this.page;
    const page = (this.page = Math.min(wanted, lastPageOf(listed.length)));
    if (page !== before) this.rememberPlace();
    const shown = checked('games', listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
    const counts = { total: listed.length, stored: rows.length };
    this.loaded = { ...shown, ...counts, isWhole, page, hasAnnotations: (listed as KeptGame[]).some(hasAnnotations) };
    void this.readAccuracies(shown.rows);
  }

  private async readAccuracies(games: readonly KeptGame[]): Promise<void> {
    for (const game of games) {
      if (this.isStopped || this.loaded?.rows !== games || game.player === 'both' || this.accuracies.has(game.id))
        continue;
      const { isWhole, known } = await new GameReview(this.ports, game, game).load(true);
      const accuracy = isWhole ? accuracyOf(known, game.player) : undefined;
      if (accuracy !== undefined) this.accuracies.set(game.id, accuracy);
    }
    if (!this.isStopped) this.ports.page.render();
  }
}
