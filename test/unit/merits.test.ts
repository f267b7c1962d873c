// Each sentence about a good move is held against its drawn board, by the plain rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meritFigure } from '../../src/coach/merit-figure.ts';
import { REASON_KINDS, reasonFor } from '../../src/coach/reasons.ts';
import { plain as textOf } from '../../src/i18n/phrase.ts';
import { LESSON_IDS, stepId, stepsDone } from '../../src/learning/lessons.ts';
import { legalMoves, play as playOn, START } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { drawFigure } from '../../src/study/explanations/draw-figure.ts';
import { sayMerit } from '../../src/study/explanations/merit-sentences.ts';
import { chooseVoice } from '../../src/study/explanations/voice.ts';
import { WIPE_OUT } from '../support/games.ts';
import { ALL, count, flips, moves, other, play, squareOf, squaresOf } from '../support/plain.ts';
import { gamePositions, plainOf, seeds } from '../support/positions.ts';

const CORNERS = [0, 7, 56, 63];
const [across, down] = [(square) => square % 8, (square) => Math.floor(square / 8)];
const around = (square) =>
  ALL.filter((near) => Math.max(Math.abs(across(near) - across(square)), Math.abs(down(near) - down(square))) === 1);
const isEdge = (square) => across(square) % 7 === 0 || down(square) % 7 === 0;
const emptyAround = (cells, square) => around(square).filter((near) => cells[near] === 'empty');
const isBesideCorner = (cells, square) => emptyAround(cells, square).some((near) => CORNERS.includes(near));
/** The squares along an edge from a corner up to a square. */
const between = (corner, square) => {
  const step = Math.sign(square - corner) * (across(corner) === across(square) ? 8 : 1);
  return Array.from({ length: (square - corner) / step }, (_, at) => corner + at * step);
};
const same = (a, b) => String([...a].sort()) === String([...b].sort());
const holdsFor = (which, others, holds) =>
  which.startsWith('Any') ? others.every(holds) : 2 * others.filter(holds).length > others.length;

/** The most discs that a side ends with, if both play for the best margin. */
function discsAtEnd(state, side) {
  const end = (now) => {
    if (!now.turn) return now.cells;
    const lead = (cells) => count(cells, now.turn) - count(cells, other(now.turn));
    const margin = (cells) => lead(cells) + Math.sign(lead(cells)) * count(cells, 'empty');
    const ends = moves(now.cells, now.turn).map((square) => end(play(now, square)));
    return ends.reduce((best, cells) => (margin(cells) > margin(best) ? cells : best));
  };
  return count(end(state), side);
}

/** Whether these discs keep their colour to the end of several random games. */
const last = (state, discs, side) =>
  seeds(3).every((seed) => {
    const random = seededRandom(seed);
    for (let now = state; discs.every((disc) => now.cells[disc] === side);) {
      if (!now.turn) return true;
      now = play(now, pick(moves(now.cells, now.turn), random));
    }
    return false;
  });

function factsOf(position, chosen, { marks, arrows }) {
  const state = plainOf(position);
  const [you, ben] = [state.turn, other(state.turn)];
  const had = moves(state.cells, ben);
  const choice = (square) => {
    const after = play(state, square);
    const replies = moves(after.cells, ben);
    const opened = replies.filter((reply) => !had.includes(reply));
    const givesCorner = replies.some((reply) => CORNERS.includes(reply));
    return { square, after, replies, opened, givesCorner, flipped: flips(state.cells, you, square) };
  };
  const own = choice(chosen);
  const others = moves(state.cells, you).flatMap((square) => (square === chosen ? [] : [choice(square)]));
  const marked = (kind) => marks.filter((mark) => mark.kind === kind).map(({ square }) => square);
  const yoursAfter = (reply) => moves(play(own.after, reply).cells, you);
  const isUnflipped = own.replies.every((reply) => !flips(own.after.cells, ben, reply).includes(chosen));
  const wall = marked('ring').filter((disc) => own.after.cells[disc] === ben);
  const hasArrow = (to, from) => arrows.some((arrow) => arrow.to === to && (from ?? arrow.from) === arrow.from);
  return {
    ...own,
    hasArrow,
    wall,
    state,
    you,
    had,
    others,
    marked,
    numbered: marked('count'),
    yoursAfter,
    isUnflipped,
  };
}

