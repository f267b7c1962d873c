// What a review shows of the game's record: its comments and note, and the ways to keep, change and send it.
import { canBeDealt, DEALT_MOVES } from '../../game/dealt.ts';
import type { Line } from '../../game/line.ts';
import { makeRow } from '../../game/kept-record.ts';
import { makeSideLines } from '../../game/move-tree.ts';
import { PARAGRAPH_BREAK } from '../../game/record-parts.ts';
import { link, onward, type ScreenAction } from '../../screen/actions.ts';
import { gameToRecord } from '../../sharing/records.ts';
import { linkToReview, pickTags, type Tags } from '../../views/game-links.ts';
import { keptRowOf, sharedTags } from '../../study/records/subject.ts';
import { makeHref } from '../../screen/routes.ts';
import { alternativesTo, commentAfter, commentView } from '../../study/board/comment-views.ts';
import type { CommentView } from '../../study/board/comment.ts';
import type { Details } from '../../study/board/details.ts';
import { sendingGroup, studyText } from '../../study/board/views.ts';
import { sideName } from '../../ui/names.ts';
import { t } from '../../i18n/messages/review.ts';
import type { ReviewFacts, ReviewIntent } from './mode.ts';

const paragraphs = (...texts: (string | undefined)[]): string | undefined =>
  texts.filter(Boolean).join(PARAGRAPH_BREAK) || undefined;

const noteOf = ({ subject: { played, editor } }: ReviewFacts): string | undefined =>
  paragraphs(played?.entry?.note, editor.record.note);

export const recordRemark = (facts: ReviewFacts): string | undefined =>
  paragraphs(noteOf(facts), commentAfter(facts.tree, []));

export const analyse = ({ game }: ReviewFacts, at: number): ScreenAction =>
  link(studyText('analyse'), makeHref('analysis', { argument: game, at, ...pickTags(game) }), { icon: 'search' });

/** A game that is edited may show another strength. */
const placeToEdit = (game: ReviewFacts['game']): Tags & { argument: Line } => ({
  argument: game,
  ...pickTags(game),
  strength: undefined,
});

export function recordLinks({ game, subject }: ReviewFacts): ScreenAction<ReviewIntent>[] {
  const { played, namesake } = subject;
  const place = placeToEdit(game);
  if (played?.entry || keptRowOf(subject))
    return [link(studyText('edit'), makeHref('keep', place), { icon: 'pencil' })];
  if (played) return [];
  const keep = {
    label: studyText(namesake ? 'keepAnother' : 'keep'),
    icon: 'pencil',
    intent: { type: 'keep' },
  } as const;
  if (!namesake) return [keep];
  const { black = sideName('black'), white = sideName('white') } = namesake;
  const names = `${black} – ${white}`;
  return [link(studyText('namesake', { game: names }), linkToReview(makeRow(namesake)), { icon: 'archive' }), keep];
}

/** The same, and ways to put the moves right, or to say how the game began. */
export function waysToKeep(facts: ReviewFacts, at: number): ScreenAction<ReviewIntent>[] {
  const { game, subject } = facts;
  const ways = recordLinks(facts).map((action) => ({ ...action, icon: undefined }));
  const place = placeToEdit(game);
  if (keptRowOf(subject)) return [...ways, link(studyText('correct'), makeHref('enter', place))];
  if (subject.played || !canBeDealt(game)) return ways;
  const to = makeHref('review', { ...place, at, given: game.given ? undefined : DEALT_MOVES });
  return [...ways, onward(t('dealt'), to, { icon: undefined, pressed: game.given > 0 })];
}

export function presentSending(facts: ReviewFacts): Details['groups'][number] {
  const { game, tree, subject } = facts;
  const { sideLines, comments } = tree;
  const tags = pickTags(sharedTags(subject, game));
  const written = makeSideLines(tree);
  const address = written
    ? makeHref('analysis', { argument: game, also: written, ...tags })
    : makeHref('review', { argument: game, ...tags });
  const heading = subject.played ? gameToRecord(subject.played) : game;
  return sendingGroup({ ...heading, sideLines, comments, note: noteOf(facts) }, address);
}

/** At the end of the game, the comment is the last move's, and the lines are those that go on from there. */
export function presentComment({ game, tree, subject }: ReviewFacts, cursor: number): CommentView {
  const lines = alternativesTo(subject.editor.record, game.moves, cursor).map(({ label, line }) =>
    link(label, makeHref('analysis', { argument: game, ...pickTags(game), line, at: cursor + 1 })),
  );
  const view = commentView(tree, game.moves.slice(0, cursor + 1), lines);
  return { ...view, isInUse: view.isInUse || Boolean(tree.sideLines?.length) };
}
