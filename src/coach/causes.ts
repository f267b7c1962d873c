import type { Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { compare, leadOf, type Lead } from './comparison.ts';
import type { Cause, Finder } from './faults/cause.ts';
import * as corners from './faults/corners.ts';
import * as edges from './faults/edges.ts';
import * as endings from './faults/endings.ts';
import * as mobility from './faults/mobility.ts';

/** Whether the two lines bear a reason out. */
type Check = (lead: Lead) => boolean;

/** Lines that differ by less than this on the whole are too alike to blame anything. */
const LEAST_LEAD = 0.15;
/** A corner that is plainly given away or missed is named unless its line is ahead by more than this, and level in corners. */
const CORNER_DOUBT = 0.5;
/** A rule of thumb may pay off late, so it stands unless its line is ahead by more than this. */
const RULE_DOUBT = 1.5;
/** A difference of one move is named only if the lines go on to differ by this much in moves. */
const CLEAR_LEAD = 1;
/** A stake with less than this share of the lead does not carry the loss. */
const LEAST_SHARE = 0.25;

const always: Check = () => true;
const unlessBehind: Check = ({ whole, corners }) => whole > -CORNER_DOUBT || corners >= CORNER_DOUBT;
const ahead: Check = ({ whole }) => whole >= LEAST_LEAD;
const unlessFarBehind: Check = ({ whole }) => whole > -RULE_DOUBT;
const inCorners: Check = (lead) => ahead(lead) && lead.corners + lead['safe-discs'] >= LEAST_SHARE * lead.whole;
const inSafeDiscs: Check = (lead) => ahead(lead) && lead['safe-discs'] >= LEAST_SHARE * lead.whole;
const inMoves: Check = (lead) => ahead(lead) && lead.moves >= LEAST_SHARE * lead.whole;
const clearlyInMoves: Check = (lead) => inMoves(lead) && lead.moves >= CLEAR_LEAD;

/** The plainest first. */
const RULES: readonly (readonly [Finder, Check])[] = [
  [corners.givesCorner, unlessBehind],
  [corners.missesCorner, unlessBehind],
  [corners.letsAim, unlessBehind],
  [endings.countsOut(4), always],
  [corners.playsXSquare, unlessBehind],
  [corners.losesCornerBeside, unlessBehind],
  [edges.missesStonerTrap, ahead],
  [corners.missesAim, inCorners],
  [corners.passesOverCorner, ahead],
  [corners.missesForcedCorner, ahead],
  [corners.spendsCorner, unlessBehind],
  [edges.allowsWedge, ahead],
  [edges.missesWedge, ahead],
  [edges.missesSafeEdge, ahead],
  [edges.givesSafeDiscs, inSafeDiscs],
  [mobility.missesPass, ahead],
  [mobility.leavesSpareMoves, inMoves],
  [mobility.losesOwnMoves(0), inMoves],
  [endings.opensEvenRegion, ahead],
  [endings.missesOddRegion, ahead],
  [endings.countsOut(6), always],
  // A better move that looks like a blunder needs its own reason, more than a count.
  [edges.missesSacrifice, ahead],
  [edges.missesAttack, ahead],
  [edges.missesDiagonal, ahead],
  [mobility.opensMoves(2, 2), inMoves],
  [mobility.leavesManyMoves, inMoves],
  [mobility.flipsOuterDiscs, inMoves],
  [edges.allowsAttack, ahead],
  [corners.playsCSquare, ahead],
  [mobility.opensMoves(2, 1.3), inMoves],
  [mobility.missesTakingAway(2), inMoves],
  [mobility.exposesFlips, inMoves],
  [mobility.missesHole, ahead],
  [mobility.losesSharedSquare, ahead],
  [corners.touchesCorner, ahead],
  [edges.missesEdge, ahead],
  [edges.losesEdge, ahead],
  [mobility.sticksOut, inMoves],
  [endings.entersClosedRegion, ahead],
  [mobility.allowsQuietReply, inMoves],
  [mobility.wastesFreeMove, inMoves],
  [endings.countsOut(8), always],
  [mobility.opensMoves(1, 1.3), clearlyInMoves],
  [mobility.missesTakingAway(1), clearlyInMoves],
  // What is plain on the board comes before what rests on a reply, even if the lines bear it out less.
  [mobility.flipsOuterDiscs, unlessBehind],
  [mobility.exposesFlips, unlessBehind],
  [mobility.sticksOut, ahead],
  [edges.leavesGap, unlessFarBehind],
  [edges.missesEdge, unlessFarBehind],
  [mobility.missesHole, unlessBehind],
  [corners.missesCornerNext, inCorners],
  [mobility.losesOwnMoves(5), inMoves],
  [corners.cornerLater, inCorners],
  [corners.playsCSquare, unlessFarBehind],
  [corners.touchesCorner, unlessFarBehind],
  [corners.passesOverCorner, always],
  [corners.spendsCornerFirst, always],
  [edges.passesOverWedge, unlessBehind],
];

/** Each line is a move and best play after it. Gives nothing where only calculation tells the two apart. */
export function findCause(position: Position, worse: readonly Square[], better: readonly Square[]): Cause | undefined {
  const comparison = compare(position, worse, better);
  const lead = leadOf(comparison);
  for (const [find, check] of RULES) {
    const cause = check(lead) && find(comparison);
    if (cause) return cause;
  }
  return undefined;
}