/** A list of one square has been parsed already. */
const listed = (names) => (typeof names === 'number' ? [names] : squaresOf(names));
const namesEveryCorner = (f, names) =>
  same(
    listed(names),
    f.replies.filter((reply) => CORNERS.includes(reply)),
  ) && listed(names).every((corner) => f.marked('danger').includes(corner));

const isTrade = (f, corner, back) =>
  namesEveryCorner(f, corner) && f.yoursAfter(corner).includes(back) && same(f.numbered.slice(-2), [corner, back]);

function isWedge(state, square) {
  const [{ cells }, foe] = [play(state, square), other(state.turn)];
  const step = across(square) % 7 === 0 ? 8 : 1;
  return (
    [square - step, square + step].every((near) => cells[near] === foe) &&
    moves(cells, foe).every((reply) => !flips(cells, foe, reply).includes(square))
  );
}

/** `@` stands for a square, and `#` for a number. */
const CLAIMS = {
  'It is the only move': (f) => f.others.length === 0,
  'It ends the game, and wins it': (f) =>
    !f.after.turn && 2 * count(f.after.cells, f.you) > 64 - count(f.after.cells, 'empty'),
  'It takes a corner, and a corner is never flipped back': (f) => CORNERS.includes(f.square),
  'It is a safe edge: joined to your corner @, it can never be flipped': (f, corner) =>
    isEdge(f.square) &&
    between(corner, f.square).every((disc) => [...f.marked('safe'), ...f.marked('ring')].includes(disc)) &&
    last(f.after, [...between(corner, f.square), f.square, ...f.marked('safe')], f.you),
  'It is a safe edge: it fills the edge, and a full edge is never flipped': (f) =>
    [across, down].some(
      (line) =>
        line(f.square) % 7 === 0 &&
        ALL.filter((one) => line(one) === line(f.square)).every(
          (one) => f.after.cells[one] !== 'empty' && [f.square, ...f.marked('ring')].includes(one),
        ),
    ) && last(f.after, [f.square], f.you),
  'It leaves Ben no move, so you play again': (f) => f.after.turn === f.you,
  'It wins a corner: whatever Ben plays, you can take @ next': (f, corner) =>
    f.hasArrow(corner) && f.replies.every((reply) => f.yoursAfter(reply).includes(corner)),
  'It wins a corner: Ben has only # moves?, and (?:it|each) lets you take @': (f, total, corner) =>
    f.replies.length === total &&
    same(f.numbered, f.replies) &&
    f.hasArrow(corner) &&
    f.replies.every((reply) => f.yoursAfter(reply).includes(corner)),
  'It aims at the corner @: you can take it next, unless Ben stops that': (f, corner) =>
    moves(f.after.cells, f.you).includes(corner) && !moves(f.state.cells, f.you).includes(corner),
  'It stops Ben from taking the corner @': (f, corner) => f.had.includes(corner) && !f.givesCorner,
  'Any other move lets Ben take a corner': (f) => !f.givesCorner && f.others.every((move) => move.givesCorner),
  'Then (you take|you take the corner|Ben plays|Ben must play) @': (f, who, square) => {
    const { cells, turn } = f.told;
    f.told = play(f.told, square);
    const isForced = moves(cells, turn).length === 1;
    return (
      (turn === f.you) === who.startsWith('you') &&
      (isForced || !who.includes('must')) &&
      (CORNERS.includes(square) || !who.includes('corner'))
    );
  },
  'You end with # discs?': (f, discs) =>
    !f.told.turn && count(f.told.cells, f.you) === discs && discsAtEnd(f.after, f.you) === discs,
  'No other move gets more': (f) =>
    f.others.every((move) => discsAtEnd(move.after, f.you) <= discsAtEnd(f.after, f.you)),
  'Any other move gets # at most': (f, most) => f.others.every((move) => discsAtEnd(move.after, f.you) <= most),
  'It (?:leaves Ben only|keeps Ben to) # moves?': (f, total) =>
    f.replies.length === total && same(f.numbered, f.replies),
  '(Any other move leaves|Most other moves leave) # or more': (f, which, least) =>
    least > f.replies.length && holdsFor(which, f.others, (move) => move.replies.length >= least),
  'It leaves Ben only risky moves, each next to an empty corner': (f) =>
    same(f.numbered, f.replies) && f.replies.every((reply) => isBesideCorner(f.after.cells, reply)),
  'It slips in between two of Ben’s edge discs, where Ben cannot flip it': (f) =>
    around(f.square).filter(
      (near) => isEdge(near) && f.marked('ring').includes(near) && f.after.cells[near] === other(f.you),
    ).length === 2 && f.isUnflipped,
  'Every other move is next to an empty corner, or gives one away': (f) =>
    f.others.every((move) => move.givesCorner || isBesideCorner(f.state.cells, move.square)),
  'It wins # discs that can never be flipped back, more than any other move': (f, total) =>
    f.numbered.length === total &&
    f.numbered.every((disc) => f.state.cells[disc] !== f.you) &&
    last(f.after, f.numbered, f.you),
  'It fills a hole before Ben does, so you get the last move there': (f) =>
    f.had.includes(f.square) && emptyAround(f.state.cells, f.square).length === 0,
  'It leaves a gap of two: if Ben takes @, you get @': (f, first, second) =>
    [first, second].every((one) => emptyAround(f.after.cells, one).every((near) => [first, second].includes(near))) &&
    f.yoursAfter(first).includes(second),
  'It takes an edge, away from the corners, and Ben cannot flip it back now': (f) =>
    isEdge(f.square) && !isBesideCorner(f.state.cells, f.square) && f.isUnflipped,
  'The (?:disc that it flips touches|discs that it flips touch) no empty square': (f) =>
    f.flipped.every((disc) => f.marked('ring').includes(disc) && emptyAround(f.after.cells, disc).length === 0),
  'It gives Ben no new move': (f) => f.opened.length === 0,
  'Most other moves do': (f) => holdsFor('Most', f.others, (move) => move.opened.length > 0),
  'Of the discs that it flips, only @ touches an empty square': (f, disc) =>
    same(
      [disc],
      f.flipped.filter((one) => emptyAround(f.after.cells, one).length > 0),
    ),
  'It flips @, the disc that Ben needs to play (.+)': (f, disc, names) =>
    f.flipped.includes(disc) &&
    f.replies.length < f.had.length &&
    listed(names).length >= 2 &&
    listed(names).every(
      (move) =>
        f.had.includes(move) &&
        !f.replies.includes(move) &&
        f.hasArrow(move, disc) &&
        !isBesideCorner(f.state.cells, move),
    ),
  'It flips none of Ben’s wall: the # ringed discs facing empty squares': (f, total) =>
    f.wall.length === total && f.wall.every((disc) => emptyAround(f.state.cells, disc).length > 0),
  'Breaking it would give Ben new moves on that side': (f) =>
    f.others
      .filter((move) => move.flipped.some((disc) => f.wall.includes(disc)))
      .every((move) => move.opened.flatMap(around).some((near) => f.wall.includes(near))),
  'It keeps clear of the empty corners, unlike (.+)': (f, names) =>
    !f.givesCorner &&
    !isBesideCorner(f.state.cells, f.square) &&
    listed(names).every((move) => moves(f.state.cells, f.you).includes(move) && isBesideCorner(f.state.cells, move)),
  'Ben could play here too, along the arrow': (f) => f.had.includes(f.square) && f.hasArrow(f.square),
  'It keeps the corners safe': (f) => !f.givesCorner,
  '@ flips more, but lets Ben take the corner @': (f, rival, corner) =>
    f.others.some(
      (move) => move.square === rival && move.flipped.length > f.flipped.length && move.replies.includes(corner),
    ),
  'It flips (one|\\d+) discs?, where the tempting @ flips #': (f, own, rival, total) =>
    f.flipped.length === (own === 'one' ? 1 : own) &&
    f.others.some(
      (move) => move.square === rival && move.flipped.length === total && move.replies.length > f.replies.length,
    ),
  'It is tucked in, with just # empty squares? beside it': (f, total) =>
    f.isUnflipped && f.numbered.length === total && same(f.numbered, emptyAround(f.state.cells, f.square)),
  'It is tucked in, with no empty square beside it': (f) => emptyAround(f.state.cells, f.square).length === 0,
  'It flips just (one|2) discs?, where most moves flip more': (f, own) =>
    f.flipped.length === (own === 'one' ? 1 : own) &&
    3 * f.others.filter((move) => move.flipped.length > f.flipped.length).length >= 2 * (f.others.length + 1),
  'It gives you @, which Ben cannot play': (f, move) =>
    moves(f.after.cells, f.you).includes(move) &&
    !moves(f.state.cells, f.you).includes(move) &&
    !f.replies.includes(move) &&
    f.hasArrow(move),
  'It flips only one disc': (f) => f.flipped.length === 1,
  'It stays in the middle four rows and columns': (f) =>
    [across(f.square), down(f.square)].every((at) => at >= 2 && at <= 5),
  'Early on, .+': (f) => count(f.state.cells, 'empty') >= 46,
  'Until the endgame, .+': (f) => count(f.state.cells, 'empty') >= 28,
  'You cannot stop Ben taking (.+)': (f, names) =>
    namesEveryCorner(f, names) && f.others.every((move) => listed(names).every((one) => move.replies.includes(one))),
  'If Ben takes @, you get the corner @': isTrade,
  'If Ben takes the corner @, you play @: between two of Ben’s edge discs, where Ben cannot flip it': (
    f,
    corner,
    back,
  ) => isTrade(f, corner, back) && isWedge(play(f.after, corner), back),
  'The price: Ben can take the corners? (.+)': namesEveryCorner,
  'Ben can still take (.+)': (f, names) =>
    namesEveryCorner(f, names) && listed(names).every((corner) => f.had.includes(corner)),
  'Ben can take (.+), but blocking that gives Ben more moves': (f, names) =>
    namesEveryCorner(f, names) &&
    f.others.every(
      (move) =>
        listed(names).every((corner) => move.replies.includes(corner)) || move.replies.length > f.replies.length,
    ),
  'Ben cannot play @, so it can wait until last': (f, square) =>
    !f.replies.includes(square) && f.others.some((move) => move.square === square),
  'Taking @ now would give Ben the corner @': (f, corner, back) =>
    f.others.some((move) => move.square === corner && move.replies.includes(back)),
  'Taking the corner @ now would let Ben play @, between two of your edge discs, where you cannot flip it': (
    f,
    corner,
    back,
  ) => isWedge(play(f.state, corner), back),
  'Taking the corner @ now would leave Ben # moves?': (f, corner, total) =>
    total > f.replies.length && f.others.some((move) => move.square === corner && move.replies.length === total),
  'This leaves only #': (f, total) => f.replies.length === total,
  'You could also take the corner @': (f, corner) => f.others.some((move) => move.square === corner),
  'Ben cannot reach the corner @ yet': (f, corner) => !f.replies.includes(corner),
  '@ can wait: Ben cannot take it': (f, corner) =>
    !f.replies.includes(corner) && f.replies.every((reply) => f.yoursAfter(reply).includes(corner)),
  'No hurry for @: Ben cannot take that corner now': (f, corner) =>
    !f.replies.includes(corner) && moves(f.state.cells, f.you).includes(corner),
};
/** These say nothing about the board. */
const MAXIMS =
  /^(No simple rule|It takes looking ahead|Keep it for later|Surrounded discs|Fewer empty neighbours|A disc next to|This uses up|The last move in a gap|The fewer choices|An edge disc can only)/;

