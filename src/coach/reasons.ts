import type { LessonId } from '../learning/lessons.ts';
import type { Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { choicesAt } from './choices.ts';
import * as edges from './edge-merits.ts';
import * as endings from './ending-merits.ts';
import type { Merit, MeritFinder } from './merit.ts';
import * as mobility from './mobility-merits.ts';
import { declinedCorner, riskOf, type Risk } from './risks.ts';
import { parseTopic, type Topic } from './topics.ts';

interface Rule {
  readonly find: MeritFinder;
  readonly lesson?: LessonId;
}

/** The plainest first. */
const RULES = {
  'only-move': { find: ({ others }) => others.length === 0 && {} },
  'wins-at-once': { find: endings.winsAtOnce },
  corner: { find: edges.corner, lesson: 'corners' },
  'safe-edge': { find: edges.safeEdge, lesson: 'safe-discs' },
  'forces-pass': { find: mobility.forcesPass, lesson: 'fewer-discs' },
  'wins-corner': { find: edges.winsCorner, lesson: 'corners' },
  'saves-corner': { find: edges.savesCorner, lesson: 'corners' },
  'gives-no-corner': { find: edges.givesNoCorner, lesson: 'corners' },
  counted: { find: endings.counted, lesson: 'counting' },
  wedge: { find: edges.wedge, lesson: 'wedges' },
  'few-moves': { find: mobility.fewMoves, lesson: 'fewer-discs' },
  'risky-replies': { find: mobility.onlyRiskyReplies, lesson: 'fewer-discs' },
  'only-safe': { find: edges.onlySafeMove, lesson: 'beside-corners' },
  'safe-discs': { find: endings.safeDiscs, lesson: 'safe-discs' },
  'fills-hole': { find: endings.fillsHole, lesson: 'last-move' },
  'last-in-region': { find: endings.lastInRegion, lesson: 'last-move' },
  quiet: { find: mobility.quiet, lesson: 'quiet-moves' },
  'aims-at-corner': { find: edges.aimsAtCorner, lesson: 'corners' },
  'steady-edge': { find: edges.steadyEdge },
  'tucked-in': { find: mobility.tuckedIn, lesson: 'quiet-moves' },
  'flips-few': { find: mobility.flipsFew, lesson: 'fewer-discs' },
  central: { find: mobility.staysCentral, lesson: 'first-moves' },
  'takes-away': { find: mobility.takesMovesAway, lesson: 'fewer-discs' },
  'keeps-wall': { find: mobility.keepsWall, lesson: 'quiet-moves' },
  'nearly-quiet': { find: mobility.nearlyQuiet, lesson: 'quiet-moves' },
  'fewer-moves': { find: mobility.fewerMoves, lesson: 'fewer-discs' },
  'avoids-bait': { find: edges.avoidsBait, lesson: 'corners' },
  'resists-greed': { find: mobility.resistsGreed, lesson: 'fewer-discs' },
  'takes-first': { find: mobility.takesFirst },
  'keeps-clear': { find: edges.keepsClear, lesson: 'beside-corners' },
  'opens-nothing': { find: mobility.opensNothing, lesson: 'tempo' },
  'flips-one': { find: mobility.flipsOne, lesson: 'fewer-discs' },
  'gains-moves': { find: mobility.gainsMoves },
  calculation: { find: () => ({}) },
} as const satisfies Record<string, Rule>;

export type ReasonKind = keyof typeof RULES;
export const REASON_KINDS = Object.keys(RULES) as ReasonKind[];

/** Why a move is good. */
export interface Reason extends Merit {
  readonly kind: ReasonKind;
  readonly square: Square;
  readonly risk?: Risk;
  /** A corner that the mover could take instead. */
  readonly declined?: Risk;
}

/** These are the whole story, whatever else the move does. */
const SETTLED: readonly ReasonKind[] = ['only-move', 'wins-at-once', 'counted'];

/** It takes a move that is known to be good. The board alone decides the reason, so every screen gives the same. */
export function reasonFor(position: Position, square: Square): Reason {
  const choices = choicesAt(position, square);
  for (const kind of REASON_KINDS) {
    const merit = RULES[kind].find(choices);
    if (!merit) continue;
    if (SETTLED.includes(kind)) return { ...merit, kind, square };
    return { ...merit, kind, square, risk: riskOf(choices), declined: declinedCorner(choices) };
  }
  throw new Error('The last rule fits every move');
}

/** These matter as much as a corner. */
const WEIGHTY: readonly ReasonKind[] = ['forces-pass', 'wins-corner', 'saves-corner', 'gives-no-corner'];

/** A corner that is left or traded for something that shows. It is told in place of a lesser reason. */
export function cornerStory({ kind, risk, declined }: Reason): Risk | undefined {
  if (WEIGHTY.includes(kind)) return undefined;
  if (declined) return ['waits', 'passed-over', 'contested'].includes(declined.kind) ? undefined : declined;
  return risk?.back === undefined ? undefined : risk;
}

/** The warning that goes with a reason. Beside a corner that is left, only one that is newly given is worth it. */
export function cornerWarning({ risk, declined }: Reason): Risk | undefined {
  return !declined || risk?.kind === 'given' || risk?.back !== undefined ? risk : undefined;
}

export const topicOfReason = (reason: Reason): Topic | undefined =>
  parseTopic(cornerStory(reason) ? 'corners' : (RULES[reason.kind] as Rule).lesson);

const DROPS: readonly Risk['kind'][] = [
  'given',
  'open-already',
  'dear-to-save',
  'passed-over',
  'contested',
  'costs-moves',
];

/** Whether the move gives up a corner, or leaves one untaken, for no corner or edge that the board shows. */
export const dropsCorner = ({ risk, declined }: Reason): boolean =>
  [risk, declined].some((one) => one && DROPS.includes(one.kind));

/** Whether a beginner can see on a still board why the move is good. */
export const isPlain = (reason: Reason): boolean => reason.kind !== 'calculation' && !dropsCorner(reason);
