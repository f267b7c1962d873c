import type { Contrast, Judgement } from '../game/judgement.ts';
import { replay } from '../game/line.ts';
import { emptyCount, isLegal, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { findCause } from './causes.ts';
import type { LineName } from './comparison.ts';
import type { Cause } from './faults/cause.ts';
import { gradeMove, isFaultless } from './grades.ts';
import { reasonFor, topicOfReason, type Reason } from './reasons.ts';
import { TOPIC_OF, type CauseKind, type Topic } from './topics.ts';

/** Why a move is worse than another, or why it is good. Each line is a move and best play after it. */
export type Explanation = { readonly position: Position; readonly better: readonly Square[] } & (
  | { readonly kind: 'fault'; readonly worse: readonly Square[]; readonly cause?: Cause }
  | { readonly kind: 'merit'; readonly reason: Reason; readonly praise?: Contrast['praise'] }
);

/** Which side of an explanation is on the board. `harm` is the worse move with the better one kept back. */
export type Aspect = LineName | 'harm';

export type FaultExplanation = Extract<Explanation, { kind: 'fault' }>;

export const explainFault = (
  position: Position,
  worse: readonly Square[],
  better: readonly Square[],
): FaultExplanation => ({
  kind: 'fault',
  position,
  worse,
  better,
  cause: findCause(position, worse, better),
});

export type MeritExplanation = Extract<Explanation, { kind: 'merit' }>;

export const explainMerit = (position: Position, line: readonly Square[], contrast?: Contrast): MeritExplanation => ({
  kind: 'merit',
  position,
  better: line,
  reason: reasonFor(position, line[0]),
  praise: contrast?.praise,
});

const known = new WeakMap<Judgement, Explanation>();

/** Of the played move. The explainer gets the lines, and of the scores only which move is the worse. */
export function explainMove(position: Position, judgement: Judgement & { follows: readonly Square[] }): Explanation {
  const { line, follows, contrast } = judgement;
  const isGood = follows[0] === line[0] || (contrast && isFaultless(gradeMove(judgement, emptyCount(position))));
  const explanation =
    known.get(judgement) ??
    (isGood ? explainMerit(position, follows, contrast) : explainFault(position, follows, line));
  known.set(judgement, explanation);
  return explanation;
}

export const explainedCause = (explanation: Explanation): Cause | undefined =>
  explanation.kind === 'fault' ? explanation.cause : undefined;

/** What is wrong with a move, if anything is and it can be named. */
export const explainedCauseKind = (explanation: Explanation): CauseKind | undefined =>
  explainedCause(explanation)?.kind;

export const topicOf = (explanation: Explanation): Topic | undefined =>
  explanation.kind === 'fault'
    ? explanation.cause && TOPIC_OF[explanation.cause.kind]
    : topicOfReason(explanation.reason);

export const explainedLine = (explanation: Explanation, name: LineName): readonly Square[] =>
  explanation.kind === 'fault' ? explanation[name] : explanation.better;

/** With no cause to point at, this many moves are played out; and with one, at least this many. */
const MOVES_SHOWN = 4;
const FEWEST_SHOWN = 3;

/** How many moves of a line it takes to show the point. */
export function movesToShow(explanation: Explanation, name: LineName): number {
  const cause = explainedCause(explanation);
  const event = cause?.event?.line === name ? cause.event.index + 1 : 0;
  const point = cause ? Math.max(FEWEST_SHOWN, cause.horizon, event) : MOVES_SHOWN;
  return Math.min(explainedLine(explanation, name).length, point);
}

/** The squares to mark when `step` moves of a line are on the board. */
export function highlightsAt(explanation: Explanation, name: LineName, step: number): readonly Square[] {
  const event = explainedCause(explanation)?.event;
  return event?.line === name && step <= event.index + 1 ? [explainedLine(explanation, name)[event.index]] : [];
}

/** The first move of a line in which the other side leaves the corner that the reason says it can take. */
export function findDelay(explanation: Explanation, name: LineName): { index: number; corner: Square } | undefined {
  const corner = explainedCause(explanation)?.harm?.corner;
  if (name !== 'worse' || corner === undefined) return undefined;
  const { position } = explanation;
  const moves = explainedLine(explanation, name);
  const index = replay({ start: position, moves }).findIndex(
    ({ side, before }) => side !== position.turn && isLegal(before, corner),
  );
  return index < 0 || moves[index] === corner ? undefined : { index, corner };
}

/** How many moves must be played, counting the move itself, before a fault's reason is on the board. */
export const horizonOf = (explanation: Explanation): number | null => explainedCause(explanation)?.horizon ?? null;

/** Whether a beginner can see the cause on a still board. */
export const isVisible = (explanation: Explanation): boolean => (horizonOf(explanation) ?? Infinity) <= 2;
