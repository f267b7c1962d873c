import { html } from 'lit';
import { gameScore } from '../../game/outcome.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { NavigationIntent } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { t as fileText } from '../../i18n/messages/files.ts';
import { PAGE_SIZE } from '../../views/lists/paging.ts';
import { listScreen, presentPager } from '../../views/lists/views.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Row, Status } from '../../ui/list-screen.ts';
import './import-box.ts';
import type { KeepStatus } from './keep-all.ts';
import { t } from '../../i18n/messages/import.ts';
import { describeForfeit } from '../../views/forfeits.ts';
import type { ImportFacts, ImportIntent } from './mode.ts';
import { describeProblem } from './problems/describe.ts';

function rowOf({ entry, index, isCorrected }: ImportFacts['listed'][number]): Row<ImportIntent> {
  const number = index + 1;
  const { black, white, date } = 'record' in entry ? entry.record : (entry.draft ?? entry.details ?? {});
  const label =
    (black ?? white) ? t('players', { number, black: black ?? '?', white: white ?? '?' }) : t('game', { number });
  const intent = { type: 'open-game', index } as const;
  const lines = (...texts: (string | undefined)[]): string =>
    [...texts, entry.isTurnedOver && t('turnedOver')].filter(Boolean).join('\n');
  if ('problem' in entry) {
    const detail = lines(date, describeProblem(entry.problem));
    return { label, detail, icon: 'close', ...(entry.draft && { cue: t('toCorrect'), intent }) };
  }
  const { forfeit } = entry.record;
  const moves = t('moves', { count: entry.record.moves.length });
  return {
    label,
    detail: lines(date ? t('dated', { moves, date }) : moves, forfeit && describeForfeit(forfeit)),
    figure: forfeit ? undefined : t('score', gameScore(entry.record)),
    cue: entry.draft && t('toCheck'),
    intent,
    extras: isCorrected
      ? [{ label: t('again', { game: label }), icon: 'pencil', intent: { type: 'correct', index } }]
      : [],
  };
}

function describeKept({ added, gained, known, left }: Extract<KeepStatus, { kind: 'kept' }>): Status {
  const said = sentences(
    t('kept', { added }),
    gained > 0 && t('gained', { gained }),
    known > 0 && t('keptBefore', { known }),
    left > 0 && t('leftToCheck', { left }),
  );
  return { text: plain(said), isProblem: left > 0 };
}

function statusOf({ status, games, problems }: ImportFacts): Status | undefined {
  if (status?.kind === 'refused') return { text: describeProblem(status.problem), isProblem: true };
  if (status?.kind === 'unreadable') return { text: fileText('unreadable'), isProblem: true };
  if (status?.kind === 'kept') return describeKept(status);
  if (status?.kind === 'undone')
    return { text: plain(sentences(t('undone'), status.stayed > 0 && t('stayed', status))) };
  if (status)
    return { text: t(status.kind), isProblem: ['empty', 'backupAlone', 'notKept', 'notUndone'].includes(status.kind) };
  const isProblem = problems > 0;
  const text = plain(sentences(t('found', { count: games }), isProblem && t('unread', { count: problems })));
  return games + problems > 0 ? { text, isProblem } : undefined;
}

export function presentImport(facts: ImportFacts): Presentation {
  const { games, problems, page, showsProblems, listed, text, canUndo } = facts;
  const status = statusOf(facts);
  const canFilter = problems > 0 && games + problems > PAGE_SIZE;
  const filter: Row<ImportIntent> = {
    label: t(showsProblems ? 'showAll' : 'showProblems'),
    icon: 'eye',
    intent: { type: 'toggle-problems' },
  };
  const byTapping: Row<NavigationIntent> = {
    label: t('byTapping'),
    icon: 'board',
    intent: { type: 'go', to: makeHref('enter') },
  };
  const keepAll: Row<ImportIntent> = { label: t('keepAll'), icon: 'archive', intent: { type: 'keep-all' } };
  const undo: Row<ImportIntent> = { label: t('undoKeepAll'), icon: 'undo', intent: { type: 'undo-keep-all' } };
  const tools = [games > 0 && keepAll, canUndo && undo, canFilter && filter].filter((row) => row !== false);
  const view = listScreen<ImportIntent>({
    title: t('title'),
    status,
    groups: [tools, listed.map(rowOf), [byTapping]].flatMap((rows) => (rows.length > 0 ? [{ rows }] : [])),
    pager: presentPager(page, showsProblems ? problems : games + problems),
    intentFor: (input) => ({ type: 'read', input }),
    announcement: status?.text,
  });
  return { ...view, draw: (header) => html`<reversi-import .view=${view} .text=${text}>${header}</reversi-import>` };
}
