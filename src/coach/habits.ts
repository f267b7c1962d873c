import type { Judgement } from '../game/judgement.ts';
import type { Turn } from '../game/line.ts';
import type { Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { explainedCauseKind, explainMove, isVisible, type Explanation } from './explanation.ts';
import { chancesLost, discsLost, gradeMove, isError, isFaultless } from './grades.ts';
import type { JudgedMove } from './summary.ts';
import { TOPIC_OF, type CauseKind, type Topic } from './topics.ts';

export interface ExplainedMove extends JudgedMove {
  readonly turn: Turn;
  readonly finding: Judgement & { readonly follows: readonly Square[] };
}

/** What one piece of advice would cure. That is a topic, but for the causes that need advice of their own. */
export type Habit = Topic | (typeof OWN_ADVICE)[number];
const OWN_ADVICE = ['takes-corner', 'take-first'] as const satisfies readonly CauseKind[];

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
  readonly topic?: Topic;
  /** What it cost, to rank it among others. */
  readonly harm: number;
}

export const explain = ({ turn, finding }: ExplainedMove): Explanation => explainMove(turn.before, finding);
export const isShowable = (move: ExplainedMove): boolean => isVisible(explain(move));
export const isErrorMove = (move: JudgedMove): boolean => isError(gradeMove(move, move.empties));

function classify(move: ExplainedMove): Pick<Fault, 'habit' | 'topic'> {
  const kind = explainedCauseKind(explain(move));
  return kind ? { habit: OWN_ADVICE.find((own) => own === kind) ?? TOPIC_OF[kind], topic: TOPIC_OF[kind] } : {};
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
/** These are faults of the move that was played, whichever was best. */
const GIFTS: readonly (Habit | undefined)[] = ['corners', 'beside-corners'];

function findMisses(slips: readonly ExplainedMove[]): Miss[] {
  const isGift = (move: ExplainedMove): boolean => GIFTS.includes(classify(move).habit);
  const continues = (last: ExplainedMove, move: ExplainedMove): boolean =>
    last.finding.line[0] === move.finding.line[0] &&
    move.index - last.index <= LONGEST_GAP &&
    !isGift(last) &&
    !isGift(move);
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
    const key = classify(miss.move).habit ?? miss;
    groups.set(key, [...(groups.get(key) ?? []), miss]);
  }
  return [...groups.values()]
    .map((misses): Fault => {
      const move = pickMiss(misses)!;
      const harm = misses.reduce((sum, miss) => sum + harmOfMiss(miss), 0);
      return { move, moves: misses.flatMap(({ moves }) => moves), misses, harm, ...classify(move) };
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

/** The habit that cost most and can be shown, with a move that shows it. */
export function findTakeaway(moves: readonly ExplainedMove[], side?: Side): Takeaway | undefined {
  for (const { habit, topic, ...fault } of findAllFaults(moves, side)) {
    const move = pickMiss(fault.misses.filter(({ move }) => isShowable(move)));
    if (move && habit && topic) return { ...fault, move, habit, topic };
  }
  return undefined;
}
