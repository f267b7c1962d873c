import { isVisible, type Explanation, type FaultExplanation } from '../../coach/explanation.ts';
import { discsLost, gradeMove, GRADE_SIGNS, isFaultless } from '../../coach/grades.ts';
import { isPlain } from '../../coach/reasons.ts';
import { endPosition, replay, type Turn } from '../../game/line.ts';
import { plain, type Mention, type Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { emptyCount, isOver, opposite } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { makeHref } from '../../screen/routes.ts';
import type { PlayOut } from '../../study/explanations/play-out.ts';
import { labelReply, previewBoard, previewMessage, sayPreview } from '../../study/explanations/preview.ts';
import { chooseVoice, sayTitle, sayWhy, type Voice } from '../../study/explanations/sentences.ts';
import { lessonLink, stillBoard } from '../../study/explanations/views.ts';
import { gradeName, gradeTag, TONES } from '../../study/reviews/cost.ts';
import type { Verdict } from '../../coach/findable.ts';
import { sayRepeats, type Repeats } from '../../study/reviews/repeats.ts';
import { sayShare } from '../../study/explanations/share.ts';
import type { BoardView, Mark, Message } from '../../ui/views.ts';
import { presentBoard } from '../../views/board-views.ts';
import { pickTags } from '../../views/game-links.ts';
import { common, mention, spoken } from '../../views/words.ts';
import { t as meritText } from '../../i18n/messages/merits.ts';
import { t as previewText } from '../../i18n/messages/preview.ts';
import { phrase, t } from '../../i18n/messages/review.ts';
import type { ReviewFacts, ReviewIntent } from './mode.ts';
import { describeResult, namePlayer } from './words.ts';

/** What the board and the banner show at one place in a review. */
export interface Scene {
  readonly board: BoardView;
  readonly message: Message;
  readonly offers: readonly ScreenAction<ReviewIntent>[];
  /** For a screen reader. */
  readonly said: string;
  /** The moves of the game that are on the board. */
  readonly played: readonly Square[];
}

/** The move on show, which is the game's or a tried one, and how to speak of it. */
interface Shown {
  readonly turn: Turn;
  readonly voice: Voice;
  /** Whether the review's strength is the reader's own. */
  readonly isOwn: boolean;
  readonly values: ReturnType<typeof namePlayer> & { readonly square: Mention };
  /** Who played where. */
  readonly told: Phrase;
  /** That the other side had to pass before the move, and that it has to after it. */
  readonly passed?: string;
  readonly passes?: string;
  /** That the same slip came up more than once, which is said only at its stop. */
  readonly repeats?: Repeats;
  /** Set for a tried move. */
  readonly preview?: string;
  readonly played: readonly Square[];
}

/** It sets each stop, and starts `from` an error that need not be one. */
export function tryAgain({ game, stops, review }: ReviewFacts, from = stops.at(0)): ScreenAction {
  const moves = from === undefined ? [] : [...new Set([...stops, from])].sort((a, b) => a - b);
  const place = { moves: moves.join('.'), at: moves.findIndex((index) => index === from) };
  const to = makeHref('retry', { argument: game, ...place, ...pickTags(game) });
  return link(t('tryAgain'), to, { disabled: moves.length === 0 || !review.isWhole });
}

function findShown({ game, review, stops, trial, tab, finishedSteps }: ReviewFacts, cursor: number): Shown {
  const own = review.turns[cursor];
  const [turn] = trial ? replay({ start: own.before, moves: [trial.square] }) : [own];
  const { side, square, after } = turn;
  const values = { ...namePlayer(game, side), square: mention(square) };
  const other = namePlayer(game, opposite(side));
  return {
    turn,
    voice: chooseVoice(side, game.you, finishedSteps),
    isOwn: game.you !== undefined,
    values,
    told: phrase(trial ? 'tried' : 'played', values),
    passed: !trial && review.turns[cursor - 1]?.side === side ? t('passed', other) : undefined,
    passes: after.turn === side && !isOver(after) ? t('passesNext', other) : undefined,
    repeats: !trial && stops.includes(cursor) ? sayRepeats(review.known, cursor) : undefined,
    preview: trial && t('notPlayed'),
    played: game.moves.slice(0, tab === 'played' ? cursor + 1 : cursor),
  };
}

/** A figure stands at the foot of the banner, where it cannot bury the reason. */
function withShare(scene: Scene, share?: string): Scene {
  const { message, said } = scene;
  if (!share) return scene;
  const tag = { ...message.tag!, figure: share };
  return { ...scene, message: { ...message, tag }, said: plain(sentences(said, share)) };
}

const plainScene = (board: BoardView, message: Message, played: readonly Square[]): Scene => ({
  board,
  message,
  offers: [],
  said: spoken(message),
  played,
});

function ungradedScene({ turn, told, passed, passes, preview, played }: Shown, why: string): Scene {
  const board = presentBoard(turn.after, false, { last: turn.square, preview });
  return plainScene(board, { lead: told, rest: sentences(passed, why, passes) }, played);
}

/** The board as it was before the move, for the player to choose another. */
function choosingScene({ turn, values, played }: Shown): Scene {
  const { before, square, side } = turn;
  const marks: Mark[] = [{ kind: 'ghost', square, side, spoken: t('mark.played') }];
  const board = presentBoard(before, true, { marks, dots: true, still: true, preview: t('beforeMove') });
  return plainScene(board, { lead: t('choose.lead'), rest: phrase('choose.rest', values) }, played);
}

/** A good move gets a word of why only if the board shows one. */
function goodScene(shown: Shown, explanation: Explanation & { kind: 'merit' }, finding: Verdict): Scene {
  const { turn, voice, told, passed, passes, preview, played } = shown;
  const empties = emptyCount(turn.before);
  const grade = gradeMove(finding, empties);
  const isOutdone = discsLost(finding) > 0;
  // Beside a better move, a comparison with a worse one would be a third to keep in mind.
  const hasWhy = isPlain(explanation.reason) && !(isOutdone && explanation.reason.rival !== undefined);
  const board = hasWhy ? stillBoard(explanation, 'better').board : presentBoard(turn.after, false, {});
  const [best] = finding.line;
  const marks: Mark[] = [
    ...(board.marks ?? []),
    { kind: 'badge', square: turn.square, text: GRADE_SIGNS[grade], tone: TONES[grade], spoken: gradeName(grade) },
    ...(isOutdone ? [{ kind: 'ring', tone: 'good', square: best, spoken: t('mark.better') } as const] : []),
  ];
  const better = isOutdone && phrase('littleBetter', { square: mention(best) });
  const { praise } = explanation;
  const why = hasWhy ? sayWhy(explanation, voice) : praise && meritText(`praise.${praise}`);
  const rest = sentences(passed, why, passes, better);
  const message = { tag: gradeTag(finding, empties), lead: told, rest };
  const scene = plainScene({ ...board, last: turn.square, marks, preview, still: false }, message, played);
  return praise === 'hard' ? withShare(scene, sayShare(finding, shown.isOwn)) : scene;
}

/** A line is offered in the banner where the still board cannot show the whole reason. */
const offersFor = (explanation: Explanation): Scene['offers'] =>
  isVisible(explanation) ? [] : [{ label: common('showMe'), icon: 'eye', intent: { type: 'play-line' } }];

function faultScene(shown: Shown, explanation: FaultExplanation, finding: Verdict): Scene {
  const { turn, voice, told, passed, repeats, preview, played } = shown;
  const tag = gradeTag(finding, emptyCount(turn.before));
  const message = {
    tag: { ...tag, figure: [tag.figure, repeats?.note].filter(Boolean).join(' · ') },
    lead: sayTitle(explanation, voice),
    rest: sentences(sayWhy(explanation, voice, 'worse'), passed),
    link: lessonLink(explanation),
  };
  const better = t('betterIs', { square: mention(explanation.better[0]) });
  const label = labelReply(explanation, 'worse', voice) ?? preview;
  return {
    board: { ...stillBoard(explanation, 'worse').board, preview: label, still: true },
    message,
    offers: offersFor(explanation),
    said: plain(
      sentences(
        told,
        message.tag.spoken,
        t('titled', { title: message.lead }),
        message.rest,
        repeats?.sentence,
        better,
      ),
    ),
    played,
  };
}

function betterScene({ voice, isOwn, values, played }: Shown, explanation: Explanation, finding: Verdict): Scene {
  const square = mention(explanation.better[0]);
  const board = { ...stillBoard(explanation, 'better').board, preview: t('notPlayed'), still: true };
  const message: Message = {
    tag: { label: t('better'), tone: 'good', spoken: previewText('notTheGame') },
    lead: phrase('couldHave', { ...values, square }),
    rest: sayWhy(explanation, voice, 'better'),
  };
  const scene = { ...plainScene(board, message, played), offers: offersFor(explanation) };
  const isSlip = !isFaultless(gradeMove(finding, emptyCount(explanation.position)));
  return isSlip ? withShare(scene, sayShare(finding, isOwn)) : scene;
}

const lineScene = ({ voice }: Shown, line: PlayOut): Scene => ({
  ...plainScene(previewBoard(line, voice).board, previewMessage(line, voice), []),
  said: sayPreview(line, voice),
});

/** The board has the move on it, so that stepping through the game is like watching it. */
export function presentScene(facts: ReviewFacts, cursor: number): Scene {
  const { game, review, tab, trial, line, explanation } = facts;
  if (cursor === game.moves.length) {
    const board = presentBoard(endPosition(game), false, { last: game.moves.at(-1) });
    return plainScene(board, { lead: describeResult(game) }, game.moves);
  }
  const shown = findShown(facts, cursor);
  if (line) return lineScene(shown, line);
  if (tab === 'trial' && !trial) return choosingScene(shown);
  const finding = (trial ?? review.moves[cursor])?.finding;
  const excuse = trial ? undefined : review.excuseFor(cursor);
  if (excuse || !finding || !explanation) return ungradedScene(shown, t(`ungraded.${excuse ?? 'pending'}`));
  if (explanation.kind === 'merit') return goodScene(shown, explanation, finding);
  return tab === 'better' ? betterScene(shown, explanation, finding) : faultScene(shown, explanation, finding);
}
