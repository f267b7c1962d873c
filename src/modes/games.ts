import { firstSide } from '../game/game.ts';
import { endOf, lineKey } from '../game/line.ts';
import type { KeptGame } from '../game/record.ts';
import { discCount, isOver, opposite } from '../rules/position.ts';
import type { GamesPage } from '../storage/store.ts';
import { levelText } from '../text/common.ts';
import { gamesText } from '../text/lists.ts';
import { lastPageOf, PAGE_SIZE, pagerOf, type ListView, type Row } from './list-view.ts';
import { Mode, unlessAborted, type Ports } from './mode.ts';
import { lineRoute, makeRoute, reviewRoute } from './routes.ts';
import { link } from './table.ts';
import type { Intent } from './view.ts';

function labelOf(game: KeptGame): string {
  const end = endOf(game);
  const first = firstSide(game);
  const [own, other] = [discCount(end, first), discCount(end, opposite(first))];
  const [won, lost] = game.player === 'both' ? (['black', 'white'] as const) : (['won', 'lost'] as const);
  return gamesText.label(
    gamesText.outcomes[!isOver(end) ? 'unfinished' : own > other ? won : own < other ? lost : 'drawn'],
    own,
    other,
  );
}

function rowOf(game: KeptGame): Row {
  const { id, player, level, practice, at } = game;
  const label = labelOf(game);
  const detail = gamesText.detail(
    player === 'both' ? gamesText.twoPlayers : gamesText.against(levelText[level].name, player, practice),
    at,
  );
  const whole = `${label}, ${detail.replace('\n', ', ')}`;
  return {
    label,
    detail,
    intent: { type: 'go', to: reviewRoute(game) },
    extras: [
      link(gamesText.open(whole), lineRoute('analysis', game), { icon: 'search' }),
      {
        label: gamesText.delete(whole),
        icon: 'trash',
        intent: { type: 'delete', id },
        question: gamesText.deleteQuestion(whole),
      },
    ],
  };
}

/** My games, a page at a time. */
export class GamesMode extends Mode<ListView> {
  private loaded?: GamesPage & { readonly page: number; readonly rows: readonly Row[] };
  private status?: string;

  constructor(
    ports: Ports,
    private page: number,
  ) {
    super(ports);
  }

  view(): ListView {
    const { title } = gamesText;
    if (!this.loaded) return { title, groups: [] };
    const { rows, total, damaged, page } = this.loaded;
    const pager = pagerOf(page, total);
    return {
      title,
      status: damaged > 0 ? { text: gamesText.damaged(damaged), isProblem: true } : undefined,
      groups: [{ note: total > 0 ? gamesText.note : gamesText.none, rows }],
      pager,
      announcement: this.status ?? pager?.place,
    };
  }

  override refresh(): void {
    this.run(async (signal) => {
      const loaded = await unlessAborted(signal, this.ports.store.games(this.page * PAGE_SIZE, PAGE_SIZE));
      if (this.page > lastPageOf(loaded.total)) return this.handle({ type: 'seek', index: lastPageOf(loaded.total) });
      this.loaded = { ...loaded, page: this.page, rows: loaded.games.map(rowOf) };
    });
  }

  override handle(intent: Intent): void {
    const { store, page } = this.ports;
    const doomed = intent.type === 'delete' && this.loaded?.games.find(({ id }) => id === intent.id);
    this.status = doomed ? gamesText.deleted : undefined;
    if (doomed) {
      void store.delete('games', [doomed.id]);
      void store.delete('reviews', [lineKey(doomed)]);
    } else if (intent.type === 'seek') {
      this.page = intent.index;
      page.remember(makeRoute('games', '', { page: this.page + 1 }));
      this.refresh();
    }
  }
}
