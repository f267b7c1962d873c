import { html } from 'lit';
import { endPosition, type Line } from '../../game/line.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { emptyCount, isOver, START } from '../../rules/position.ts';
import { squareName } from '../../rules/square.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { presentBoard, troubleView, whyIllegal } from '../../views/board-views.ts';
import type { Presentation } from '../../screen/feature.ts';
import { openingName } from '../../views/openings/names.ts';
import { makeHref } from '../../screen/routes.ts';
import { valueMarks } from '../../study/value-marks.ts';
import { common, spoken } from '../../views/words.ts';
import './explorer-element.ts';
import type { ExplorerView } from './explorer-element.ts';
import type { Activity, ExplorerFacts, ExplorerIntent } from './explorer-mode.ts';
import { presentRows } from './explorer-rows.ts';
import type { Tallies } from './history.ts';
import { t } from '../../i18n/messages/explorer.ts';
import { linkToDrills, linkToLines } from './repertoire-stars.ts';
import { describeMoves } from './words.ts';

const SIDES = ['black', 'white'] as const;
/** By the number of moves made. The names begin with the second. */
const BEFORE_NAMES = ['start', 'firstMove'] as const;

const MOVES_IN_A_LINE = 5;

function lastMovesOf({ start, moves }: Line): string | undefined {
  if (moves.length <= MOVES_IN_A_LINE) return undefined;
  // The ellipsis takes the room of one.
  const from = moves.length - MOVES_IN_A_LINE + 1;
  const last = { start: endPosition({ start, moves: moves.slice(0, from) }), moves: moves.slice(from) };
  return t('lastMoves', { moves: describeMoves(last) });
}

const resultsOf = (tallies: Tallies | undefined): string[] =>
  SIDES.flatMap((side) => {
    if (!tallies?.[side].games) return [];
    const { games, won, drawn } = tallies[side];
    return [t('results', { side, won, drawn, lost: games - won - drawn })];
  });

const sideChoices = (activity: Activity, argument: Line): ScreenAction[] =>
  SIDES.map((side) =>
    link(t('as', { side }), makeHref(activity === 'drill' ? 'openings-drill' : 'practice', { argument, side })),
  );

export function presentExplorer(facts: ExplorerFacts): Presentation & ExplorerView {
  const { line, report, history, refused, activity } = facts;
  const source = facts.tournaments?.source;
  const hasGames = source !== undefined && facts.played.length > 0;
  const position = endPosition(line);
  const hasEnded = isOver(position);
  const hasMoves = line.moves.length > 0;
  const isOutside = hasEnded || (report !== undefined && !report.isBook);
  const down = troubleView(facts.trouble);
  const problem = down?.message ?? (refused === undefined ? undefined : whyIllegal(position, refused));
  const heading = openingName(line) ?? t(BEFORE_NAMES[emptyCount(START) - emptyCount(position)] ?? 'unnamed');
  const turn = hasEnded ? t('over') : common('toMove', { side: position.turn });
  const notes = [
    ...(isOutside && !hasEnded ? [t('outside')] : []),
    ...(source && !hasGames && !hasEnded ? [t('unknown', { fewest: source.fewest })] : []),
    ...resultsOf(history?.at(position)),
  ];
  const ask = (activity: Activity): ExplorerIntent => ({ type: 'ask-side', activity });
  const view: ExplorerView = {
    heading,
    moves: describeMoves(line),
    lastMoves: lastMovesOf(line),
    turn,
    find: link(t('find'), makeHref('openings-list'), { icon: 'search' }),
    board: presentBoard(position, true, {
      last: line.moves.at(-1),
      marks: report && valueMarks(report),
      coordinates: true,
    }),
    problem: problem && spoken(problem),
    notes,
    rows: presentRows(facts, position),
    credit: hasGames
      ? t('credit', { games: source.games, first: String(source.firstYear), last: String(source.lastYear) })
      : undefined,
    isWaiting: !report && !down && !hasEnded,
    offers: down?.offers ?? [],
    actions: [
      { label: t('takeBack'), icon: 'back', intent: { type: 'take-back' }, isSmall: true, disabled: !hasMoves },
      isOutside
        ? link(t('analyse'), makeHref('analysis', { argument: line }), { icon: 'chart', primary: true })
        : { label: t('drill'), icon: 'target', intent: ask('drill'), primary: true },
      { label: t('playBen'), icon: 'play', intent: ask('play'), disabled: hasEnded },
    ],
    question: activity && {
      heading: t(`heading.${activity}`),
      text: t(`about.${activity}`),
      ownDrills: activity === 'drill' ? linkToDrills(facts.repertoires, line) : [],
      actions: sideChoices(activity, line),
    },
  };
  const place = hasMoves ? t('place', { square: squareName(line.moves.at(-1)!), name: heading }) : undefined;
  return {
    ...view,
    title: t('title'),
    headerAction: linkToLines(),
    announcement: view.problem ?? (view.isWaiting ? undefined : plain(sentences(place, turn, ...notes))),
    draw: (header, settings) =>
      html`<reversi-explorer .view=${view} .dots=${settings.dots}>${header}</reversi-explorer>`,
  };
}
