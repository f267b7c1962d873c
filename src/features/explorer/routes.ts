import { endPosition, replay, type Line } from '../../game/line.ts';
import { isFinished } from '../../game/outcome.ts';
import { Repertoire } from '../../learning/repertoire.ts';
import type { Side } from '../../rules/position.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import { parseSide } from '../../views/game-links.ts';
import { parseLine } from '../../formats/link.ts';
import { parseCount, makeHref, type Route } from '../../screen/routes.ts';
import { loadTournaments } from '../../study/tournaments.ts';
import { DrillMode, type Round } from './drill-mode.ts';
import { presentDrill } from './drill-screen.ts';
import { ExplorerMode } from './explorer-mode.ts';
import { presentExplorer } from './explorer-screen.ts';
import { OpeningListMode } from './list-mode.ts';
import { presentOpeningList } from './list-screen.ts';
import { RepertoireDrillMode } from './repertoire-drill-mode.ts';
import { presentRepertoireDrill } from './repertoire-drill-screen.ts';
import { RepertoireMode } from './repertoire-mode.ts';
import type { CountGames } from './repertoire-replies.ts';
import { presentRepertoire } from './repertoire-screen.ts';

/** The argument's first `from` moves are the opening. `slips` is indexes of moves, with dots between them. */
type RoundValues = { argument: Line; side: Side; from?: number; slips?: string };

declare module '../../screen/routes.ts' {
  interface Routes {
    openings: { argument?: Line };
    /** `name` is the text searched for. */
    'openings-list': { name?: string };
    'openings-drill': RoundValues;
    repertoire: object;
    'repertoire-drill': RoundValues;
  }
}

function parseRound({ argument, query }: Route<keyof RoundValues>): Round | undefined {
  const line = parseLine(argument);
  const side = parseSide(query.side);
  if (!line || !side) return undefined;
  const from = parseCount(query.from, line.moves.length, line.moves.length);
  const turns = [...replay(line).map((turn) => turn.side), endPosition(line).turn];
  const listed = query.slips?.split('.') ?? [];
  const slips = turns.flatMap((turn, at) => (at >= from && turn === side && listed.includes(String(at)) ? [at] : []));
  return { line, from, side, slips };
}

export const routes: Openers<'openings' | 'openings-list' | 'openings-drill' | 'repertoire' | 'repertoire-drill'> = {
  openings({ argument }, ports) {
    const line = parseLine(argument);
    return line ? makeScreen(new ExplorerMode(ports, line), presentExplorer) : BAD_LINK;
  },

  'openings-list': ({ query }, ports) => makeScreen(new OpeningListMode(ports, query.name ?? ''), presentOpeningList),

  'openings-drill'(route, ports) {
    const round = parseRound(route);
    if (!round) return BAD_LINK;
    const { line, from } = round;
    if (from === line.moves.length && isFinished(line)) return makeHref('openings', { argument: line });
    return makeScreen(new DrillMode(ports, round, ports.entropy.seed()), presentDrill);
  },

  repertoire: (_, ports) => makeScreen(new RepertoireMode(ports), presentRepertoire),

  async 'repertoire-drill'(route, ports) {
    const round = parseRound(route);
    if (!round) return BAD_LINK;
    const { line, from, side } = round;
    const opening = endPosition({ start: line.start, moves: line.moves.slice(0, from) });
    if (new Repertoire(ports.store.state.progress, side).movesAt(opening).length === 0) return makeHref('repertoire');
    const counts = await loadTournaments(ports.page);
    const countGames: CountGames = (position, square) =>
      counts?.movesFrom(position).find((move) => move.square === square)?.games ?? 0;
    return makeScreen(new RepertoireDrillMode(ports, round, countGames, ports.entropy.seed()), presentRepertoireDrill);
  },
};