const PATTERNS = Object.entries(CLAIMS).map(([words, holds]) => ({
  pattern: new RegExp(`^${words.replaceAll('@', '([A-H][1-8])').replaceAll('#', '(\\d+)')}$`),
  holds,
}));
const parse = (word) => (/^[A-H][1-8]$/.test(word) ? squareOf(word) : /^\d+$/.test(word) ? Number(word) : word);

// Whole games, and many more endings, where the rarer reasons are.
const cases = seeds(200)
  .flatMap((seed) => gamePositions(seed, seed < 20 ? (seed % 3) / 2 : 0).slice(seed < 20 ? 0 : -7))
  .concat(squaresOf(WIPE_OUT).slice(0, -1).reduce(playOn, START))
  .flatMap((position, at, positions) =>
    legalMoves(position)
      .filter((_, index, all) => all.length <= 4 || at === positions.length - 1 || (index + at) % 4 === 0)
      .map((square) => ({ position, reason: reasonFor(position, square) })),
  );

// Rarer still: a corner that would cost another.
const costly = squaresOf('e6f4c3d6f3c4c5f6g4b2d7b3f5f2g5c6e3e2e7g7d3h3b7b6d2d1f7c8c1a6g2').reduce(playOn, START);
cases.push(...legalMoves(costly).map((square) => ({ position: costly, reason: reasonFor(costly, square) })));

