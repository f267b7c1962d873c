import { endOf, replay } from '../../game/line.ts';
import { branchesOf, MOST_SIDE_LINES, movesSoFar, type Variations } from '../../game/variations.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { discCount, isOver, opposite, START, type Position } from '../../rules/position.ts';
import { stableDiscs } from '../../rules/safe-discs.ts';
import { squareName } from '../../rules/square.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { boardOf, seatsOf, troubleView, whyIllegal } from '../../screen/board-views.ts';
import { movesInLine, notation } from '../../screen/explanations/notation.ts';
import type { Presentation } from '../../screen/feature.ts';
import { tagsOfOwn } from '../../screen/game-links.ts';
import { openingName } from '../../screen/openings/names.ts';
import { hrefOf } from '../../screen/routes.ts';
import type { Details } from '../../screen/study/details.ts';
import { studyScreen } from '../../screen/study/study-screen.ts';
import {
  describeSent,
  playOn,
  sendingGroup,
  stepActions,
  studyText,
  tournamentScore,
} from '../../screen/study/views.ts';
import { valueMarks } from '../../screen/values/marks.ts';
import { common, mention, spoken } from '../../screen/words.ts';
import { sideName } from '../../ui/names.ts';
import type { Mark, Message } from '../../ui/views.ts';
import type { Report } from '../../worker/protocol.ts';
import { phrase, t } from './messages/index.ts';
import type { AnalysisFacts, AnalysisIntent } from './mode.ts';

const LINE_SHOWN = 8;

const safeMarks = (position: Position): Mark[] =>
  [...stableDiscs(position, 'black'), ...stableDiscs(position, 'white')].map((square) => ({
    kind: 'safe',
    square,
    spoken: t('safe'),
  }));

function messageOf(position: Position, hasPassed: boolean, report: Report | undefined): Message {
  const { turn } = position;
  if (isOver(position)) {
    return {
      lead: t('over'),
      rest: sentences(
        t('counts', { black: discCount(position, 'black'), white: discCount(position, 'white') }),
        tournamentScore(position, 'black'),
      ),
    };
  }
  const lead = hasPassed ? t('afterPass', { passer: opposite(turn), mover: turn }) : common('toMove', { side: turn });
  if (!report) return { lead, rest: t('thinking') };
  const {
    exact,
    depth,
    moves: [{ score }],
  } = report;
  const [line, size] = [movesInLine(position, report.line), Math.round(Math.abs(score))];
  return {
    lead,
    rest: sentences(
      t(report.isBook ? (size === 0 ? 'evenInBook' : 'leadInBook') : size === 0 ? 'even' : 'lead', {
        side: score > 0 ? turn : opposite(turn),
        size,
        exact,
        depth,
      }),
      phrase('bestLine', { line: notation(line.slice(0, LINE_SHOWN)), goesOn: line.length > LINE_SHOWN }),
    ),
  };
}

const lineActions = (variations: Variations): ScreenAction<AnalysisIntent>[] =>
  variations.lines.map((line, index) => {
    const branch = branchesOf(variations.lines)[index];
    const label = index === 0 ? t('mainLine') : t('sideLine', { number: branch + 1, square: mention(line[branch]) });
    return { label, intent: { type: 'choose-line', index }, pressed: index === variations.current };
  });

function detailsOf({ start, variations, sent, tags, also }: AnalysisFacts): Details {
  const { lines, current, cursor } = variations;
  const main = { argument: { start, moves: lines[0] }, ...tags };
  const shared = hrefOf('analysis', {
    ...main,
    also: also || undefined,
    line: current || undefined,
    at: cursor,
    you: undefined,
    game: undefined,
  });
  const ways = [
    link(studyText('keep'), hrefOf('keep', { ...main, also })),
    link(t('afresh'), hrefOf('analysis', { argument: { start: START, moves: [] } })),
  ];
  const opening = openingName({ start, moves: movesSoFar(variations) });
  return {
    figures: opening ? [{ label: studyText('opening'), value: opening }] : [],
    groups: [
      ...(lines.length > 1 ? [{ heading: t('lines'), actions: lineActions(variations) }] : []),
      { heading: t('thisAnalysis'), actions: ways },
      sendingGroup({ ...tags, start, moves: lines[current] }, shared),
    ],
    status: sent && describeSent(sent),
    moves: replay({ start, moves: lines[current] }).map(({ side, square }, index) => ({
      side,
      name: squareName(square),
      note: '',
      current: index === cursor - 1,
    })),
  };
}

const describeObjection = (position: Position, objection: NonNullable<AnalysisFacts['objection']>): Message =>
  objection.kind === 'illegal'
    ? whyIllegal(position, objection.square)
    : { lead: t('full', { limit: MOST_SIDE_LINES }) };

function offersOf(
  { start, variations: { lines, current }, tags, offered }: AnalysisFacts,
  position: Position,
): ScreenAction<AnalysisIntent>[] {
  const setUp = link(t('setUp'), hrefOf('setup', { argument: { start: position, moves: [] } }));
  if (offered) return [link(t('yourGame'), hrefOf('analysis', { argument: offered, ...tagsOfOwn(offered) })), setUp];
  const review = hrefOf('review', { argument: { start, moves: lines[0] }, ...tags });
  return [
    setUp,
    playOn(position, position.turn, { disabled: isOver(position) }),
    current > 0
      ? { label: t('mainLine'), intent: { type: 'choose-line', index: 0 } }
      : link(common('review'), review, { disabled: lines[0].length === 0 }),
  ];
}

export function presentAnalysis(facts: AnalysisFacts): Presentation {
  const { start, variations, report, showsSafe, objection } = facts;
  const { lines, current, cursor } = variations;
  const played = { start, moves: movesSoFar(variations) };
  const [position, last] = [endOf(played), replay(played).at(-1)];
  const hasPassed = position.turn !== (last ? opposite(last.side) : start.turn);
  const [down, details] = [troubleView(facts.trouble), detailsOf(facts)];
  const [previous, next] = stepActions(cursor > 0, cursor < lines[current].length);
  const marks = [...(report ? valueMarks(report) : []), ...(showsSafe ? safeMarks(position) : [])];
  const urgent = down?.message ?? (objection && describeObjection(position, objection));
  const move = last && t('move', { number: cursor, side: last.side, square: mention(last.square) });
  return studyScreen<AnalysisIntent>({
    title: t('title'),
    board: boardOf(position, true, { last: last?.square, marks, dots: true }),
    message: urgent ?? messageOf(position, hasPassed, report),
    seats: seatsOf(position, (side) => ({
      name: sideName(side),
      detail: '',
      active: !isOver(position) && side === position.turn,
    })),
    offers: down?.offers ?? offersOf(facts, position),
    actions: [
      previous,
      { label: t('safeDiscs'), icon: 'shield', intent: { type: 'safe-discs' }, pressed: showsSafe },
      next,
    ],
    details,
    played: played.moves,
    announcement:
      details.status ?? plain(sentences(move, spoken(urgent ?? messageOf(position, hasPassed, facts.announced)))),
  });
}
