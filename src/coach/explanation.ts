import type { Contrast, Judgement } from '../game/judgement.ts';
import { emptyCount, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { classifyCause, findCause, type Cause } from './causes.ts';
import type { LineName } from './comparison.ts';
import { discsLost, gradeMove, isFaultless } from './grades.ts';
import { reasonFor, topicOfReason, type Reason } from './reasons.ts';
import { TOPIC_OF, type CauseKind, type Topic } from './topics.ts';

/** Why a move is worse than another, or why it is good. Each line is a move and best play after it. */
export type Explanation = { readonly position: Position; readonly better: readonly Square[] } & (
  | { readonly kind: 'fault'; readonly worse: readonly Square[]; readonly cause?: Cause }
  | { readonly kind: 'merit'; readonly reason: Reason; readonly praise?: Contrast['praise'] }
);

export const explainFault = (position: Position, worse: readonly Square[], better: readonly Square[]): Explanation => ({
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
  // Where another move is recommended, a third to compare with would only confuse.
  const beside = discsLost(judgement) === 0 ? contrast : undefined;
  const explanation =
    known.get(judgement) ?? (isGood ? explainMerit(position, follows, beside) : explainFault(position, follows, line));
  known.set(judgement, explanation);
  return explanation;
}

export const explainedCause = (explanation: Explanation): Cause | undefined =>
  explanation.kind === 'fault' ? explanation.cause : undefined;

/** What is wrong with a move, if anything is and it can be named. */
export const explainedCauseKind = (explanation: Explanation): CauseKind | undefined =>
  explanation.kind === 'fault' ? explanation.cause && classifyCause(explanation.cause) : undefined;

export function topicOf(explanation: Explanation): Topic | undefined {
  const cause = explainedCause(explanation);
  if (cause || explanation.kind === 'fault') return cause && TOPIC_OF[classifyCause(cause)];
  return topicOfReason(explanation.reason);
}

export const explainedLine = (explanation: Explanation, name: LineName): readonly Square[] =>
  explanation.kind === 'fault' ? explanation[name] : explanation.better;

/** A good move has one line, whichever is asked for. */
const nameIn = ({ kind }: Explanation, asked: LineName): LineName => (kind === 'fault' ? asked : 'better');

/** With no cause to point at, this many moves are played out; and with one, at least this many. */
export const MOVES_SHOWN = 4;
const FEWEST_SHOWN = 3;

/** How many moves of a line it takes to show the point. */
export function movesToShow(explanation: Explanation, asked: LineName): number {
  const name = nameIn(explanation, asked);
  const { consequence, idea } = explainedCause(explanation) ?? {};
  const points = consequence
    ? [FEWEST_SHOWN, consequence.delay + 1, idea?.line === name ? idea.delay + 1 : 0]
    : [MOVES_SHOWN];
  return Math.min(explainedLine(explanation, name).length, Math.max(...points));
}

/** The squares to mark when `step` moves of a line are on the board. */
export function highlightsAt(explanation: Explanation, asked: LineName, step: number): readonly Square[] {
  const name = nameIn(explanation, asked);
  const { consequence, idea } = explainedCause(explanation) ?? {};
  if (!consequence) return [];
  const ofIdea =
    idea?.line === name && step >= idea.delay && step <= movesToShow(explanation, name) ? idea.highlights : [];
  // What is counted stands alone, so that the marks add up to the number in the sentence.
  if ('side' in consequence) return step === consequence.delay + 1 ? consequence[name] : ofIdea;
  return [...ofIdea, ...('corner' in consequence ? [consequence.corner] : consequence.region)];
}

/** How many moves must be played, counting the move itself, before a fault's reason is on the board. */
export function horizonOf(explanation: Explanation): number | null {
  const cause = explanation.kind === 'fault' ? explanation.cause : undefined;
  return cause ? cause.consequence.delay + 1 : null;
}

/** Whether a beginner can see the cause on a still board. */
export const isVisible = (explanation: Explanation): boolean => (horizonOf(explanation) ?? Infinity) <= 2;
