import type { Judgement } from '../game/judgement.ts';
import type { Turn } from '../game/line.ts';
import type { Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { explainedCause, explainMove, isVisible, topicOf, type Explanation } from './explanation.ts';
import { bestLineOf } from './findable.ts';
import { chancesLost, discsLost, gradeMove, isError, isFaultless } from './grades.ts';
import { classifyHabit, type Habit } from './habit-kinds.ts';
import type { JudgedMove } from './summary.ts';
import type { Topic } from './topics.ts';

export interface ExplainedMove extends JudgedMove {
  readonly turn: Turn;
  readonly finding: Judgement & { readonly follows: readonly Square[] };
}

/** One chance, however many turns it went begging. `move` stands for all of `moves`. */
export interface Miss {
  readonly move: ExplainedMove;
  readonly moves: readonly ExplainedMove[];
}

/** What one side did wrong, said once: all its misses of one habit, or a single miss with no named cause. */
export interface Fault extends Miss {
  /** In order of play. */
  readonly misses: readonly Miss[];
  readonly habit?: Habit;
  /** What it cost, to rank it among others. */
  readonly harm: number;
}

export const explain = ({ turn, finding }: ExplainedMove): Explanation => explainMove(turn.before, finding);
export const findTopic = (move: ExplainedMove): Topic | undefined => topicOf(explain(move));
export const isShowable = (move: ExplainedMove): boolean => isVisible(explain(move));
export const isErrorMove = (move: JudgedMove): boolean => isError(gradeMove(move, move.empties));

export function findHabit(move: ExplainedMove): Habit | undefined {
  const explanation = explain(move);
  return explanation.kind === 'fault' ? classifyHabit(explanation) : undefined;
}

/** A disc of margin counts as this share of the winning chances, so that a game lost early still has a lesson. */
const DISC_HARM = 0.003;

const harmOf = (move: JudgedMove): number =>
  (gradeMove(move, move.empties) === 'costly' ? 0 : chancesLost(move, move.empties)) + DISC_HARM * discsLost(move);

/** A chance that is missed move after move was still only one chance. */
export const harmOfMiss = ({ moves }: Miss): number => Math.max(...moves.map(harmOf));

const byClarity = (a: ExplainedMove, b: ExplainedMove): number =>
  Number(isErrorMove(b)) - Number(isErrorMove(a)) || Number(isShowable(b)) - Number(isShowable(a));

/** The best to learn from comes first: an error, then one that can be seen, then the costliest. */
export const byTeaching = (a: ExplainedMove, b: ExplainedMove): number => byClarity(a, b) || harmOf(b) - harmOf(a);

const pickExample = (moves: readonly ExplainedMove[]): ExplainedMove => [...moves].sort(byTeaching)[0];

/** Of several misses, the one that went begging longest or cost most, unless another is better to learn from. */
function pickMiss(misses: readonly Miss[]): ExplainedMove | undefined {
  const total = ({ moves }: Miss): number => moves.reduce((sum, move) => sum + harmOf(move), 0);
  return [...misses].sort((a, b) => byClarity(a.move, b.move) || total(b) - total(a))[0]?.move;
}

/** After this many moves of both sides, the same best square is a new chance. */
const LONGEST_GAP = 6;

/** The corner that a move puts at risk. That is a fault of the move itself, whichever was best. */
const findGift = (move: ExplainedMove): Square | undefined =>
  findHabit(move) === 'gives-corner' || findHabit(move) === 'beside-corner'
    ? explainedCause(explain(move))?.harm?.corner
    : undefined;

/** Whether two slips miss the same square, or leave the same corner at risk. */
function continues(last: ExplainedMove, move: ExplainedMove): boolean {
  const gift = findGift(move);
  if (move.index - last.index > LONGEST_GAP || findGift(last) !== gift) return false;
  const hasSameBest = bestLineOf(last.finding)[0] === bestLineOf(move.finding)[0];
  return gift !== undefined || hasSameBest || last.finding.line[0] === move.finding.line[0];
}

function findMisses(slips: readonly ExplainedMove[]): Miss[] {
  const runs: ExplainedMove[][] = [];
  for (const move of slips) {
    const run = runs.find((run) => continues(run.at(-1)!, move));
    if (run) run.push(move);
    else runs.push([move]);
  }
  return runs.map((moves) => ({ move: pickExample(moves), moves })).sort((a, b) => a.move.index - b.move.index);
}

/** A side's faults, the costliest first. Every chosen move that is neither best nor good is in exactly one. */
export function findFaults(moves: readonly ExplainedMove[], side: Side): Fault[] {
  const slips = moves.filter(
    (move) => move.chosen && move.side === side && !isFaultless(gradeMove(move, move.empties)),
  );
  const groups = new Map<Habit | Miss, Miss[]>();
  for (const miss of findMisses(slips)) {
    const key = findHabit(miss.move) ?? miss;
    groups.set(key, [...(groups.get(key) ?? []), miss]);
  }
  return [...groups.values()]
    .map((misses): Fault => {
      const move = pickMiss(misses)!;
      const harm = misses.reduce((sum, miss) => sum + harmOfMiss(miss), 0);
      return { move, moves: misses.flatMap(({ moves }) => moves), misses, harm, habit: findHabit(move) };
    })
    .sort((a, b) => b.harm - a.harm);
}

export const findAllFaults = (moves: readonly ExplainedMove[], you?: Side): Fault[] =>
  (you ? [you] : (['black', 'white'] as const))
    .flatMap((side) => findFaults(moves, side))
    .sort((a, b) => b.harm - a.harm);

/** The mistakes to go through, one for each fault, in order of play. With no player, they are both sides'. */
export const findStops = (moves: readonly ExplainedMove[], you?: Side): ExplainedMove[] =>
  findAllFaults(moves, you)
    .map(({ move }) => move)
    .filter(isErrorMove)
    .sort((a, b) => a.index - b.index);

export type Takeaway = Required<Fault>;

/** The habit that cost most and can be shown, with a move that shows it. One that made a real error comes first. */
export function findTakeaway(moves: readonly ExplainedMove[], side?: Side): Takeaway | undefined {
  const shown = findAllFaults(moves, side).flatMap(({ habit, ...fault }) => {
    const move = pickMiss(fault.misses.filter(({ move }) => isShowable(move)));
    return move && habit ? { ...fault, move, habit } : [];
  });
  return shown.find(({ move }) => isErrorMove(move)) ?? shown.at(0);
}
