// What each sentence about a mistake claims, checked by the plain rules against the board that is drawn with it.
import { CORNERS, NEIGHBOURS, safeDiscs, touches } from './facts.ts';
import { ALL, count, flips, moves, other, play } from './plain.ts';

const [x, y] = [(square) => square % 8, (square) => square >> 3];
const onRim = (square) => x(square) % 7 === 0 || y(square) % 7 === 0;
const same = (a, b) => String([...a].sort()) === String([...b].sort());
const roomBeside = (cells, discs) =>
  ALL.filter((at) => cells[at] === 'empty' && discs.some((disc) => touches(at, disc)));
const outer = (cells, discs) => discs.filter((disc) => roomBeside(cells, [disc]).length > 0);
const isRisky = (cells, square) => CORNERS.some((corner) => touches(corner, square) && cells[corner] === 'empty');
const safeMoves = (cells, side) => moves(cells, side).filter((square) => !isRisky(cells, square));
const diagonalOf = (corner) => ALL.filter((on) => (x(corner) === y(corner) ? x(on) === y(on) : x(on) + y(on) === 7));

function gapAt(cells, square) {
  const gap = new Set([square]);
  for (const known of gap) for (const near of NEIGHBOURS[known]) if (cells[near] === 'empty') gap.add(near);
  return [...gap];
}

/** The squares strictly between two on one line. */
export function between(from, to) {
  const length = Math.max(Math.abs(x(to) - x(from)), Math.abs(y(to) - y(from)));
  return ALL.slice(1, length).map((step) => from + (step * (to - from)) / length);
}

/** A line's moves, each with its side, the cells before and after, and its flips. */
export const turnsOf = (state, squares) =>
  squares.map((square) => {
    const { cells: before, turn: side } = state;
    state = play(state, square);
    return { square, side, before, after: state.cells, flipped: flips(before, side, square) };
  });

/**
 * The facts of one view. `cells`, `numbered` and `arrows` are drawn; `named` and `numbers` are in the text, in order.
 * `line` is best play from the move on the board, and `better` from the better move.
 */
