import { endPosition, replay, type Line } from '../../game/line.ts';
import { t as explorerText } from '../../i18n/messages/explorer.ts';
import { t } from '../../i18n/messages/repertoire.ts';
import type { Repertoire } from '../../learning/repertoire.ts';
import { START } from '../../rules/position.ts';
import { squareName } from '../../rules/square.ts';
import { link, type NavigationIntent } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Row } from '../../ui/list-screen.ts';
import { sideName } from '../../ui/names.ts';
import { smallBoard } from '../../ui/small-board.ts';
import { listScreen } from '../../views/lists/views.ts';
import { openingName } from '../../views/openings/names.ts';
import { linkToDrills } from './repertoire-stars.ts';

/** It opens the explorer before the line's last move, where that move's star is. */
function presentLine(repertoire: Repertoire, line: Line): Row<NavigationIntent> {
  const before = { start: line.start, moves: line.moves.slice(0, -1) };
  // The word joiner keeps a star on the line of its move.
  const moves = replay(line).map(
    ({ before, square }) => squareName(square) + (repertoire.starred(before).includes(square) ? '\u2060★' : ''),
  );
  return {
    ...link(openingName(line) ?? explorerText('unnamed'), makeHref('openings', { argument: before })),
    picture: smallBoard(endPosition(line)),
    detail: moves.join(' '),
  };
}

export function presentRepertoire(repertoires: readonly Repertoire[]): Presentation {
  const groups = repertoires
    .map((repertoire) => ({
      heading: sideName(repertoire.side),
      rows: repertoire.lines.map((line) => presentLine(repertoire, line)),
    }))
    .filter(({ rows }) => rows.length > 0);
  const isEmpty = groups.length === 0;
  return listScreen({
    title: t('title'),
    groups: isEmpty ? [{ note: t('empty'), rows: [] }] : groups,
    actions: isEmpty
      ? [link(explorerText('explore'), makeHref('openings'), { primary: true })]
      : linkToDrills(repertoires, { start: START, moves: [] }).map((drill, at) => ({ ...drill, primary: at === 0 })),
  });
}
