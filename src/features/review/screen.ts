import { html } from 'lit';
import { gradeMove } from '../../coach/grades.ts';
import { endPosition } from '../../game/line.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { isOver } from '../../rules/position.ts';
import { squareName } from '../../rules/square.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import { troubleView } from '../../views/board-views.ts';
import type { Presentation } from '../../screen/feature.ts';
import { commentActions, commentAfter } from '../../study/board/comment-views.ts';
import { sayComment, type CommentView } from '../../study/board/comment.ts';
import type { Details, MoveRow } from '../../study/board/details.ts';
import { studyScreen } from '../../study/board/study-screen.ts';
import { describeSent, playOn, stepActions } from '../../study/board/views.ts';
import { gradeName } from '../../study/reviews/cost.ts';
import { common, spoken } from '../../views/words.ts';
import { linkToGuess } from './guess-link.ts';
import { presentGraph } from './graph-view.ts';
import '../../study/board/graph.ts';
import { t } from '../../i18n/messages/review.ts';
import type { ReviewFacts, ReviewIntent } from './mode.ts';
import { analyse, presentComment, presentSending, waysToKeep } from './record-views.ts';
import { presentScene, tryAgain } from './scenes.ts';
import { presentTabs } from './tabs.ts';
import { describeMoveTime } from './times.ts';

const BANNER_LINES = 8;

function rowOf({ game, tree, review, cursor }: ReviewFacts, index: number): MoveRow {
  const { side, square } = review.turns[index];
  const move = review.moves[index];
  const excuse = review.excuseFor(index);
  const comment = commentAfter(tree, game.moves.slice(0, index + 1));
  const row = {
    side,
    name: squareName(square),
    comment,
    time: describeMoveTime(game, index),
    current: index === cursor,
  };
  if (excuse || !move) return { ...row, note: excuse ? t(`note.${excuse}`) : '' };
  const grade = gradeMove(move, move.empties);
  return { ...row, note: gradeName(grade), grade };
}

function detailsOf(facts: ReviewFacts, cursor: number, comment: CommentView, lead: string): Details {
  const { game, review, errors, explanation, tab, trial, sent } = facts;
  const position = review.turns[cursor]?.before ?? endPosition(game);
  const ofMove: ScreenAction<ReviewIntent>[] = [
    ...(explanation && (trial || tab !== 'trial')
      ? [{ label: t('follows'), intent: { type: 'play-line' } } as const]
      : []),
    ...(errors.includes(cursor) ? [tryAgain(facts, cursor)] : []),
  ];
  const fromHere = isOver(position) ? [] : [playOn(position, game.you)];
  const isEnd = cursor === review.turns.length;
  return {
    groups: [
      {
        heading: lead ? t('forecast', { isEnd, lead }) : t(isEnd ? 'fromHere' : 'thisMove'),
        actions: [...ofMove, ...fromHere, linkToGuess(game, cursor + 1), ...commentActions(comment)],
      },
      { heading: t('thisGame'), isFolded: true, actions: waysToKeep(facts, cursor) },
      presentSending(facts),
    ].filter(({ actions }) => actions.length > 0),
    status: sent && describeSent(sent),
    moves: review.turns.map((_, index) => rowOf(facts, index)),
  };
}

/** The arrows step through the game, or through a preview while there is one. */
function actionsOf({ review, line, stops }: ReviewFacts, cursor: number): ScreenAction<ReviewIntent>[] {
  const steps = line
    ? stepActions(line.step > 1, line.step < line.length)
    : stepActions(cursor > 0, cursor < review.turns.length);
  const [previous, next] = steps.map((action) => ({ ...action, isSmall: true }));
  const wayOn: ScreenAction<ReviewIntent> = line
    ? { label: t('closePreview'), icon: 'close', intent: { type: 'close-line' } }
    : stops.some((index) => index > cursor)
      ? { label: t('nextMistake'), icon: 'flag', intent: { type: 'next-mistake' } }
      : { label: t('summary'), icon: 'chart', intent: { type: 'summary' } };
  return [previous, { ...wayOn, primary: true }, next];
}

/** One move of the game, on the board. */
export function presentReview(facts: ReviewFacts, cursor: number): Presentation {
  const scene = presentScene(facts, cursor);
  const down = troubleView(facts.trouble);
  const { message, offers } = down ?? scene;
  const graph = presentGraph(facts);
  const { place, lead, time } = graph.caption!;
  const comment = presentComment(facts, cursor);
  const details = detailsOf(facts, cursor, comment, lead);
  const said = down ? spoken(down.message) : scene.said;
  return studyScreen<ReviewIntent>({
    title: common('review'),
    headerAction: analyse(facts, cursor),
    board: scene.board,
    message,
    offers,
    tabs: presentTabs(facts, cursor),
    actions: actionsOf(facts, cursor),
    top: html`<reversi-graph slot="top" .view=${graph}></reversi-graph>`,
    lines: BANNER_LINES,
    played: scene.played,
    details,
    comment,
    announcement:
      details.status ??
      (facts.line ? said : t('placeAnd', { place, said: plain(sentences(said, sayComment(comment), time)) })),
  });
}