export function claimsOf({ text, start, cells, numbered, arrows, named, numbers, line, better }) {
  const [me, ben] = [start.turn, other(start.turn)];
  const [move, reply] = line;
  const corner = named.findLast((square) => CORNERS.includes(square));
  const can = (side, square) => moves(cells, side).includes(square);
  const gets = (side, square, turns = line) => turns.some((turn) => turn.side === side && turn.square === square);
  const counts = (squares) =>
    same(numbered, squares) && (numbers[0] ?? Number(/the numbered|this edge disc/.test(text))) === squares.length;
  const crosses = (side, to, disc) =>
    arrows.some(
      (arrow) =>
        arrow.to === to &&
        cells[arrow.from] === side &&
        between(arrow.from, to).every((on) => cells[on] === other(side)) &&
        (disc === undefined || between(arrow.from, to).includes(disc)),
    );
  const isBeside = (square) => touches(square, corner) && cells[corner] === 'empty';
  const isAnswered = () => reply.side === ben && named.includes(reply.square) && same([cells], [reply.after]);
  const opened = () => moves(cells, ben).filter((square) => !moves(start.cells, ben).includes(square));
  const madeSafe = (side, at = cells) =>
    [...safeDiscs(at, side)].filter((disc) => !safeDiscs(start.cells, side).has(disc));
  const wedges = ({ square, side, after }) =>
    onRim(square) &&
    [x(square) % 7 === 0 ? 8 : 1].every((step) =>
      [square - step, square + step].every((on) => after[on] === other(side)),
    );
  const isFive = (side) => numbered.length === 5 && numbered.every((disc) => onRim(disc) && cells[disc] === side);
  const fills = (side, square, turns = line) =>
    turns.findLast((turn) => gapAt(start.cells, square).includes(turn.square)).side === side;
  const restOfGap = () => gapAt(start.cells, move.square).filter((square) => square !== move.square);
  const onlyRisky = (side) => counts(moves(cells, side)) && safeMoves(cells, side).length === 0;
  const end = line.at(-1).after;
  const countsOut = () =>
    String(numbered) === String(line.slice(1).map(({ square }) => square)) && numbers[0] === count(end, me);
  const aimsAcross = () =>
    arrows.some(({ from, to }) => to === corner && between(from, to).every((on) => cells[on] === me));
  const losesSafeDiscs = () => isAnswered() && counts(madeSafe(ben).filter(onRim));
  const hasMoves = () => isAnswered() && counts(moves(cells, me));
  const [best] = better;
  const isTakenAway = (square) => moves(start.cells, ben).includes(square) && !moves(best.after, ben).includes(square);
  const isKey = (disc) =>
    best.flipped.includes(disc) && !moves(cells.with(disc, 'empty'), ben).some((to) => numbered.includes(to));
  const isHole = (square) => roomBeside(start.cells, [square]).length <= 2;
  const opensAcross = () =>
    counts(opened()) &&
    arrows.length > 0 &&
    arrows.every(
      ({ to }) => numbered.includes(to) && [move.square, ...move.flipped].some((disc) => crosses(ben, to, disc)),
    );

  // What the better move does, whichever board it is said on.
  const chances = {
    corner: () => CORNERS.includes(best.square),
    'corner-soon': () => moves(best.after, me).includes(corner) && gets(me, corner, better),
    'corner-forced': () =>
      moves(best.after, ben).every((to) =>
        moves(play({ cells: best.after, turn: ben }, to).cells, me).includes(corner),
      ),
    'corner-next': () => better[2].side === me && better[2].square === corner,
    'corner-later': () => gets(me, corner, better),
    'safe-edge': () => onRim(best.square) && madeSafe(me, best.after).includes(best.square),
    edge: () => best.flipped.some(onRim),
    wedge: () => wedges(best),
    five: () => isFive(ben) && isBeside(best.square),
    diagonal: () => isBeside(best.square) && diagonalOf(corner).every((on) => best.after[on] !== ben),
    'stoner-trap': () => isRisky(start.cells, best.square) && gets(me, named[1], better),
    sacrifice: () =>
      better[1].square === named[1] &&
      better[2].square === named[2] &&
      wedges(better[2]) &&
      CORNERS.some((one) => gets(me, one, better)),
    'takes-away': () => counts(numbered.filter(isTakenAway)) && arrows.every(({ from }) => best.flipped.includes(from)),
    pass: () => moves(best.after, ben).length === 0,
  };
  return {
    harm: {
      'corner-across': () => crosses(ben, corner, move.square),
      'corner-flipped': () => move.flipped.includes(named[1]) && crosses(ben, corner, named[1]),
      'corner-left': () => moves(start.cells, ben).includes(named[0]) && crosses(ben, named[0]),
      'corner-aimed': () => isAnswered() && crosses(ben, corner),
      'beside-aimed': () => touches(move.square, named[1]) && isAnswered() && crosses(ben, named[1]),
      'corner-beside': () => isBeside(move.square) && gets(ben, corner),
      'x-square': () => isBeside(move.square) && !onRim(move.square) && aimsAcross(),
      'c-square': () => isBeside(move.square) && cells[named[2]] === 'empty' && aimsAcross(),
      'touches-corner': () => isBeside(move.square),
      'corner-falls': () => gets(ben, corner),
      wedged: () => can(ben, named[1]) && wedges(turnsOf({ cells, turn: ben }, [named[1]])[0]),
      'five-attacked': () => isAnswered() && isFive(me) && isBeside(reply.square),
      'edge-lost': () => onRim(named[1]) && crosses(ben, named[1]) && flips(cells, ben, named[1]).some(onRim),
      'discs-lost': losesSafeDiscs,
      'corner-discs': () => losesSafeDiscs() && reply.square === corner,
      'must-pass': hasMoves,
      cornered: () => isAnswered() && onlyRisky(me),
      'spare-moves': () => counts(safeMoves(cells, ben)),
      'new-moves': opensAcross,
      'wall-broken': () => opensAcross() && outer(start.cells, move.flipped).length > 0,
      'many-moves': () => counts(moves(cells, ben)),
      'own-moves': hasMoves,
      'outer-flips': () => counts(outer(cells, move.flipped)),
      'wall-built': () =>
        counts(outer(cells, numbered).filter((disc) => cells[disc] === me)) &&
        same(between(numbered[0], numbered.at(-1)), numbered.slice(1, -1)),
      exposed: () => counts(roomBeside(cells, move.flipped)),
      'sticks-out': () => counts(roomBeside(cells, [move.square, ...move.flipped])),
      'in-the-open': () => counts(roomBeside(cells, [move.square])),
      'quiet-reply': () => crosses(ben, named[1]) && outer(reply.after, reply.flipped).length === 0,
      'free-move': () => !moves(start.cells, ben).includes(move.square),
      'corner-spent': () =>
        CORNERS.includes(move.square) &&
        [start.cells, best.after].every((at) => !moves(at, ben).includes(move.square)) &&
        text.includes('open to both') === crosses(ben, best.square),
      'even-region': () => counts(restOfGap()) && fills(ben, move.square),
      'closed-region': () => gapAt(start.cells, move.square).every((on) => !moves(start.cells, ben).includes(on)),
      count: countsOut,
    },
    missed: {
      ...chances,
      'safe-edge': () =>
        chances['safe-edge']() &&
        (corner === undefined || [corner, ...between(corner, best.square)].every((on) => best.after[on] === me)),
      'takes-away': () => chances['takes-away']() && numbered.length >= 2 && (named.length === 1 || isKey(named[0])),
      'take-first': () => isHole(best.square) && reply.square === best.square && crosses(ben, best.square),
      'odd-region': () => same(numbered, gapAt(start.cells, best.square)) && fills(me, best.square, better),
    },
    better: {
      ...chances,
      'corner-soon': () => chances['corner-soon']() && crosses(me, corner),
      'corner-next': () => isAnswered() && crosses(me, corner),
      'safe-edge': () => counts(numbered.filter((disc) => onRim(disc) && madeSafe(me).includes(disc))),
      'take-first': () => cells[best.square] === me,
      'takes-square': () => cells[best.square] === me,
      'odd-region': () => counts(restOfGap()) && fills(me, move.square),
      'other-corner': chances.corner,
      'corner-closed': () => cells[corner] === 'empty' && !can(ben, corner),
      'corner-kept': () => !gets(ben, corner),
      clear: () => !touches(move.square, corner),
      denies: () => cells[named[1]] === 'empty' && !can(ben, named[1]),
      'fewer-safe': losesSafeDiscs,
      'only-risky': () => onlyRisky(ben),
      'fewer-new': () => counts(opened()),
      'fewer-moves': () => counts(moves(cells, ben)),
      'more-moves': hasMoves,
      'safe-moves': () => isAnswered() && counts(safeMoves(cells, me)),
      'fewer-outer': () => counts(outer(cells, move.flipped)),
      'less-exposed': () => counts(roomBeside(cells, move.flipped)),
      'tucked-in': () => counts(roomBeside(cells, [move.square, ...move.flipped])),
      hole: () => isHole(move.square) && counts(roomBeside(cells, [move.square])),
      poisons: () => {
        const [answer] = turnsOf({ cells, turn: ben }, [named[1]]);
        return counts(outer(answer.after, answer.flipped));
      },
      saves: () => cells[named[1]] === 'empty' && !can(ben, named[1]) && gets(me, named[1]),
      'corner-waits': () => crosses(me, corner) && !can(ben, corner),
      'shared-first': () => cells[corner] === 'empty' && !can(ben, corner),
      'last-in-region': () => counts(gapAt(cells, numbered[0])) && fills(me, numbered[0]),
      count: countsOut,
    },
  };
}
