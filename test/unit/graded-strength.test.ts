import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameReview } from '../../src/study/reviews/game-review.ts';
import { SearchError } from '../../src/worker/protocol.ts';
import { reversi } from '../support/command.ts';
import { ControlledSearcher, EngineSearcher } from '../support/fakes.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { squareOf, squaresOf } from '../support/plain.ts';
import { posedDrill } from '../support/drills.ts';
import { Player } from '../support/player.ts';
import { storedReview } from '../support/stored-reviews.ts';
import { storedGame } from '../support/stored.ts';

/** Black plays B2, which gives away the corner A1. */
const GIFT = 20;
const REVIEW = `#/review/${WHOLE_GAME}?you=black`;

const reviewed = (parts) => new Player(parts).put('reviews', [{ ...storedReview(WHOLE_GAME), engine: 'test' }]);
const withOwn = (ownStrength) => reviewed().put('games', [storedGame(WHOLE_GAME, { id: 'own', at: 1, ownStrength })]);
const readNotes = (app) => app.screen.details.moves.map(({ note }) => note);
const readStrength = (app) => Number(/strength=(\d+)/.exec(app.button('Try again').intent.to)[1]);
const readFall = (app) => app.screen.message.tag.figure.match(/\d+(?=%)/g).map(Number);

test('a corner given away is a blunder at any strength, and the chances are that strength’s', async () => {
  const falls = [];
  for (const strength of [15, 70, 100]) {
    const app = await reviewed().open(`${REVIEW}&strength=${strength}&at=${GIFT}`);
    assert.equal(app.screen.message.tag.label, '?? Blunder');
    const [before, after] = readFall(app);
    falls.push(before - after);
  }
  assert.ok(falls[0] < falls[1] && falls[1] < falls[2], String(falls));
});

test('the strength is the address’s, else the game’s, else what its moves show', async () => {
  const shown = readStrength(await reviewed().open(REVIEW));
  assert.ok(shown > 5 && shown < 90, String(shown));
  for (const [own, query, expected] of [
    [90, '&strength=0', 0],
    [90, '&strength=999', 100],
    [90, '&strength=strong', 90],
    [90, '', 90],
    [0, '', 0],
    [undefined, '', shown],
  ])
    assert.equal(readStrength(await withOwn(own).open(`${REVIEW}&game=own${query}`)), expected);
});

test('a shared link, from a review or an analysis, gives the same grades on another device', async () => {
  for (const screen of ['review', 'analysis']) {
    const app = await withOwn(95).open(`${REVIEW}&game=own&at=0`);
    const notes = readNotes(app);
    await app.open(`#/${screen}/${WHOLE_GAME}?you=black&game=own&at=0`);
    const actions = app.screen.details.groups.flatMap((group) => group.actions);
    const link = actions.find(({ intent }) => intent?.way === 'share').intent.address;
    const other = reviewed();
    await other.open(`${link.replace('analysis', 'review').replace(/&?at=\d+/, '')}&at=0`);
    assert.deepEqual(readNotes(other), notes);
    assert.notDeepEqual(readNotes(await other.open(`#/review/${WHOLE_GAME}?at=0`)), notes);
  }
});

test('a stored review holds no strength, and a drill keeps its own when its game is gone', async () => {
  const game = storedGame(WHOLE_GAME, { id: 'own', at: 1, ownStrength: 15 });
  const app = await new Player().put('games', [game]).open(`${REVIEW}&game=own`);
  assert.doesNotMatch(JSON.stringify(app.rows('reviews')[0].judgements), /"strength"/);
  const [drill] = app.rows('drills');
  const readTags = async (player) => {
    await player.open('#/drills');
    await player.tap(posedDrill(player).played);
    return player.screen.message.tag;
  };
  const [kept, alone, atNone] = [
    await readTags(app),
    await readTags(new Player().put('drills', [drill])),
    await readTags(new Player().put('drills', [{ ...drill, strength: undefined }])),
  ];
  assert.deepEqual([drill.strength, alone.label], [15, kept.label]);
  assert.notEqual(alone.figure, atNone.figure);
});

test('a warning is at the player’s strength, and a newcomer’s game keeps the one that it was given at', async () => {
  for (const [ownStrength, loss, isWarned, kept] of [
    [90, 20, true, 90],
    [15, 20, false, 15],
    [15, 44, true, 15],
    [undefined, 20, false, undefined],
    [undefined, 44, true, 12],
  ]) {
    const app = await new Player({ searcher: new ControlledSearcher() }).resume('f5d6', { ownStrength });
    await app.set({ warns: true });
    await app.tap('c3');
    const asked = (isReview) => app.searcher.wanted.find(({ moves }) => Boolean(moves) === isReview);
    const lines = { line: squaresOf('c5'), follows: squaresOf('c3') };
    await asked(true).answer([{ bestScore: loss / 2, playedScore: -loss / 2, exact: false, ...lines }]);
    await asked(false).answer(squareOf('d3'));
    assert.deepEqual([Boolean(app.button('Keep it')), app.game.ownStrength], [isWarned, kept]);
  }
});

test('a review whose strength cannot be estimated grades nothing, until it can', async () => {
  const searcher = new EngineSearcher();
  const { predict } = searcher;
  searcher.predict = () => Promise.reject(new SearchError('failed'));
  const app = await reviewed({ searcher }).open('#/help');
  const review = await new GameReview(app.controller.ports, storedGame(WHOLE_GAME)).load();
  assert.deepEqual(review.known, []);
  await assert.rejects(review.complete(new AbortController().signal), SearchError);
  searcher.predict = predict;
  await review.complete(new AbortController().signal);
  assert.ok(review.isWhole && review.known.every(({ strength }) => strength === review.strength && strength > 0));
});

test('reversi review grades at --strength, and says so only then', () => {
  const run = (...more) => reversi(['review', '-', '--threads', '1', ...more], WIPE_OUT);
  const [usual, weak] = [[], ['--strength', '0']].map((more) => JSON.parse(run('--json', ...more).stdout));
  const column = ({ moves }, field) => moves.map((move) => move[field]);
  assert.deepEqual([Object.keys(usual), weak.strength], [['transcript', 'moves'], 0]);
  assert.deepEqual(column(weak, 'value'), column(usual, 'value'));
  assert.notDeepEqual(column(weak, 'grade'), column(usual, 'grade'));
  assert.equal(run('--strength', '101').status, 2);
});
