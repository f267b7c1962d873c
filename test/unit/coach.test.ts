import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cornerAtStake, measureMistake } from '../../src/cli/mining/coach-measures.ts';
import { findMistakes, selfPlayed } from '../../src/cli/mining/mistakes.ts';
import { explainFault, horizonOf, movesToShow } from '../../src/coach/explanation.ts';
import { lengthened } from '../../src/engine/search/best-line.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { plain } from '../../src/i18n/phrase.ts';
import { stepId, stepsDone } from '../../src/learning/lessons.ts';
import { makePosition, START } from '../../src/rules/position.ts';
import { chooseVoice, sayHarm, sayTitle, sayWhy } from '../../src/study/explanations/sentences.ts';
import { stillBoard } from '../../src/study/explanations/views.ts';
import { CASUAL_MISTAKES } from '../fixtures/casual-mistakes.ts';
import { RARE_MISTAKES } from '../fixtures/rare-mistakes.ts';
import { CORNERS, touches } from '../support/facts.ts';
import { claimsOf, turnsOf } from '../support/fault-claims.ts';
import { moves, nameOf, other, squareOf, squaresOf } from '../support/plain.ts';
import { gamePositions, plainOf, seeds, useWeights } from '../support/positions.ts';

useWeights();

/** The best move against a middling one, by a search far shallower than the app's, so that hundreds are quick. */
function quickMistakeAt(position) {
  const { moves } = finish(deepen(position, { depth: 2, solveFrom: 8, within: Infinity }));
  const [better, follows] = [moves[0], moves[moves.length >> 1]].map(({ square }) => lengthened(position, [square]));
  return follows[0] === better[0] ? [] : [{ position, follows, better }];
}

const parseMistake = ([board, follows, better]) => ({
  position: makePosition(
    [...board].map((mark) => ({ X: 'black', O: 'white', '-': 'empty' })[mark]),
    'black',
  ),
  follows: squaresOf(follows),
  better: squaresOf(better),
});
const casual = CASUAL_MISTAKES.map(parseMistake);
const faults = [
  ...seeds(8).flatMap((seed) => gamePositions(seed, 0.8).flatMap(quickMistakeAt)),
  ...casual,
  ...RARE_MISTAKES.map(parseMistake),
].map(({ position, follows, better }) => explainFault(position, follows, better));

const voiceOf = ({ position }, finishedSteps) => chooseVoice(position.turn, position.turn, finishedSteps);
const faultNamed = (name) => faults.find(({ cause }) => (cause?.harm ?? cause?.better)?.name === name);

/** What a player reads and sees in one view. */
function look(fault, view, leftOut = '') {
  const voice = voiceOf(fault);
  const text = plain(view === 'harm' ? sayHarm(fault, voice) : sayWhy(fault, voice, view)).replace(leftOut, '');
  const { position, board } = stillBoard(fault, view);
  const start = plainOf(fault.position);
  return {
    text,
    start,
    cells: plainOf(position).cells,
    marks: board.marks,
    arrows: board.arrows,
    numbered: board.marks.filter(({ kind }) => kind === 'count').map(({ square }) => square),
    named: squaresOf(text),
    numbers: (text.replace(/[A-H][1-8]/g, '').match(/\d+/g) ?? []).map(Number),
    line: turnsOf(start, view === 'better' ? fault.better : fault.worse),
    better: turnsOf(start, fault.better),
  };
}

test('every sentence about a mistake is true of the board that is drawn with it, and every one is met', () => {
  const met = new Set();
  for (const fault of faults.filter(({ cause }) => cause)) {
    const { harm, better } = fault.cause;
    const said = [
      harm ? ['worse', 'harm', harm.name] : ['worse', 'missed', better.name],
      ['better', 'better', better.name],
    ];
    for (const [view, group, name] of said) {
      const seen = look(fault, view, / It leaves the corner .*/);
      assert.ok(claimsOf(seen)[group][name](), `${seen.text} ${JSON.stringify(fault)}`);
      met.add(`${group}.${name}`);
    }
  }
  const all = Object.entries(claimsOf(look(faults[0], 'worse'))).flatMap(([group, claims]) =>
    Object.keys(claims).map((name) => `${group}.${name}`),
  );
  assert.deepEqual(
    all.filter((key) => !met.has(key)),
    [],
  );
});

