import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves } from '../../src/rules/position.ts';
import { pick, pickWeighted, seededRandom } from '../../src/rules/random.ts';
import { Model } from '../support/game-model.ts';
import * as plain from '../support/plain.ts';
import { Player, ROUTE_NAMES } from '../support/player.ts';
import { quickSearcher } from '../support/quick-searcher.ts';
import { SCREENS } from '../support/screens.ts';

test('the random runs have an address for every route', () => {
  const names = SCREENS.map((screen) => /^[\w-]+/.exec(screen)[0]);
  assert.deepEqual(['play', 'versus', ...names].sort(), ROUTE_NAMES.toSorted());
});

/** Calls the first legal move best, with no search. That gives drills, and the model does not care for more. */
const review = async ({ moves }) =>
  moves.toReversed().map(({ before, square }) => {
    const [best] = legalMoves(before);
    return { bestScore: 0, playedScore: square === best ? 0 : -10, exact: false, line: [best], follows: [square] };
  });

test('random actions always agree with a plain model', async () => {
  const searcher = Object.assign(quickSearcher(), { review });
  const [app, model, random] = [
    await new Player({ searcher, installer: { way: 'home-screen' } }).open(),
    new Model(),
    seededRandom(1),
  ];
  const tap = async (square) => {
    const { cells, turn } = model.state;
    await app.tap(plain.nameOf(square));
    if (turn && plain.flips(cells, turn, square).length > 0) model.place(square);
  };
  const newGame = async () => {
    const seat = pick(['black', 'white', 'both'], random);
    await app.send({ type: 'new-game', seat, varied: false });
    model.start(seat);
  };
  const hint = async () => {
    // At Match me, the first press only warns.
    for (let press = 0; press < 2; press++) await app.send({ type: 'hint' });
    if (model.state.turn) model.game.assisted = true;
  };
  const undo = async () => {
    // So it is with Undo.
    const { level, player, assisted } = model.game;
    if (level === 'match' && player !== 'both' && !assisted && model.state.turn) await app.send({ type: 'undo' });
    await app.send({ type: 'undo' });
    model.undo();
  };
  const chooseLevel = async () => {
    model.level = pick(['beginner', 'easy', 'medium', 'match'], random);
    await app.set({ level: model.level });
    if (!model.hasBegun) model.game.level = model.level;
  };
  let visits = 0;
  const visit = async () => {
    const screen = SCREENS[visits++ % SCREENS.length];
    await app.go(`#/${screen}`);
    assert.notEqual(app.screen.title, 'Reversi', screen);
    await app.back();
  };
  const play = () => tap(pick(plain.moves(model.state.cells, model.state.turn), random));
  const actions = [
    [60, () => (model.state.turn ? play() : newGame())],
    [14, () => tap(pick(plain.ALL, random))],
    [8, undo],
    [6, () => app.send({ type: 'redo' }).then(() => model.redo())],
    [2, hint],
    [0.3, newGame],
    [3, chooseLevel],
    [8, visit],
    [0.7, () => app.open()],
  ];
  // How many steps it takes to finish three games depends on Ben's moves.
  for (let step = 0; step < (model.results.size > 2 ? 600 : 2000); step++) {
    await pickWeighted(actions, ([weight]) => weight, random)[1]();
    const found = { stored: app.game, cells: app.cells, counts: app.counts, results: app.rows('results') };
    assert.deepEqual(...model.compare(found), `at step ${step}`);
  }
  assert.ok(model.results.size > 2);
  assert.ok(app.rows('drills').length > 0);
  assert.ok(visits >= SCREENS.length);
});