test('every claim about a good move is true, and every square that it names is marked', () => {
  const unused = new Set(PATTERNS);
  for (const [index, { position, reason }] of cases.entries()) {
    const text = textOf(sayMerit(reason, chooseVoice(position.turn, position.turn)));
    assert.ok(text.length <= 150, text);
    // A hint's board and a review's take turns.
    const { board } = drawFigure(position, meritFigure(position, reason, index % 2 === 0));
    const facts = factsOf(position, reason.square, board);
    // The moves that the sentences tell are played on this.
    facts.told = facts.after;
    for (const sentence of text.split(/\. ?/).filter((words) => words && !MAXIMS.test(words))) {
      const claim = PATTERNS.find(({ pattern }) => pattern.test(sentence));
      assert.ok(claim?.holds(facts, ...claim.pattern.exec(sentence).slice(1).map(parse)), `${index}: ${sentence}`);
      unused.delete(claim);
    }
    for (const named of text.match(/[A-H][1-8]/g) ?? [])
      assert.ok(
        board.marks.some(({ square }) => square === squareOf(named)),
        text,
      );
  }
  assert.deepEqual([...unused], []);
  assert.deepEqual(new Set(cases.map(({ reason }) => reason.kind)), new Set(REASON_KINDS));
});

test('a corner that could be taken instead is always named', () => {
  const declining = cases.filter(
    ({ position, reason }) =>
      !['corner', 'counted', 'wins-at-once', 'only-move'].includes(reason.kind) &&
      legalMoves(position).some((move) => CORNERS.includes(move)),
  );
  assert.ok(declining.length > 50);
  for (const { position, reason } of declining) {
    const text = textOf(sayMerit(reason, chooseVoice(position.turn, position.turn)));
    assert.ok(
      text.match(/[AH][18]/g)?.some((name) => legalMoves(position).includes(squareOf(name))),
      text,
    );
  }
});

