import { Command } from 'commander';
import { matchStyle } from '../../engine/levels.ts';
import { predict } from '../../engine/people/predict.ts';
import { finish } from '../../engine/search/deepen.ts';
import { balancedOpenings } from '../../game/balanced-openings.ts';
import { listDecisions } from '../../game/decisions.ts';
import { scoreFor } from '../../game/outcome.ts';
import { estimateStrength, STRENGTH_GRID, weighMoves } from '../../player/estimate.ts';
import type { Result } from '../../player/result.ts';
import { strengthsAfter } from '../../player/strength.ts';
import { START, type Side } from '../../rules/position.ts';
import { mixSeeds } from '../../rules/random.ts';
import { parseSeed, wholeNumber } from '../options.ts';
import { benPlayer, LEVEL_HELP, type Player } from '../players.ts';
import { makePlayer, playGame } from '../referee.ts';
import { mean, percent, shareWon } from '../statistics.ts';

/** Ben is still finding the player's strength in these first games, so they are not scored. */
const SETTLING_GAMES = 10;
/** A fresh start is judged after this many games, by whether Ben is within this many points of where he settles. */
const FIRST_GAMES = 3;
const NEAR = 8;

type Played = Pick<Result, 'own' | 'other' | 'assisted' | 'playedLike'>;

async function playNext(player: Player, earlier: readonly Played[], game: number, seed: number): Promise<Played> {
  const ben = benPlayer(matchStyle(strengthsAfter(earlier).at(-1)!));
  const side: Side = game % 2 === 0 ? 'black' : 'white';
  const seats = side === 'black' ? { black: player, white: ben } : { black: ben, white: player };
  const openings = balancedOpenings();
  const opening = openings[mixSeeds(seed, game) % openings.length];
  const { ended, moves } = await playGame(seats, opening, mixSeeds(game, seed));
  const line = { start: START, moves: [...opening, ...moves] };
  const decisions = listDecisions(line, side).filter(({ number }) => number > opening.length);
  const played = decisions.map((decision) => decision.played);
  const playedLike = estimateStrength([weighMoves(played, finish(predict(decisions, STRENGTH_GRID)))]);
  return { ...scoreFor(ended, side), assisted: false, playedLike };
}

/** Prints the long run's score, and gives the strength at which Ben settled. */
async function playLongRun(name: string, player: Player, { games, seed }: Options): Promise<number> {
  const results: Played[] = [];
  for (let game = 0; game < games; game++) {
    results.push(await playNext(player, results, game, seed));
    if (results.length % 10 === 0)
      console.error(`${results.length}/${games} games: strength ${strengthsAfter(results).at(-1)}`);
  }
  const score = percent(shareWon(results.slice(SETTLING_GAMES).map(({ own, other }) => own - other)));
  const settled = mean(strengthsAfter(results).slice(SETTLING_GAMES, games));
  console.log(
    `${name} scores ${score} over games ${SETTLING_GAMES + 1} to ${games}, at a mean strength of ${settled.toFixed(0)}`,
  );
  return settled;
}

async function playFreshStarts(player: Player, settled: number, { games, starts, seed }: Options): Promise<void> {
  const reached: number[] = [];
  for (let start = 0; start < starts; start++) {
    const results: Played[] = [];
    for (let game = 0; game < FIRST_GAMES; game++)
      results.push(await playNext(player, results, games + FIRST_GAMES * start + game, seed));
    reached.push(strengthsAfter(results).at(-1)!);
  }
  const errors = reached.map((strength) => Math.abs(strength - Math.round(settled)));
  const near = percent(mean(errors.map((error) => Number(error <= NEAR))));
  console.log(
    `After ${FIRST_GAMES} games, in ${starts} fresh starts: a mean strength of ${mean(reached).toFixed(0)}, ` +
      `a mean error of ${mean(errors).toFixed(1)}, and ${near} within ${NEAR}`,
  );
}

type Options = { games: number; starts: number; seed: number };

async function run(name: string, options: Options): Promise<void> {
  const player = makePlayer(name);
  try {
    const settled = await playLongRun(name, player, options);
    if (options.starts > 0) await playFreshStarts(player, settled, options);
  } finally {
    player.close();
  }
}

export const matchMe = new Command('match-me')
  .description('Lets PLAYER stand in for a person at Match me, and prints its score and how soon Ben settles')
  .argument('<PLAYER>', 'A level, or the command of a GTP engine in quotes')
  .option('--games <N>', 'Games to play', wholeNumber(SETTLING_GAMES + 1, 100_000), 110)
  .option('--starts <N>', `Fresh starts of ${FIRST_GAMES} games to play afterwards`, wholeNumber(0, 100_000), 20)
  .option('--seed <N>', 'Chooses the openings, and among equal moves', parseSeed, 1)
  .addHelpText('after', `\n${LEVEL_HELP}`)
  .action(run);
