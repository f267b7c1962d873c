import type { Report } from './report.ts';

/** Up to this lead in discs a game is open. */
const OPEN_UNTIL = 15;
/** Beyond that, the budget halves at once, and again with every so many discs. */
const HALVING = 6;
/** The evaluation does not understate a lead this large. */
const UNSTRETCHED_FROM = 48;

/** A solve costs several times the one before, so it starts only while less of the budget is spent than this. */
export const LAST_SOLVE_START = 0.1;

/** How far beyond an open game both the best and the worst reported move leave the same side. */
const excessLead = ({ moves }: Report): number =>
  Math.max(OPEN_UNTIL, moves[moves.length - 1].score, -moves[0].score) - OPEN_UNTIL;

/** The exact size of a large lead matters least, and is the dearest to find. */
export const thriftyBudget = (work: number, report: Report): number => work >> Math.ceil(excessLead(report) / HALVING);

/** A solve that prunes hard follows the evaluation closely, so too much stretch would show in its result. */
export const thriftyStretch = (stretch: number, report: Report): number =>
  Math.round(stretch * Math.max(0, 1 - excessLead(report) / (UNSTRETCHED_FROM - OPEN_UNTIL)));
