import { isNamed, type Level, type NamedLevel } from '../game/level.ts';
import type { Tip } from './classic/heuristics.ts';
import type { Plan } from './search/deepen.ts';

export type Style =
  | { readonly kind: 'novice' }
  | { readonly kind: 'greedy' }
  | {
      readonly kind: 'classic';
      readonly depth: number;
      readonly solveFrom: number;
      /** In the opening, moves that the rules of thumb put this close count as equal. They seldom tie outright. */
      readonly slack: number;
      readonly ignores?: Tip;
    }
  | {
      readonly kind: 'trained';
      readonly plan: Plan;
      /** How it varies its openings: from the book while it lasts, or among moves that are nearly as good as the best. */
      readonly openings?: 'book' | 'near-best';
    }
  /** Plays as people of this strength do. The strongest work some moves out by `plan`. */
  | { readonly kind: 'person'; readonly strength: number; readonly plan: Plan };

const SELECTIVITY = 12;
export const EXPERT: Plan = { depth: 6, solveFrom: 16, selectivity: 20 };
const MASTER: Plan = { depth: 62, solveFrom: 20, work: 21_000_000, selectivity: SELECTIVITY };

export const STYLES = {
  beginner: { kind: 'novice' },
  easy: { kind: 'greedy' },
  medium: { kind: 'classic', depth: 3, solveFrom: 6, slack: 40 },
  hard: { kind: 'classic', depth: 6, solveFrom: 14, slack: 40 },
  expert: { kind: 'trained', plan: EXPERT, openings: 'near-best' },
  master: { kind: 'trained', plan: MASTER, openings: 'book' },
} as const satisfies Record<NamedLevel, Style>;

export const matchStyle = (strength: number): Style => ({ kind: 'person', strength, plan: EXPERT });

export const styleOf = (level: Level, strength: number): Style =>
  isNamed(level) ? STYLES[level] : matchStyle(strength);

/** Time only ends a search on a device too slow for its budget of work. */
export const MOVE_TIME_CAP_MS = 4800;

/** The same in every worker, since what a table forgets can change a selective search. */
export const REVIEW_TABLE_BITS = 18;

export interface StudyPlan extends Plan {
  /** Searches for itself where the book's best move rests on a single search. */
  readonly outsearchesBook?: boolean;
  readonly ignoresBook?: boolean;
  /** In percent: a midgame search's values are told this much further from zero. The search is not affected. */
  readonly lean?: number;
}

/** The evaluation understates leads, so pruning by it pulls a solve towards zero. This many percent cancel that. */
const STRETCH = 12;
/** The percentage by which a midgame search understates a small lead. docs/measurements.md says how it is fitted. */
const LEAN = 13;
const STUDY: StudyPlan = { ...MASTER, solveFrom: 18, lean: LEAN };
const REVIEW: StudyPlan = { ...STUDY, work: 700_000 };
/** Far truer than a midgame search, and affordable from this many empty squares. */
const REVIEW_TO_THE_END: StudyPlan = {
  ...REVIEW,
  depth: 8,
  solveAt: [6, 10, 17],
  stretch: STRETCH,
  isThrifty: true,
  work: 30_000_000,
};
export const TO_THE_END_FROM = 24;

export const reviewPlan = (empties: number): StudyPlan => (empties <= TO_THE_END_FROM ? REVIEW_TO_THE_END : REVIEW);

const ANALYSIS: StudyPlan = {
  ...STUDY,
  solveFrom: 0,
  work: 2_000_000_000,
  within: Infinity,
  line: true,
  stretch: STRETCH,
  tolerance: 1,
  outsearchesBook: true,
};

export interface Study {
  readonly plan: StudyPlan;
  readonly timeCapMs: number;
}

/** The searches behind everything but Ben's own moves. */
export const STUDIES = {
  hint: { plan: { ...STUDY, work: 4_000_000, within: 5 }, timeCapMs: 400 },
  /** Every move's value at once: the book's, or beyond it a short search's. */
  book: { plan: { ...STUDY, work: 4_000_000, within: Infinity }, timeCapMs: 1000 },
  /** The exact value, whatever it takes. */
  solve: { plan: { depth: 62, solveFrom: 62, line: true }, timeCapMs: Infinity },
  /** Goes on for about a minute on a desktop, then spares the battery. */
  analysis: { plan: ANALYSIS, timeCapMs: 120_000 },
  /** Goes on until it is withdrawn, or every value is exact. */
  deeper: { plan: { ...ANALYSIS, work: Infinity, ignoresBook: true }, timeCapMs: Infinity },
  /** Every move's exact value, with no more estimates on the way than help the solver. */
  exact: { plan: { ...ANALYSIS, solveFrom: 62, tolerance: 0, ignoresBook: true }, timeCapMs: Infinity },
  /** A point of the analysis board's graph. */
  glance: { plan: { ...REVIEW, solveFrom: 16 }, timeCapMs: 400 },
} as const satisfies Record<string, Study>;

export type Purpose = keyof typeof STUDIES;
