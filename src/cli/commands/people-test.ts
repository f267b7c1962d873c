import { Command } from 'commander';
import { predict } from '../../engine/people/predict.ts';
import { findStrength } from '../../engine/people/scale.ts';
import { finish } from '../../engine/search/deepen.ts';
import { estimateStrength, STRENGTH_GRID, weighMoves, type Evidence } from '../../player/estimate.ts';
import { loadPeople, loadWeights } from '../files.ts';
import { wholeNumber } from '../options.ts';
import { findGroups, readLastYear, type Group } from '../people/groups.ts';
import { seatDecisions, type Seat } from '../people/seats.ts';
import { correlation, mean, percent } from '../statistics.ts';

/** The opening is learnt by heart, and the last moves are counted out. */
const [FIRST_MOVE, LAST_MOVE] = [9, 50];
const GAMES_TO_ESTIMATE = 5;

function testGroup({ name, seats }: Group, strengths: readonly number[]): void {
  const decisions = seats.flatMap(seatDecisions).filter(({ number }) => number >= FIRST_MOVE && number <= LAST_MOVE);
  const predictions = finish(predict(decisions, strengths));
  const cells = strengths.map((strength, step) => {
    const hits = predictions.map(({ moves, chances: { [step]: chances } }, index) => {
      const move = moves.indexOf(decisions[index].played);
      return { loss: -Math.log(chances[move]), isNamed: move === chances.indexOf(Math.max(...chances)) };
    });
    const named = percent(mean(hits.map(({ isNamed }) => Number(isNamed))));
    return `at ${strength}: ${mean(hits.map(({ loss }) => loss)).toFixed(3)}, ${named}`;
  });
  console.log([name.padEnd(8), `${decisions.length} moves`, ...cells].join('  '));
}

function weighSeat(seat: Seat): Evidence {
  const decisions = seatDecisions(seat);
  const played = decisions.map((decision) => decision.played);
  return weighMoves(played, finish(predict(decisions, STRENGTH_GRID)));
}

function testEstimates(seats: readonly Seat[], count: number): void {
  const players = [...new Set(seats.map(({ season }) => season))]
    .sort()
    .map((season) => seats.filter((seat) => seat.season === season).slice(0, GAMES_TO_ESTIMATE))
    .filter((own) => own.length === GAMES_TO_ESTIMATE)
    .slice(0, count)
    .map((own) => ({ rating: own[0].rating, games: own.map(weighSeat) }));
  if (players.length < 3) return;
  const ratings = players.map(({ rating }) => rating);
  for (const games of [1, GAMES_TO_ESTIMATE]) {
    const estimates = players.map((player) => estimateStrength(player.games.slice(0, games)));
    const strengths = estimates.map(({ strength }) => strength);
    const errors = strengths.map((strength, index) => Math.abs(strength - findStrength(ratings[index])));
    const covered = mean(errors.map((error, index) => Number(error <= 2 * estimates[index].spread)));
    console.log(
      `Estimates of ${players.length} players from ${games === 1 ? 'one game' : `${games} games`}:`,
      `correlation with rating ${correlation(strengths, ratings).toFixed(2)},`,
      `mean error ${mean(errors).toFixed(1)}, mean spread ${mean(estimates.map(({ spread }) => spread)).toFixed(1)},`,
      `${percent(covered)} within two spreads`,
    );
  }
}

async function run(files: string[], { sides, players }: { sides: number; players: number }): Promise<void> {
  const seats = await readLastYear(files);
  loadWeights();
  loadPeople();
  const groups = findGroups(seats, sides);
  const strengths = groups.map(({ strength }) => strength);
  console.log(`Log loss, and moves named, in ${seats[0].year}, at each group's strength`);
  for (const group of groups) testGroup(group, strengths);
  testEstimates(seats, players);
}

export const peopleTest = new Command('people test')
  .description("Measures how well the model predicts the moves, and estimates the players, of the files' last year")
  .argument('<FILE...>')
  .option('--sides <N>', "The most players' sides of games in each group", wholeNumber(1, 1_000_000), 400)
  .option('--players <N>', 'The most players whose strength is estimated', wholeNumber(0, 1_000_000), 1000)
  .action(run);
