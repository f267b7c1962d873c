import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nameOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { quickSearcher } from '../support/quick-searcher.ts';
import { blameMisses, findGame, scriptReview } from '../support/scripted-reviews.ts';
import { storedGame } from '../support/stored.ts';

const open = (game, review, query = 'you=black', app = new Player()) =>
  app.put('reviews', [review]).open(`#/review/${game.transcript}?${query}&strength=80`);

/** Black plays the odd moves, and there is a choice at each up to the fiftieth. */
const isRegular = ({ turns }) =>
  turns.length === 60 &&
  turns.slice(0, 50).every(({ index, side, legal }) => legal.length > 1 && side === (index % 2 ? 'white' : 'black'));
const [LOST, WON, DRAWN] = [-1, 1, 0].map((sign) =>
  findGame((game) => isRegular(game) && Math.sign(game.margin) === sign),
);
const UNFINISHED = { turns: LOST.turns.slice(0, 40), transcript: LOST.transcript.slice(0, 80) };

/** `leads` gives Black's lead from each numbered move on. */
function scriptLeads(game, leads) {
  const after = (number) => Object.entries(leads).findLast(([from]) => from <= number)?.[1] ?? 0;
  return scriptReview(game, ({ index, side }) => {
    const sign = side === 'black' ? 1 : -1;
    return { best: sign * after(index), played: sign * after(index + 1) };
  });
}

test('the story says who led and where it turned, however the game ended', async () => {
  const at = (game, number, who) => `at move ${number}, when ${who} played ${nameOf(game.turns[number - 1].square)}.`;
  for (const [game, leads, story, query] of [
    [LOST, { 10: 20, 41: -20 }, `You had the better position for 31 moves. It turned ${at(LOST, 41, 'you')}`],
    [LOST, { 9: -20 }, `Ben had the better position for most of the game. That began ${at(LOST, 9, 'you')}`],
    [LOST, { 45: -20 }, `The game was close for a long time. It was decided ${at(LOST, 45, 'you')}`],
    [
      LOST,
      { 5: -20, 40: 0, 47: -20 },
      `Ben had the better position for most of the game. But it was only decided ${at(LOST, 47, 'you')}`,
    ],
    [
      WON,
      { 10: 20, 21: -20, 40: 20 },
      `You had the better position for 32 moves, and Ben for 19. It turned ${at(WON, 40, 'Ben')}`,
    ],
    [
      DRAWN,
      { 10: 20, 49: 0 },
      `You had the better position for 39 moves. The win slipped away ${at(DRAWN, 49, 'you')}`,
    ],
    [
      UNFINISHED,
      { 10: 20, 31: -20 },
      `Ann had the better position for 21 moves. It turned ${at(LOST, 31, 'Ann')} White had the better position from move 31 on.`,
      'black=Ann',
    ],
  ])
    assert.equal((await open(game, scriptLeads(game, leads), query)).screen.story, story);
});

test('a flawless game says so, and has nothing to take away', async () => {
  const { screen } = await open(DRAWN, scriptLeads(DRAWN, {}));
  assert.deepEqual(
    [screen.story, screen.takeaway, screen.moments, screen.accuracy],
    [
      'Neither side ever got far ahead. You made no big mistakes.',
      undefined,
      [],
      { figures: 'Accuracy: You 100, Ben 100.', aside: undefined },
    ],
  );
});

test('one huge blunder costs more accuracy than several slips, and a loser’s better figure gets a word', async () => {
  const read = async (game) => {
    const { screen } = await open(game, scriptLeads(game, { 10: 6, 20: 12, 30: 18, 41: -20 }));
    const [you, ben] = screen.accuracy.figures.match(/\d+/g).map(Number);
    return [you < ben, screen.accuracy.aside !== undefined];
  };
  assert.deepEqual(await read(LOST), [true, false]);
  assert.deepEqual(await read(WON), [true, true]);
});

const findRun = ({ misses }) =>
  misses
    .map((_, from) => misses.slice(from, from + 6))
    .find(
      (run) =>
        run.length === 6 &&
        run.every((miss, n) => miss.missed === run[0].missed && miss.index === run[0].index + 2 * n),
    );
const BEGGING = findGame((game) => findRun(game)?.[0].index < 30, true);
const RUN = findRun(BEGGING);

test('a corner missed six times is one takeaway, which draws it and opens it on a still board', async () => {
  const app = await open(BEGGING, blameMisses(BEGGING, RUN));
  const { takeaway, moments } = app.screen;
  const corner = RUN[0].missed;
  assert.deepEqual(
    [takeaway.label, takeaway.details, moments],
    [
      'Before each move, look for a way to a corner',
      ['You missed a corner', `${nameOf(corner)} was the better move, and was missed 6 times.`],
      [],
    ],
  );
  assert.ok(takeaway.board.marks.some(({ square }) => square === corner));
  await app.send(takeaway.intent);
  assert.deepEqual([app.cells, app.screen.board.marks], [takeaway.board.cells, takeaway.board.marks]);
  assert.match(app.banner, /You missed a corner/);
});

test('with no player, the takeaway says whose it is', async () => {
  const { takeaway } = (await open(BEGGING, blameMisses(BEGGING, RUN), 'black=Ann')).screen;
  assert.deepEqual([takeaway.whose, takeaway.details[0]], ['Ann’s blunder', 'Ann missed a corner']);
});

test('a corner missed six times makes one drill', async () => {
  const app = new Player().put('games', [storedGame(BEGGING.transcript, { at: 1 })]);
  await open(BEGGING, blameMisses(BEGGING, RUN), 'you=black&game=seeded', app);
  assert.equal(app.rows('drills').length, 1);
});

test('the takeaway says how often it came up in the reviewed games before', async () => {
  for (const [before, lately] of [
    [[], ''],
    [[BEGGING], ' The same habit showed in your previous game.'],
    [[BEGGING, DRAWN, BEGGING], ' The same habit showed in 2 of your 3 previous games.'],
    [Array(5).fill(BEGGING), ' The same habit showed in each of your 4 previous games.'],
    [[DRAWN, DRAWN, DRAWN], ' This habit showed in none of your 3 previous games.'],
    [[BEGGING, LOST], ''],
  ]) {
    const games = [...before, BEGGING, BEGGING].map(({ transcript }, at) =>
      storedGame(transcript, { id: `g${at}`, at }),
    );
    const app = new Player().put('games', games).put('reviews', [scriptLeads(DRAWN, {})]);
    await open(BEGGING, blameMisses(BEGGING, RUN), `you=black&game=g${before.length}`, app);
    assert.equal(app.screen.takeaway.details[1].split('times.')[1], lately);
  }
});

test('in searched games, each moment is a different move, and opens on the title that it had', async () => {
  let [own, others] = [0, 0];
  for (const { transcript } of [LOST, WON]) {
    const app = await new Player({ searcher: quickSearcher() }).open(`#/review/${transcript}?you=black`);
    const { takeaway, moments } = app.screen;
    assert.match(takeaway.whose, /^Your (mistake|blunder)/);
    assert.equal(new Set([takeaway, ...moments].map(({ place }) => place)).size, moments.length + 1);
    for (const { label, intent, whose } of moments.filter(({ tone }) => tone !== 'good')) {
      await app.send(intent);
      assert.equal(app.screen.message.lead, label);
      if (whose.startsWith('Your')) own++;
      else others++;
    }
  }
  assert.ok(own > others, `${own} of the player's moments, and ${others} of Ben's`);
});
