import { html } from 'lit';
import { endPosition, replay } from '../../game/line.ts';
import { outcomeAt } from '../../game/outcome.ts';
import { MOST_SIDE_LINES, movesSoFar } from '../../game/variations.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { isOver, opposite, type Position } from '../../rules/position.ts';
import { stableDiscs } from '../../rules/safe-discs.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { presentBoard, presentSeats, troubleView, whyIllegal } from '../../views/board-views.ts';
import { movesInLine, notation } from '../../study/explanations/notation.ts';
import type { Presentation } from '../../screen/feature.ts';
import { tagsOfOwn } from '../../views/game-links.ts';
import { makeHref } from '../../screen/routes.ts';
import { sayComment } from '../../study/board/comment.ts';
import '../../study/board/graph.ts';
import { studyScreen } from '../../study/board/study-screen.ts';
import { playOn, studyText, tournamentScore } from '../../study/board/views.ts';
import { valueMarks } from '../../study/value-marks.ts';
import { common, mention, spoken } from '../../views/words.ts';
import { sideName } from '../../ui/names.ts';
import type { Mark, Message } from '../../ui/views.ts';
import type { Report } from '../../worker/protocol.ts';
import { presentControls, valuesSwitch } from './controls.ts';
import { SOLVABLE_FROM } from './findings.ts';
import { presentComment, presentDetails, setUp } from './details.ts';
import { phrase, t } from '../../i18n/messages/analysis.ts';
import type { AnalysisFacts, AnalysisIntent, News } from './mode.ts';
import { presentGraph } from './value-views.ts';

const LINE_SHOWN = 8;

const safeMarks = (position: Position): Mark[] =>
  [...stableDiscs(position, 'black'), ...stableDiscs(position, 'white')].map((square) => ({
    kind: 'safe',
    square,
    spoken: t('safe'),
  }));

/** What the player has asked of the engine takes the place of whose turn it is. */
function describeEffort({ effort, wasStopped }: AnalysisFacts): string | undefined {
  if (wasStopped) return t('stopped');
  return effort && effort !== 'analysis' ? t(`effort.${effort}`) : undefined;
}

function messageOf(facts: AnalysisFacts, position: Position, hasPassed: boolean, report?: Report): Message {
  const { turn } = position;
  const ended = outcomeAt(position);
  if (ended) return { lead: t('over'), rest: sentences(t('counts', ended.discs), tournamentScore(ended, 'black')) };
  const toMove = hasPassed ? t('afterPass', { passer: opposite(turn), mover: turn }) : common('toMove', { side: turn });
  const lead = describeEffort(facts) ?? toMove;
  if (!report) return { lead, rest: facts.effort === 'analysis' ? t('thinking') : undefined };
  const { exact, depth } = report;
  const { score } = report.moves[0];
  const line = movesInLine(position, report.line);
  const size = Math.round(Math.abs(score));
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

function describeNews(position: Position, news: News): Message {
  switch (news.kind) {
    case 'full':
      return { lead: t('full', { limit: MOST_SIDE_LINES }) };
    case 'too-early':
      return { lead: t('tooEarly'), rest: t('reach', { limit: SOLVABLE_FROM, empties: news.empties }) };
    case 'copied':
      return { lead: t('copied') };
    case 'not-copied':
      return { lead: '', rest: studyText('sent.failed', news) };
    case 'illegal':
      return whyIllegal(position, news.square);
    case 'deleted':
      return { lead: phrase('deleted', { square: mention(news.square) }) };
  }
}

function offersOf(
  { record, variations, offered, news }: AnalysisFacts,
  position: Position,
): ScreenAction<AnalysisIntent>[] {
  if (news?.kind === 'deleted') return [{ label: t('undo'), icon: 'undo', intent: { type: 'undelete' } }];
  const last = movesSoFar(variations).at(-1);
  const first: ScreenAction<AnalysisIntent> =
    last === undefined
      ? setUp(position)
      : { label: t('explain', { square: mention(last) }), intent: { type: 'explain' } };
  if (offered) return [link(t('yourGame'), makeHref('analysis', { argument: offered, ...tagsOfOwn(offered) })), first];
  return [
    first,
    playOn(position, position.turn, { disabled: isOver(position) }),
    variations.current > 0
      ? { label: t('mainLine'), intent: { type: 'choose-line', index: 0 } }
      : { label: common('review'), intent: { type: 'review' }, disabled: record.moves.length === 0 },
  ];
}

export function presentAnalysis(facts: AnalysisFacts): Presentation {
  const { record, variations, report, showsSafe, news } = facts;
  const { start } = record;
  const { cursor } = variations;
  const played = { start, moves: movesSoFar(variations) };
  const position = endPosition(played);
  const last = replay(played).at(-1);
  const hasPassed = position.turn !== (last ? opposite(last.side) : start.turn);
  const down = troubleView(facts.trouble);
  const comment = presentComment(facts);
  const details = presentDetails(facts, comment);
  const marks = [...(report ? valueMarks(report) : []), ...(showsSafe ? safeMarks(position) : [])];
  const urgent = down?.message ?? (news && describeNews(position, news));
  const move = last && t('move', { number: cursor, side: last.side, square: mention(last.square) });
  const seats = presentSeats(position, (side) => ({
    name: sideName(side),
    detail: '',
    active: !isOver(position) && side === position.turn,
  }));
  const graph = presentGraph(facts, comment.heading, seats);
  return studyScreen<AnalysisIntent>({
    title: t('title'),
    headerAction: valuesSwitch(facts),
    board: presentBoard(position, true, { last: last?.square, marks, dots: true }),
    message: urgent ?? messageOf(facts, position, hasPassed, report),
    seats,
    top: html`<reversi-graph slot="top" inline .view=${graph}></reversi-graph>`,
    showsMoves: true,
    offers: down?.offers ?? offersOf(facts, position),
    actions: presentControls(facts, position),
    details,
    comment,
    played: played.moves,
    announcement:
      details.status ??
      plain(
        sentences(move, spoken(urgent ?? messageOf(facts, position, hasPassed, facts.announced)), sayComment(comment)),
      ),
  });
}
