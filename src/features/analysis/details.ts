import { endPosition, replay } from '../../game/line.ts';
import { makeSideLines } from '../../game/move-tree.ts';
import { branchesOf, movesSoFar, type Variations } from '../../game/variations.ts';
import { START, type Position } from '../../rules/position.ts';
import { squareName } from '../../rules/square.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { openingName } from '../../views/openings/names.ts';
import { makeHref } from '../../screen/routes.ts';
import {
  alternativesTo,
  commentActions,
  commentAfter,
  commentView,
  lineLabel,
} from '../../study/board/comment-views.ts';
import type { CommentView } from '../../study/board/comment.ts';
import type { Details } from '../../study/board/details.ts';
import { describeSent, sendingGroup, studyText } from '../../study/board/views.ts';
import { mention } from '../../views/words.ts';
import type { Action } from '../../ui/views.ts';
import { t } from '../../i18n/messages/analysis.ts';
import type { AnalysisFacts, AnalysisIntent } from './mode.ts';
import { describeValue } from './value-views.ts';

/** The lines are the other ways to go on from the board. */
export function presentComment({ record, variations }: AnalysisFacts): CommentView {
  const { lines, current, cursor } = variations;
  const others = alternativesTo(record, lines[current], cursor).map(({ label, line }): Action<AnalysisIntent> => ({
    label,
    intent: { type: 'choose-line', index: line, at: cursor + 1 },
  }));
  return commentView(record, movesSoFar(variations), others);
}

const lineActions = (variations: Variations): ScreenAction<AnalysisIntent>[] =>
  variations.lines.map((line, index) => {
    const branch = branchesOf(variations.lines)[index];
    const label = index === 0 ? t('mainLine') : lineLabel(branch, line[branch]);
    return { label, intent: { type: 'choose-line', index }, pressed: index === variations.current };
  });

export const setUp = (start: Position): ScreenAction =>
  link(t('setUp'), makeHref('setup', { argument: { start, moves: [] } }));

function waysOf({ record, variations, isKept, canDelete }: AnalysisFacts, comment: CommentView): Action[] {
  const moves = movesSoFar(variations);
  const square = moves.at(-1);
  const ways: ScreenAction<AnalysisIntent>[] = [
    ...(canDelete ? [{ label: t('delete', { square: mention(square!) }), intent: { type: 'delete' } } as const] : []),
    { label: studyText(isKept ? 'edit' : 'keep'), intent: { type: 'keep' } },
    // Before the first move, the banner offers it.
    ...(moves.length > 0 ? [setUp(endPosition({ start: record.start, moves }))] : []),
    link(t('afresh'), makeHref('analysis', { argument: { start: START, moves: [] } })),
  ];
  return [...commentActions(comment), ...ways];
}

const positionActions = ({ showsSafe }: AnalysisFacts): Action<AnalysisIntent>[] => [
  { label: t('copyPosition'), intent: { type: 'copy-position' } },
  { label: t('safeDiscs'), intent: { type: 'safe-discs' }, pressed: showsSafe },
];

export function presentDetails(facts: AnalysisFacts, comment: CommentView): Details {
  const { record, variations, sent, sharedTags, values } = facts;
  const { lines, current, cursor } = variations;
  const { start } = record;
  const place = { also: makeSideLines(record) || undefined, line: current || undefined, at: cursor };
  return {
    opening: openingName({ start, moves: movesSoFar(variations) }),
    groups: [
      { heading: t('thisPosition'), actions: positionActions(facts) },
      ...(lines.length > 1 ? [{ heading: studyText('lines'), actions: lineActions(variations) }] : []),
      { heading: t('thisAnalysis'), actions: waysOf(facts, comment) },
      sendingGroup(record, makeHref('analysis', { argument: record, ...sharedTags, ...place }), lines[current]),
    ],
    status: sent && describeSent(sent),
    moves: replay({ start, moves: lines[current] }).map(({ side, square }, index) => ({
      side,
      name: squareName(square),
      note: describeValue(values[index + 1]),
      comment: commentAfter(record, lines[current].slice(0, index + 1)),
      current: index === cursor - 1,
    })),
  };
}