test('the check of claims catches a false count', () => {
  const seen = look(faultNamed('many-moves'), 'worse');
  assert.ok(!claimsOf({ ...seen, numbers: [seen.numbers[0] + 1] }).harm['many-moves']());
  assert.ok(!claimsOf({ ...seen, numbered: seen.numbered.slice(1) }).harm['many-moves']());
});

test('a count is set against the number that the better move’s own board shows', () => {
  const contrast =
    /\d[^.]*\. [A-H][1-8] (?:opens|leaves|flips|flips discs next to(?: only)?|and its flips touch|touches|ends with) (\d+|no)/;
  const compared = faults.filter((fault) => contrast.test(look(fault, 'worse').text));
  assert.ok(compared.length > 50);
  for (const fault of compared) {
    const [worse, better] = [look(fault, 'worse'), look(fault, 'better')];
    const said = Number(contrast.exec(worse.text)[1]) || 0;
    const { name } = fault.cause.better;
    assert.equal(said, name === 'count' ? better.numbers[0] : better.numbered.length, worse.text);
    assert.equal(Math.sign(said - worse.numbers[0]), ['count', 'more-moves'].includes(name) ? 1 : -1, worse.text);
  }
});

test('what is said of a corner that the better move touches or leaves open is true', () => {
  const met = new Set();
  for (const fault of faults) {
    const { text, named, start, line, cells, arrows } = look(fault, 'better');
    const [doubt] = /no line to it|still works out/.exec(text) ?? [];
    const [open, anyway] = [line[0], look(fault, 'worse').line[0]].map(({ after }) =>
      moves(after, other(start.turn)).filter((square) => CORNERS.includes(square)),
    );
    const given = open.filter((corner) => !anyway.includes(corner));
    if (given.length > 0 && fault.cause?.kind !== 'counting')
      assert.ok(
        given.some((corner) => named.includes(corner)),
        text,
      );
    if (!doubt) continue;
    met.add(doubt);
    const corner = named.at(-1);
    if (doubt === 'no line to it') assert.ok(!open.includes(corner) && touches(line[0].square, corner), text);
    else assert.ok(given.includes(corner), text);
    assert.equal(
      arrows.some(({ to }) => to === corner),
      moves(cells, other(start.turn)).includes(corner),
      text,
    );
  }
  assert.equal(met.size, 2);
});

test('both boards ring the newest move’s flips, and the better move is no disc until it is played', () => {
  for (const fault of faults.filter(({ cause }) => cause?.kind !== 'counting')) {
    for (const view of ['worse', 'better']) {
      const { marks, line, cells } = look(fault, view);
      const { flipped } = line.find(({ after }) => String(after) === String(cells));
      const ringed = marks.filter(({ tone }) => tone === 'doubtful').map(({ square }) => square);
      assert.deepEqual(ringed.sort(), [...flipped].sort());
      const isOwnGhost = ({ kind, side }) => kind === 'ghost' && side === fault.position.turn;
      assert.ok(!marks.some((mark) => mark.square === fault.better[0] && isOwnGhost(mark)));
    }
  }
});

test('every square that is named is marked, and the words fit above the board', () => {
  for (const fault of faults) {
    assert.ok(sayTitle(fault, voiceOf(fault)).length <= 32, sayTitle(fault, voiceOf(fault)));
    for (const view of ['worse', 'better', 'harm']) {
      const { text, named, marks } = look(fault, view);
      assert.ok(text.length <= 150, text);
      for (const square of named)
        assert.ok(
          marks.some((mark) => mark.square === square),
          `${nameOf(square)} in "${text}"`,
        );
    }
  }
});

test('the harm of a move is shown without giving the better move away', () => {
  for (const fault of faults) {
    const { text, named, marks, arrows } = look(fault, 'harm');
    const [better] = fault.better;
    assert.ok(!named.includes(better), text);
    assert.ok(!marks.some(({ square, kind }) => square === better && kind !== 'count'), text);
    assert.ok(!arrows.some(({ to }) => to === better), text);
  }
});

test('a term comes with its meaning, and a fault with its rule, until the lesson is done', () => {
  const fault = faultNamed('wedged');
  const finished = stepsDone('wedges', []).map((_, step) => stepId('wedges', step));
  assert.match(plain(sayWhy(fault, voiceOf(fault))), /between two edge discs.* Watch for gaps/);
  assert.match(plain(sayWhy(fault, voiceOf(fault, finished))), /^[^.]* wedge in at [^.]*\.$/);
});

