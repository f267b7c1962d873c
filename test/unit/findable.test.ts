import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tellAtStrength } from '../../src/coach/findable.ts';
import { predict } from '../../src/engine/people/predict.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { reviewMoves } from '../../src/engine/study.ts';
import { replay } from '../../src/game/line.ts';
import { movesToReview } from '../../src/game/review-parts.ts';
import { legalMoves, play } from '../../src/rules/position.ts';
import { EngineSearcher } from '../support/fakes.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { nameOf } from '../support/plain.ts';
import { posedDrill } from '../support/drills.ts';
import { Player } from '../support/player.ts';
import { scriptReview } from '../support/scripted-reviews.ts';
import { storedGame } from '../support/stored.ts';

/** Chances in thousandths that go straight from one at strength 0 to another at 100. */
const rising = (from, to = from) => Array.from({ length: 11 }, (_, step) => from + ((to - from) * step) / 10);

const [PLAYED, BEST, PLAIN, OTHER] = [1, 2, 3, 4];
const slip = (options, more = {}) => ({
  ...{ bestScore: 10, playedScore: -30, exact: false, line: [BEST], follows: [PLAYED], options },
  ...more,
});
const OPTIONS = [
  { square: BEST, loss: 0, chances: rising(0, 500) },
  { square: PLAIN, loss: 2, chances: rising(400, 100), line: [PLAIN, 9] },
  { square: OTHER, loss: 1, chances: rising(100) },
];

test('a slip is shown the likeliest move that holds, and the share counts all that do', () => {
  const weak = tellAtStrength(slip(OPTIONS, { strength: 15 }), 30);
  assert.deepEqual(weak.line, [PLAIN, 9]);
  assert.deepEqual(weak.findability.outdone, { line: [BEST], by: 2 });
  assert.equal(weak.findability.share.toFixed(3), '0.530');
  const strong = tellAtStrength(slip(OPTIONS, { strength: 70 }), 30);
  assert.deepEqual([strong.line, strong.findability.outdone], [[BEST], undefined]);
  assert.deepEqual(tellAtStrength(slip(OPTIONS), 30), slip(OPTIONS));
});

test('a likely move that gives up a proved win does not hold', () => {
  const told = tellAtStrength(slip(OPTIONS, { strength: 15, exact: true, bestScore: 2 }), 16);
  assert.deepEqual([told.line, told.findability.holding], [[BEST], [BEST, OTHER]]);
});

test('a move is within reach if one in ten find it, at the strength or ten above', () => {
  const reaches = (strength) => tellAtStrength(slip([OPTIONS[0]], { strength }), 30).findability.isWithinReach;
  assert.deepEqual([5, 12, 100].map(reaches), [false, true, true]);
});

test('a good move is praised where few find one, unless the game is decided', () => {
  const praiseAt = (strength, score = 0) => {
    const good = { bestScore: score, playedScore: score, follows: [BEST], contrast: {}, strength };
    return tellAtStrength(slip([OPTIONS[0]], good), 10).contrast.praise;
  };
  assert.deepEqual([praiseAt(30), praiseAt(70), praiseAt(30, 50)], ['hard', undefined, undefined]);
});

const TURNS = replay(storedGame(WHOLE_GAME));

test('the options of an ending are what the solver and the model say', () => {
  new EngineSearcher();
  const moves = movesToReview(TURNS).slice(-12);
  const found = finish(reviewMoves(moves)).toReversed();
  let others = 0;
  for (const [index, { before: position, last }] of moves.entries()) {
    const { options, bestScore } = found[index];
    if (legalMoves(position).length === 1) {
      assert.equal(options, undefined);
      continue;
    }
    const all = finish(deepen(position, { depth: 2, solveFrom: 12, within: Infinity })).moves;
    const [model] = finish(predict([{ position, last }], [0, 40, 100]));
    for (const { square, score } of all) {
      const option = options.find((option) => option.square === square);
      const [novice, middling, master] = model.chances.map((chances) => chances[model.moves.indexOf(square)]);
      if (bestScore - score >= 6) assert.equal(option, undefined);
      else if (option || Math.max(novice, middling, master) > 0.03) {
        assert.deepEqual([option.loss, option.chances[4]], [bestScore - score, Math.round(1000 * middling)]);
        option.line?.reduce(play, position);
        others += Number(option.loss > 0);
      }
    }
  }
  assert.ok(others > 0);
});