test('a corner that can wait comes after the move’s own reason, and a threatened corner is marked only if named', () => {
  for (const { position, reason } of cases) {
    const text = textOf(sayMerit(reason, chooseVoice(position.turn, position.turn)));
    if (reason.declined?.kind === 'waits') assert.match(text, /\. [AH][18] can wait: (?!.*cannot stop)/);
    // Three things may not fit: the reason, a corner that is left and another that is given.
    if (reason.declined && (reason.risk?.kind === 'given' || reason.risk?.back !== undefined)) continue;
    const named = (text.match(/[A-H][1-8]/g) ?? []).map(squareOf);
    for (const threat of meritFigure(position, reason, false).roles.threat ?? [])
      assert.ok(named.includes(threat), text);
  }
});

test('a term comes with its meaning until its lesson is done', () => {
  const steps = LESSON_IDS.flatMap((id) => stepsDone(id, []).map((_, index) => stepId(id, index)));
  for (const term of ['wedge', 'quiet']) {
    const { position, reason } = cases.find(({ reason }) => reason.kind === term && !reason.risk && !reason.declined);
    const say = (finished) => textOf(sayMerit(reason, chooseVoice(position.turn, position.turn, finished)));
    assert.deepEqual([say([]).includes(term), say(steps).includes(term)], [false, true]);
  }
});