test('no tip advises the player’s opponent', () => {
  for (const fault of faults.filter(({ cause }) => cause)) {
    const { turn } = fault.position;
    const voice = chooseVoice(turn, other(turn));
    for (const text of [sayWhy(fault, voice), sayHarm(fault, voice)].map(plain))
      assert.doesNotMatch(
        text,
        /(^|\. )(Avoid|Check|Before|Watch|Count|Leave|Look|Keep|Pick|Save|Take|Go|Get) |, so (flip|play|check) /,
      );
  }
});

test('the better move breaks no tip about corners, and its ring hides no disc or number', () => {
  for (const fault of faults) {
    const { text, start, cells, marks, numbered } = look(fault, 'worse');
    const [better] = fault.better;
    if (CORNERS.some((corner) => touches(corner, better) && start.cells[corner] === 'empty'))
      assert.doesNotMatch(text, /Avoid the squares/);
    const isRinged = marks.some(({ square, tone }) => square === better && tone === 'good');
    assert.equal(isRinged, cells[better] === 'empty' && !numbered.includes(better), text);
  }
});

test('a pass in a counted ending is told, and so is a corner that could wait', () => {
  const met = new Set();
  for (const fault of faults.filter(({ cause }) => cause)) {
    const { text, start, line, better } = look(fault, 'worse');
    const [said] = /(You|Ben) must pass on the way|corner could wait|corner has a price/.exec(text) ?? [];
    met.add(said);
    if (fault.cause.kind === 'counting') {
      const [again] = [line, better].flatMap((turns) => turns.filter(({ side }, at) => side === turns[at - 1]?.side));
      assert.equal(said, again && `${again.side === start.turn ? 'Ben' : 'You'} must pass on the way`);
    } else if (said) {
      assert.ok(CORNERS.includes(line[0].square), text);
      const isTakenLater = better.some(({ side, square }) => side === start.turn && square === line[0].square);
      assert.equal(isTakenLater, said === 'corner could wait', text);
    }
  }
  assert.ok(met.has('Ben must pass on the way') && met.has('corner could wait'));
});

test('titles speak to the player, of Ben, or of a colour', () => {
  const fault = { ...faultNamed('corner-across'), position: START };
  assert.deepEqual(
    ['black', 'white', undefined].map((you) => sayTitle(fault, chooseVoice('black', you))),
    ['You gave away a corner', 'Ben gave away a corner', 'Black gave away a corner'],
  );
});

test('a horizon counts the move itself, and a line plays as far as the event', () => {
  const horizons = ['corner', 'corner-across', 'must-pass'].map((name) => horizonOf(faultNamed(name)));
  assert.deepEqual(horizons, [0, 1, 2]);
  const later = faultNamed('corner-falls');
  assert.equal(later.worse[movesToShow(later, 'worse') - 1], later.cause.harm.corner);
  const unexplained = faults.find(({ cause }) => !cause);
  assert.equal(horizonOf(unexplained), null);
  assert.match(look(unexplained, 'worse').text, /^No simple rule/);
});

test('a corner is at stake if only the worse move opens it', () => {
  const { position, worse, better, cause } = faultNamed('corner-across');
  assert.deepEqual(cornerAtStake({ position, follows: worse, better }), [cause.harm.corner]);
  assert.deepEqual(cornerAtStake({ position, follows: worse, better: worse }), []);
  assert.deepEqual(cornerAtStake({ position: START, follows: [squareOf('f5')], better: [squareOf('d3')] }), []);
});

test('most casual mistakes have a reason that can be seen, which seldom blames the better move', () => {
  const measures = [...casual, ...findMistakes(selfPlayed(40, 0, 20))].map(measureMistake);
  const share = (holds, among = measures) => among.filter(holds).length / among.length;
  const corners = measures.filter(({ namesCorner }) => namesCorner !== undefined);
  assert.ok(measures.length > casual.length && corners.length >= 10);
  assert.ok(share(({ kind }) => kind) >= 0.8);
  assert.ok(share(({ isNear }) => isNear) >= 0.65);
  assert.ok(share(({ namesCorner }) => namesCorner, corners) >= 0.95);
  assert.equal(
    share(({ isOutOfSight }) => isOutOfSight),
    0,
  );
  assert.ok(share(({ swappedKind }) => swappedKind) <= 0.1);
});
