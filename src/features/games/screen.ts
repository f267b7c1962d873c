import { html, nothing, type TemplateResult } from 'lit';
import type { KeptGame } from '../../game/game.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { t as fileText } from '../../i18n/messages/files.ts';
import { listScreen, presentPager } from '../../views/lists/views.ts';
import { makeHref } from '../../screen/routes.ts';
import './filter-bar.ts';
import './list-element.ts';
import './ways-in.ts';
import { isNarrowed } from './filter.ts';
import { t } from '../../i18n/messages/games.ts';
import type { GamesFacts, GamesIntent } from './mode.ts';
import { isWaiting } from './order.ts';
import { t as studyText } from '../../i18n/messages/study.ts';
import { presentRow } from './rows.ts';
import { asCheckbox, presentSelecting } from './selecting.ts';

/** Fewer games than this are found by eye. */
const SEARCHED_FROM = 2;

const findWaysIn = ({ hasPractice }: GamesFacts): ScreenAction[] => [
  link(t('import'), makeHref('import'), { icon: 'import' }),
  link(t('board'), makeHref('analysis'), { icon: 'search' }),
  ...(hasPractice ? [link(t('practice'), makeHref('practice'), { icon: 'board' })] : []),
];

export function presentGames(facts: GamesFacts): Presentation & { links: ScreenAction[] } {
  const links = facts.selected ? [] : findWaysIn(facts);
  const view = presentList(facts, links);
  return { ...view, links, draw: (header) => html`<reversi-games .view=${view}>${header}</reversi-games>` };
}

function presentList(facts: GamesFacts, links: readonly ScreenAction[]): Presentation {
  const { loaded, filter, accuracies, selected, deletion, isExporting, exported } = facts;
  const title = t('title');
  const drawTop = (isSearched: boolean): TemplateResult =>
    html`${selected ? nothing : html`<reversi-games-ways .links=${links}></reversi-games-ways>`}
    ${isSearched ? html`<reversi-games-filter .filter=${filter}></reversi-games-filter>` : nothing}`;
  if (!loaded) return listScreen({ title, top: drawTop(false), groups: [] });
  const { rows, total, stored, damaged, isWhole, page, hasAnnotations } = loaded;
  const pager = presentPager(page, total);
  const unread = !isWhole ? t('unread') : damaged > 0 ? t('damaged', { count: damaged }) : undefined;
  const deleted = deletion && t(deletion.isDone ? 'deleted' : 'notDeleted', deletion);
  const problem = deletion?.isDone === false ? deleted : unread;
  // A single row is seen to go, and a card above the list would move the others.
  const card = problem ?? (deletion?.count === 1 ? undefined : deleted);
  const saved = isExporting ? t('exporting') : exported && fileText(exported.outcome, { name: exported.name });
  const found = isNarrowed(filter) ? t('found', { total }) : undefined;
  const chosen = selected?.size ? t('selected', { count: selected.size }) : undefined;
  const hasWaiting = rows.some(isWaiting);
  const rowOf = (game: KeptGame): ReturnType<typeof presentRow> => {
    const row = presentRow(game, accuracies.get(game.id));
    return selected ? asCheckbox(row, game, selected) : row;
  };
  const groupOf = (heading: string, waits: boolean): { heading?: string; rows: ReturnType<typeof presentRow>[] } => ({
    heading: hasWaiting ? heading : undefined,
    rows: rows.filter((game) => isWaiting(game) === waits).map(rowOf),
  });
  const exports = (['pgn', 'ggf'] as const).map((format) => ({
    label: t('export', { total, format: format.toUpperCase() }),
    detail: format === 'ggf' && hasAnnotations ? t('movesOnly') : undefined,
    icon: 'share' as const,
    intent: { type: 'export', format } as const,
  }));
  const saving = { heading: studyText('sharing'), isFolded: true, note: saved, rows: exports };
  const groups = [groupOf(t('toFinish'), true), groupOf(t('finished'), false)].filter((group) => group.rows.length > 0);
  return listScreen<GamesIntent>({
    title,
    status: card ? { text: card, isProblem: card === problem } : undefined,
    ...(stored >= SEARCHED_FROM || selected ? presentSelecting(facts, total) : {}),
    top: drawTop(stored >= SEARCHED_FROM || !!found),
    groups:
      stored === 0 && isWhole
        ? [{ note: t('none'), rows: [{ ...link(t('play'), makeHref('play')), icon: 'board' }] }]
        : [...groups, ...(total === 0 ? [{ note: found, rows: [] }] : selected ? [] : [saving])],
    pager,
    announcement: deleted ?? saved ?? chosen ?? unread ?? pager?.place ?? found,
  });
}
