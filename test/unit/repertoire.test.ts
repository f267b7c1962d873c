import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseReply } from '../../src/features/explorer/repertoire-replies.ts';
import { endPosition } from '../../src/game/line.ts';
import { NO_PROGRESS, withProgress } from '../../src/learning/progress.ts';
import { findDeparture, Repertoire } from '../../src/learning/repertoire.ts';
import { START } from '../../src/rules/position.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { posedDrill } from '../support/drills.ts';
import { Tab } from '../support/memory-database.ts';
import { nameOf, squaresOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';

let ids = 0;
const lineOf = (transcript) => ({ start: START, moves: squaresOf(transcript) });
const at = (transcript) => endPosition(lineOf(transcript));
const toggle = (progress, side, transcript) => new Repertoire(progress, side).toggle(lineOf(transcript), `id${++ids}`);
const build = (side, ...transcripts) =>
  new Repertoire(
    transcripts.reduce((known, moves) => withProgress(known, toggle(known, side, moves)), NO_PROGRESS),
    side,
  );
const starred = (repertoire, transcript) => repertoire.starred(at(transcript)).map(nameOf).sort();
const wait = (app, days) => app.timer.date.setDate(app.timer.date.getDate() + days);
const lit = (app) => app.screen.rows.filter(({ star }) => star.isOn).map(({ square }) => square);

/** Taps the star of each transcript's last move in the explorer. */
async function star(app, ...transcripts) {
  for (const moves of transcripts) {
    await app.open(`#/openings/${moves.slice(0, -2)}`);
    await app.send(app.screen.rows.find(({ square }) => square === moves.slice(-2).toUpperCase()).star.intent);
  }
  return app;
}

async function starInOtherTab(app, side, transcript) {
  const { sync, store } = new Tab(app.disk);
  await sync.sync();
  store.addProgress(toggle(store.state.progress, side, transcript));
  await sync.sync();
  await app.controller.ports.sync.sync();
  await app.emit('nothing');
}

test('a star belongs to its position, in any orientation and by any order of moves', () => {
  assert.deepEqual(starred(build('black', 'f5'), ''), ['C4', 'D3', 'E6', 'F5']);
  assert.deepEqual(starred(build('black', 'f5d6c3'), 'c4e3'), ['F6']);
  assert.deepEqual(at('f5d6c3d3c4'), at('f5d6c4d3c3'));
  assert.deepEqual(starred(build('white', 'f5d6c3d3c4f4'), 'f5d6c4d3c3'), ['F4']);
  assert.deepEqual(starred(build('white', 'f5d6c3d3c4f4', 'f5d6c4d3c3f4'), 'f5d6c3d3c4'), []);
});

test('stars that make no sense are passed over', () => {
  const stars = ['', '.', 'a1.x', 'f5f5.x', 'f5d.x', '<b>', 'f5d6c3.x'];
  assert.deepEqual(new Repertoire({ ...NO_PROGRESS, stars }, 'black').lines, [lineOf('f5d6c3')]);
});

test('a star in the explorer takes the place of another, survives a reload, and goes at a second tap', async () => {
  const app = await star(new Player(), 'f5d6c3');
  assert.deepEqual(lit(app), ['C3']);
  await star(app, 'f5d6c5');
  assert.deepEqual(lit(await app.reload()), ['C5']);
  assert.deepEqual(lit(await star(app, 'f5d6c5')), []);
});

test('stars and their removal merge between devices, whatever the clocks say', async () => {
  const [early, late] = [new Tab(undefined, () => 0), new Tab(undefined, () => 4e12)];
  const tap = (tab, moves) => tab.store.addProgress(toggle(tab.store.state.progress, 'black', moves));
  const seen = (tab) => starred(new Repertoire(tab.store.state.progress, 'black'), 'f5d6');
  const backUp = async (tab) => (await tab.backUp()).file;
  const exchange = async () => {
    await early.restore(await backUp(late));
    await late.restore(await backUp(early));
    assert.deepEqual(seen(early), seen(late));
    return seen(early);
  };
  tap(late, 'f5d6c3');
  const old = await backUp(late);
  assert.deepEqual(await exchange(), ['C3']);
  tap(early, 'f5d6c3');
  assert.deepEqual(await exchange(), []);
  await early.restore(old);
  assert.deepEqual(seen(early), []);
  tap(early, 'f5d6c3');
  // A removal does not reach a star that it never knew of.
  for (const moves of ['f5d6c3', 'f5d6c3', 'f5d6c5']) tap(late, moves);
  assert.deepEqual(await exchange(), ['C3', 'C5']);
  tap(early, 'f5d6c5');
  assert.deepEqual(await exchange(), ['C3']);
});

test('My lines lists each line once, by colour, and says what to do while there are none', async () => {
  const app = await new Player().open('#/openings');
  await app.press('My lines');
  assert.match(app.screen.groups[0].note, /^Star a move/);
  await star(app, 'f5d6c3', 'f5d6c3d3c4', 'f5f6');
  await app.press('My lines');
  assert.deepEqual(
    app.screen.groups.map(({ heading, rows }) => [heading, ...rows.map(({ detail }) => detail.replace(/\u2060/g, ''))]),
    [
      ['Black', 'F5 D6 C3★ D3 C4★'],
      ['White', 'F5 F6★'],
    ],
  );
  await app.press('Tiger');
  assert.deepEqual(lit(app), ['C4']);
});

test('replies come as often as people play them, and leave the lines only where they may or must', () => {
  const games = { D6: 600, F6: 200, F4: 200 };
  const shares = (repertoire, mayLeave = false) => {
    const random = seededRandom(1);
    const replies = Array.from({ length: 1000 }, () =>
      nameOf(
        chooseReply(
          repertoire,
          at('f5'),
          (_, square) => games[nameOf(square)],
          random,
          () => mayLeave,
        ),
      ),
    );
    return ['D6', 'F6', 'F4'].map((name) => replies.filter((reply) => reply === name).length / 1000);
  };
  const isNear = (found, wanted) => found.every((share, index) => Math.abs(share - wanted[index]) < 0.04);
  assert.ok(isNear(shares(build('black', 'f5d6c3', 'f5f6e6')), [0.75, 0.25, 0]));
  assert.ok(isNear(shares(build('black', 'f5d6c3'), true), [0.6, 0.2, 0.2]));
  assert.ok(isNear(shares(build('black', 'f5')), [0.6, 0.2, 0.2]));
});

test('a first move without a star is played as the player entered it', () => {
  const random = seededRandom(1);
  const first = () =>
    chooseReply(
      build('black', 'c4e3f6'),
      START,
      () => 10,
      random,
      () => true,
    );
  assert.deepEqual(new Set(Array.from({ length: 20 }, first).map(nameOf)), new Set(['C4']));
});

const GAP = /^Your lines have no answer to (\w\d)\. It was played here in [\d,]+ tournament games\.$/;

async function passGap(app) {
  if (GAP.test(app.banner)) await app.press('Other reply');
}

test('a drill shows each common reply that has no answer once, and then goes on in the lines', async () => {
  // Hardly anybody plays the parallel opening.
  const app = await star(new Player(), 'f5f4e3');
  await app.open('#/repertoire-drill/f5?side=black');
  const gaps = [];
  for (let round = 0; round < 12; round++) {
    gaps.push(...(GAP.exec(app.banner)?.slice(1) ?? []));
    await passGap(app);
    assert.equal(app.banner, 'Play your starred move for Black. Ben played F4.');
    await app.press('Start again');
  }
  assert.deepEqual(gaps.sort(), ['D6', 'F6']);
  assert.deepEqual(app.rows('drills'), []);
});

test('a gap outlasts a reload, and is asked for once Explore has filled it', async () => {
  const app = await star(new Player(), 'f5d6c3');
  await app.open('#/repertoire-drill/f5f6?side=black&from=1');
  assert.match((await app.reload()).banner, GAP);
  await app.press('Explore');
  await app.send(app.screen.rows.find(({ square }) => square === 'E6').star.intent);
  await app.back();
  assert.equal(app.banner, 'Play your starred move for Black. Ben played F6.');
});

test('a drill goes as deep as the line, and plays the moves that have no star', async () => {
  const app = await star(new Player(), 'f5d6c3', 'f5d6c3d3c4f4c5');
  await app.open('#/repertoire-drill/f5?side=black');
  await passGap(app);
  assert.equal(app.banner, 'Play your starred move for Black. Ben played D6.');
  await app.tap('c3');
  await passGap(app);
  assert.match(app.banner, /Ben played F4\./);
  await app.reload();
  await app.tap('c5');
  assert.match(app.banner, /^2 of 2 at the first try\. Ben played \w\d\. Your line ends here\.$/);
  assert.deepEqual(app.rows('drills'), []);
  assert.equal((await app.open('#/repertoire-drill/f5?side=white')).address.hash, '#/repertoire');
});

/** The star is on a bad move, and the slip is the best one. */
async function slip() {
  const app = await star(new Player(), 'f5d6c7');
  await app.open('#/repertoire-drill/f5d6?side=black');
  await app.tap('c3');
  assert.equal(app.banner, 'C3 is not in your lines.');
  return app;
}

test('a slip comes back in Today, where only the starred move is right', async () => {
  const app = await slip();
  await app.press('Answer');
  assert.match(app.banner, /^Your lines have C7\./);
  await app.tap('c7');
  assert.match(app.banner, /^0 of 1 at the first try\..* Your slip comes back tomorrow\.$/);
  wait(app, 1);
  await app.open('#/today');
  assert.match(app.banner, /^Play your starred move for Black\./);
  const { played, answer } = posedDrill(app);
  await app.tap(played);
  assert.equal(app.banner, `${played} is not in your lines.`);
  await app.press('Try again');
  await app.tap(answer);
  assert.match(app.banner, new RegExp(`^Yes, ${answer}\\. .*tomorrow`));
});

test('a drill whose star has changed or gone is not set, even if it is planned or open', async () => {
  for (const change of ['f5d6c7', 'f5d6c3']) {
    const app = await slip();
    wait(app, 1);
    const { hash } = (await app.open('#/today')).address;
    assert.match(hash, /^#\/drills/);
    await starInOtherTab(app, 'black', change);
    assert.doesNotMatch(app.address.hash, /^#\/drills/);
    for (const address of [hash, '#/today', '#/drills'])
      assert.doesNotMatch((await app.open(address)).address.hash, /^#\/drills/);
    await star(app, 'f5d6c7');
    assert.match((await app.open('#/drills')).banner, /starred move/);
  }
});

test('a round follows the stars of another tab', async () => {
  const app = await star(new Player(), 'f5d6c7');
  await app.open('#/repertoire-drill/f5d6?side=black');
  await starInOtherTab(app, 'black', 'f5d6c7');
  assert.equal(app.banner, 'Your line ends here.');
});

test('a game leaves the lines where it last parts from them', () => {
  const repertoire = build('white', 'f5d6', 'f5d6c3d3', 'f5d6c3d3c4f4');
  const left = (moves, given) => {
    const found = findDeparture(repertoire, lineOf(moves), given);
    return found && `${found.by} ${found.index + 1}`;
  };
  assert.equal(left('f5f6e6'), 'player 2');
  assert.equal(left('c4e3f4c5'), 'opponent 3');
  assert.equal(left('f5d6c3d3c4f4c5b3'), 'end 6');
  assert.equal(left('f5d6c4d3c3b3'), 'player 6');
  assert.equal(left('f5f6e6', 2), undefined);
});

test('a review says where the game left the lines, and nothing to a player without any', async () => {
  const app = new Player();
  const said = async (moves, side) => {
    await app.open(`#/review/${moves}?you=${side}`);
    return app.screen.links
      .filter(({ label }) => /your lines/.test(label))
      .flatMap(({ label, detail }) => (detail ? [label, detail] : label));
  };
  assert.deepEqual(await said('f5d6c5', 'black'), []);
  await star(app, 'f5d6c3');
  assert.deepEqual(await said('f5d6c5', 'white'), []);
  assert.deepEqual(await said('f5f6', 'black'), ['Your opponent left your lines at move 2, with F6']);
  assert.deepEqual(await said('f5d6c5', 'black'), ['You left your lines at move 3, with C5', 'Your lines have C3.']);
  await app.press(/^You left your lines/);
  assert.deepEqual(lit(app), ['C3']);
});
