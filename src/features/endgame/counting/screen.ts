import { html } from 'lit';
import { replay } from '../../../game/line.ts';
import type { Score } from '../../../game/outcome.ts';
import { phrase, t } from '../../../i18n/messages/endgame.ts';
import { plain, type Mention } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { emptyCount } from '../../../rules/position.ts';
import { SQUARES } from '../../../rules/square.ts';
import { onward, type ScreenAction } from '../../../screen/actions.ts';
import type { Presentation } from '../../../screen/feature.ts';
import { makeHref } from '../../../screen/routes.ts';
import { lineActions, showLine } from '../../../study/exercise/reason-view.ts';
import { exerciseText, exerciseView, tryAgain, voiceOf } from '../../../study/exercise/view.ts';
import { drawFigure } from '../../../study/explanations/draw-figure.ts';
import { movesInLine, notation } from '../../../study/explanations/notation.ts';
import type { PlayOut } from '../../../study/explanations/play-out.ts';
import { previewBoard, previewMessage, sayPreview } from '../../../study/explanations/preview.ts';
import type { Mark, Message } from '../../../ui/views.ts';
import { hintMarks, type BoardScreen } from '../../../views/board-views.ts';
import { common, commonPhrase, mention } from '../../../views/words.ts';
import './element.ts';
import type { CountingFacts, CountingIntent } from './mode.ts';
import { isWin, type Order } from './problems.ts';
import { sayTally } from './tally.ts';

const BANNER_LINES = 5;

const toScore = (discs: number): Score => ({ own: discs, other: SQUARES.length - discs });

function describeOrder(order: Order): Score & { result: 'win' | 'draw' | 'loss'; square: Mention } {
  const score = toScore(order.discs);
  const result = isWin(order) ? 'win' : score.own === score.other ? 'draw' : 'loss';
  return { ...score, result, square: mention(order.moves[0]) };
}

function askMove({ problem, stage }: CountingFacts): Message {
  if (stage.help)
    return { lead: commonPhrase('try', { square: mention(problem.asked.moves[0]) }), rest: t('thenCount') };
  return { lead: t('whichOrder'), rest: t('tapFirst', { count: problem.orders.length }) };
}

function askScore({ problem, stage }: CountingFacts): Message {
  const { position: start, asked, asksMove } = problem;
  const { moves } = asked;
  if (stage.help) return { lead: t('goOn'), rest: sayTally(replay({ start, moves: moves.slice(0, 1) })) };
  const order = notation(movesInLine(start, moves));
  if (!asksMove) return { lead: phrase('whichScore', { order }), rest: t('method') };
  return { tone: 'right', lead: phrase('byHowMuch', describeOrder(asked)), rest: phrase('bestPlay', { order }) };
}

function sayCount({ problem, stage, answered, viewed }: CountingFacts): Message {
  const rest = sayTally(replay({ start: problem.position, moves: viewed.moves }));
  const lead = phrase('result', describeOrder(viewed));
  if (viewed !== answered || stage.help === 'answer') return { lead, rest };
  if (stage.discs === undefined) return { tone: 'wrong', lead, rest };
  if (stage.discs === viewed.discs) return { tone: 'right', lead: sentences(t('right'), lead), rest };
  return { tone: 'wrong', lead: sentences(t('wrong', toScore(stage.discs)), lead), rest };
}

function markBoard({ problem, question, stage, viewed }: CountingFacts): readonly Mark[] {
  const { position } = problem;
  const hint = stage.help === 'hint' ? hintMarks(position, viewed.moves[0]) : [];
  if (question === 'move') return hint;
  const { board } = drawFigure(position, { moves: [], roles: {}, count: { of: 'order', squares: viewed.moves } });
  return [...hint.filter(({ kind }) => kind === 'flip'), ...board.marks!];
}

function makeTabs({ problem, question, viewed }: CountingFacts): ScreenAction<CountingIntent>[] {
  if (question === 'move') return [];
  if (question === 'score')
    return problem.choices.map((discs) => ({
      label: t('score', toScore(discs)),
      intent: { type: 'score', discs },
      primary: true,
    }));
  return problem.orders.map((order) => ({
    label: plain(t('order', describeOrder(order))),
    intent: { type: 'order', order },
    pressed: order === viewed,
  }));
}

function makeActions({
  question,
  isFirstTry,
  next,
  harder,
  endsPractice,
  sitting,
}: CountingFacts): ScreenAction<CountingIntent>[] {
  const to = makeHref('counting', { argument: next });
  if (!question && endsPractice && !sitting) {
    const chapter = makeHref('learn', { argument: 'counting' });
    return [
      showLine(),
      onward(exerciseText('next'), to),
      onward(exerciseText('finish'), chapter, { icon: 'check', primary: true }),
    ];
  }
  if (!question) return [tryAgain({ icon: 'again' }), showLine(), onward(exerciseText('next'), to, { primary: true })];
  return [
    { label: common('hint'), icon: 'hint', intent: { type: 'hint' } },
    { label: t('answer'), icon: 'eye', intent: { type: 'answer' } },
    ...(harder ? [onward(t('harder'), makeHref('counting', { argument: harder }), { icon: 'chart' })] : []),
    onward(exerciseText(isFirstTry ? 'skip' : 'next'), to),
  ];
}

function presentStill(facts: CountingFacts): BoardScreen<CountingIntent> {
  const { problem, question } = facts;
  const message = question === 'move' ? askMove(facts) : question ? askScore(facts) : sayCount(facts);
  const view = exerciseView<CountingIntent>(facts, {
    title: t('counting', { count: emptyCount(problem.position) }),
    you: 'black',
    shown: { message, marks: markBoard(facts) },
    actions: makeActions(facts),
  });
  return { ...view, tabs: makeTabs(facts) };
}

/** The score above the board follows the line, so that the count can be checked against it. */
function presentLine(facts: CountingFacts, line: PlayOut): BoardScreen<CountingIntent> {
  const voice = voiceOf(facts, 'black');
  const { position, board } = previewBoard(line, voice);
  const tally = sayTally(line.turns.slice(0, line.step));
  return {
    ...presentStill({ ...facts, position }),
    board,
    message: { lead: previewMessage(line, voice).lead, rest: tally },
    actions: lineActions(line),
    announcement: plain(sentences(sayPreview(line, voice), line.isStepped && tally)),
  };
}

export function presentCounting(facts: CountingFacts): Presentation {
  const view = facts.line ? presentLine(facts, facts.line) : presentStill(facts);
  return {
    ...view,
    draw: (header, settings) =>
      html`<reversi-counting .view=${view} .settings=${settings} .lines=${BANNER_LINES}>${header}</reversi-counting>`,
  };
}