const AT = TURNS.findIndex(
  ({ side, before }, index) => index > 20 && side === 'black' && legalMoves(before).length > 4,
);
const [best, plain, other] = legalMoves(TURNS[AT].before).filter((square) => square !== TURNS[AT].square);

/** Opens a game whose review has one blunder, for which `options` hold. */
async function reviewWith(options, strength, more = {}) {
  const turns = TURNS.map(({ square, before }, index) => ({ index, square, legal: legalMoves(before) }));
  const blunder = { best: 30, played: -40, better: best };
  const row = scriptReview({ turns, transcript: WHOLE_GAME }, ({ index }) => (index === AT ? blunder : undefined));
  Object.assign(row.judgements[AT], { options }, more);
  const game = storedGame(WHOLE_GAME, { id: 'mine', at: 1, ownStrength: strength });
  const app = new Player().put('games', [game]).put('reviews', [row]);
  return app.open(`#/review/${WHOLE_GAME}?you=black&game=mine&at=${AT}`);
}

const SEVERAL = [
  { square: best, loss: 0, chances: rising(0, 500) },
  { square: plain, loss: 2, chances: rising(300, 0), line: [plain] },
  { square: other, loss: 1, chances: rising(10) },
];
const footOf = (app) => app.screen.message.tag.figure;
const searches = (app) => app.searcher.asked.filter(({ moves }) => moves).length;

test('the review, Try again and the drill all have the move that the player could have found', async () => {
  const app = await reviewWith(SEVERAL, 15);
  await app.press(`Better: ${nameOf(plain)}`);
  assert.equal(footOf(app), 'About 3 in 10 at your strength find a move this good.');
  assert.deepEqual(
    app.rows('drills').map(({ answer }) => answer),
    [plain],
  );
  await app.press('Try a move');
  await app.tap(nameOf(plain));
  assert.match(app.screen.message.tag.label, /Good/);
  for (const place of [`#/retry/${WHOLE_GAME}?moves=${AT}&you=black&strength=15`, '#/drills']) {
    await app.open(place);
    const name = place === '#/drills' ? posedDrill(app).name : nameOf;
    await app.tap(name(plain));
    assert.ok(app.banner.startsWith(`Yes, ${name(plain)} works.`), app.banner);
    assert.equal(app.banner.includes('About 3 in 10 at your strength find a move this good.'), name === nameOf);
    await app.press('Try again');
    await app.tap(name(best));
    assert.ok(app.banner.startsWith(`Yes, ${name(best)} is best.`), app.banner);
    await app.press('Try again');
    await app.tap(name(other));
    assert.ok(app.banner.startsWith(`Yes, ${name(other)} works.`), app.banner);
  }
  assert.equal(searches(app), 0);
});

test('the same stored review shows a strong player the best move', async () => {
  const app = await reviewWith(SEVERAL, 70);
  assert.ok(app.button(`Better: ${nameOf(best)}`));
});

test('a move that hardly anybody finds is said to be so, and is no drill', async () => {
  const app = await reviewWith([{ square: best, loss: 0, chances: rising(0, 200) }], 15);
  await app.press(`Better: ${nameOf(best)}`);
  assert.equal(footOf(app), 'Fewer than 1 in 10 at your strength find it.');
  assert.deepEqual(app.rows('drills'), []);
});

test('a hard move found is praised on the board and in the summary, which names the strength', async () => {
  const { square } = TURNS[AT];
  const found = { bestScore: 0, playedScore: 0, line: [square], contrast: {} };
  const app = await reviewWith([{ square, loss: 0, chances: rising(200) }], 40, found);
  assert.match(app.banner, /It is hard to find\./);
  assert.equal(footOf(app), 'About 2 in 10 at your strength find it.');
  await app.press('Summary');
  assert.deepEqual(app.screen.moments[0].details, ['A hard move to find', 'About 2 in 10 at your strength find it.']);
  assert.equal(app.screen.footnote, 'Graded for strength 40');
});
