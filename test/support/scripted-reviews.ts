// Games whose reviews a test writes itself, so that it knows what they must be told as.
import { lineKey } from '../../src/game/line.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import * as plain from './plain.ts';
import { storedGame } from './stored.ts';

const CORNERS = [0, 7, 56, 63];

/** The first seeded random game that `isWanted`. With `shunsCorners`, Black takes a corner only when forced. */
export function findGame(isWanted, shunsCorners = false) {
  for (let seed = 0; ; seed++) {
    const [random, turns] = [seededRandom(seed), []];
    let state = plain.START;
    while (state.turn) {
      const legal = plain.moves(state.cells, state.turn);
      const others = legal.filter((square) => !CORNERS.includes(square));
      const square = pick(shunsCorners && state.turn === 'black' && others.length > 0 ? others : legal, random);
      const after = plain.play(state, square);
      const givesCorner = plain.moves(after.cells, 'white').some((one) => CORNERS.includes(one));
      const missed = others.includes(square) && !givesCorner ? legal.find((one) => CORNERS.includes(one)) : undefined;
      turns.push({ index: turns.length, side: state.turn, square, legal, missed });
      state = after;
    }
    const count = (side, cells = state.cells) => cells.filter((cell) => cell === side).length;
    const game = {
      turns,
      transcript: turns.map(({ square }) => plain.nameOf(square).toLowerCase()).join(''),
      margin: count('black') - count('white'),
      corners: count(
        'black',
        CORNERS.map((corner) => state.cells[corner]),
      ),
      /** Black's turns on which a corner went begging, and White got none. */
      misses: turns.filter(({ side, missed }) => side === 'black' && missed !== undefined),
    };
    if (isWanted(game)) return game;
  }
}

/** A stored review. `judge` gives a turn's `best` and `played` scores for the mover, and the `better` square. */
export function scriptReview({ turns, transcript }, judge) {
  const judgements = turns.map((turn) => {
    const { square, legal } = turn;
    const { best = 0, played = best, better = legal.find((other) => other !== square) } = judge(turn) ?? {};
    const line = [played < best ? better : square];
    return { bestScore: best, playedScore: played, exact: false, line, follows: [square] };
  });
  return { id: lineKey(storedGame(transcript)), engine: 'test', judgements, earlier: [] };
}

/** A review in which the only slips are these missed corners, each a blunder. */
export const blameMisses = (game, misses) =>
  scriptReview(game, (turn) => (misses.includes(turn) ? { best: 15, played: -15, better: turn.missed } : undefined));
