import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explainMove } from '../../src/coach/explanation.ts';
import { chooseHint } from '../../src/coach/hint.ts';
import { reasonFor } from '../../src/coach/reasons.ts';
import { STUDIES } from '../../src/engine/levels.ts';
import { finish } from '../../src/engine/search/deepen.ts';
import { study, withLines } from '../../src/engine/study.ts';
import { Adviser } from '../../src/features/play/advice/adviser.ts';
import { hintFrom } from '../../src/features/play/advice/advice.ts';
import { replay } from '../../src/game/line.ts';
import { plain as textOf } from '../../src/i18n/phrase.ts';
import { isCorner } from '../../src/rules/square.ts';
import { legalMoves, opposite, play } from '../../src/rules/position.ts';
import { chooseVoice, sayWhy } from '../../src/study/explanations/sentences.ts';
import { stillBoard } from '../../src/study/explanations/views.ts';
import { EngineSearcher } from '../support/fakes.ts';
import { WHOLE_GAME } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { plainOf, positionsWith, useWeights } from '../support/positions.ts';
import { storedGame } from '../support/stored.ts';

useWeights();

const solve = (position, square) => finish(study(position, { ...STUDIES.solve.plan, only: [square] })).moves[0].score;

test('a hint is within two discs of the best, or four for a corner in a decided game, and never gives up a win or a draw', () => {
  let plainer = 0;
  for (const position of [3, 6, 9, 12].flatMap((empties) => positionsWith(empties, 40))) {
    const report = withLines(position, finish(study(position, STUDIES.hint.plan)));
    const { better, reason } = hintFrom(position, report).explanation;
    const best = Math.max(...legalMoves(position).map((square) => solve(position, square)));
    const own = solve(position, reason.square);
    const keepsCorner =
      isCorner(reason.square) || !legalMoves(play(position, reason.square), opposite(position.turn)).some(isCorner);
    const allowed = keepsCorner && Math.abs(best) >= 12 ? 4 : 2;
    assert.ok(best - own <= allowed && Math.sign(own) === Math.sign(best), `${own} for ${best}`);
    // The line that Show me plays is the suggested move's, and reaches its result.
    const end = plainOf(better.reduce(play, position));
    assert.deepEqual([better[0], plain.minimax(end, position.turn) + 0], [reason.square, own + 0]);
    if (own < best) plainer++;
  }
  assert.ok(plainer >= 3, String(plainer));
});

test('a corner is preferred to a slightly better move, unless that alone wins or draws', () => {
  const position = positionsWith(16, 20).find((one) => legalMoves(one).filter(isCorner).length === 1);
  const [corner, rest] = [true, false].map((wanted) => legalMoves(position).find((move) => isCorner(move) === wanted));
  const chosenAt = (score) => {
    const moves = [rest, corner].map((square, place) => ({ square, score: score - 2 * place }));
    return chooseHint(position, { moves, exact: true });
  };
  assert.deepEqual([20, 4, 2, 0, -20].map(chosenAt), [corner, corner, rest, rest, corner]);
});

test('a corner is worth four discs in a decided game, where the best move passes it over for no visible reason', () => {
  const passesOver = (position) => (move) =>
    ['passed-over', 'costs-moves'].includes(reasonFor(position, move).declined?.kind);
  const position = positionsWith(16, 60).find((one) => legalMoves(one).some(passesOver(one)));
  const [corner, rest] = [isCorner, passesOver(position)].map((wanted) => legalMoves(position).find(wanted));
  const chosenAt = (score, cost) => {
    const moves = [rest, corner].map((square, place) => ({ square, score: score - cost * place }));
    return chooseHint(position, { moves, exact: true });
  };
  assert.deepEqual([chosenAt(20, 4), chosenAt(-20, 4), chosenAt(8, 4), chosenAt(20, 6)], [corner, corner, rest, rest]);
});

test('a hint says when all moves are equal, and gives a reason for a move of the book', async () => {
  const app = await new Player().open();
  await app.press('Hint');
  assert.match(app.banner, /All 4 moves are equally good/);
  assert.equal(app.game.hints.length, 4);
  await app.resume('f5d6c3d3');
  await app.press('Hint');
  assert.match(app.banner, /^Try C4\. It (flips|is tucked|stays|leaves|keeps)/);
  assert.equal(app.game.hints.length, 1);
});

test('a hint stands on the game’s own board, and Show me is a preview that leaves the game alone', async () => {
  const app = await new Player().resume(WHOLE_GAME.slice(0, 40));
  const { cells, counts } = app;
  await app.press('Hint');
  const [hint, words] = [app.marked('hint')[0], app.banner];
  assert.deepEqual([app.cells, app.screen.board.preview, words.slice(0, 6)], [cells, undefined, `Try ${hint}`]);
  await app.press('Show me');
  assert.match(app.screen.board.preview, /^Preview/);
  assert.match(app.screen.announcement, new RegExp(`not the game\\. You (play|take the corner) ${hint}`));
  assert.deepEqual([app.counts, app.marked(/^move 1 of the preview, yours/)], [counts, [hint]]);
  await app.tap(hint);
  assert.deepEqual([app.cells, app.banner, app.game.moves.length], [cells, words, 20]);
  await app.tap(hint);
  assert.ok(app.game.moves.length > 20 && app.banner !== words);
});

test('if the coach cannot be fetched, the page is told, and neither a hint nor a warning costs anything', async () => {
  const [failures, commits] = [[], []];
  const ports = {
    searcher: new EngineSearcher(),
    store: { state: { settings: { warns: true } } },
    page: { recoverFiles: (cause) => failures.push(cause) },
  };
  const adviserAfter = (transcript) =>
    new Adviser(ports, { game: storedGame(transcript), commit: (game) => commits.push(game) }, () =>
      Promise.reject(new Error('offline')),
    );
  const { signal } = new AbortController();
  const asked = adviserAfter('f5d6');
  await asked.hint(signal);
  const isWarned = await adviserAfter(WHOLE_GAME.slice(0, 42)).warn(signal);
  assert.deepEqual([asked.help, isWarned, failures.length, commits], [undefined, false, 2, []]);
});

test('a warning draws the review’s own cause, and its Show me is a preview too', async () => {
  const app = await new Player().resume(WHOLE_GAME.slice(0, 40));
  await app.set({ warns: true });
  await app.tap('b2');
  const { counts, banner } = app;
  const [{ found }] = app.game.warnings;
  const explanation = explainMove(replay(app.game).at(-1).before, found);
  const why = textOf(sayWhy(explanation, chooseVoice('black', 'black')));
  assert.ok(explanation.cause && banner.includes(why), banner);
  assert.deepEqual(app.screen.board.marks, stillBoard(explanation, 'worse').board.marks);
  assert.deepEqual(app.marked('the recommended move'), [plain.nameOf(found.line[0])]);
  await app.press('Show me');
  assert.match(app.screen.board.preview, /^Preview/);
  assert.deepEqual([app.counts, app.marked(/^move 1 of the preview/)], [counts, ['B2']]);
  await app.press('My game');
  assert.equal(app.banner, banner);
});
