import { Command } from 'commander';
import { findStrength } from '../../engine/people/scale.ts';
import { loadPeople, loadWeights } from '../files.ts';
import { wholeNumber } from '../options.ts';
import { findGroups, readLastYear } from '../people/groups.ts';
import { measureProfile, PROFILE_HEADINGS } from '../people/profile.ts';
import { playOut } from '../people/self-play.ts';

const printRow = (name: string, cells: readonly string[]): void =>
  console.log(name.padEnd(20) + cells.map((cell) => cell.padStart(10)).join(''));

async function run(files: string[], { sides }: { sides: number }): Promise<void> {
  const groups = findGroups(await readLastYear(files), sides);
  loadWeights();
  loadPeople();
  printRow('', PROFILE_HEADINGS);
  for (const { name, seats, strength } of groups) {
    printRow(`${name}, ${seats.length} games`, measureProfile(seats));
    const bens = seats.map(({ side, opponentRating }, seed) => {
      const other = findStrength(opponentRating);
      const strengths = side === 'black' ? { black: strength, white: other } : { black: other, white: strength };
      return { side, moves: playOut(strengths, seed).moves };
    });
    printRow(`Ben at ${strength}`, measureProfile(bens));
  }
}

const DETAILS = `
Ben plays as many games as each group of the files' last year, against himself at the strengths of their opponents.
  1-20, 21-40, 41-60  Discs lost by each of those moves, unless it was forced
  Corners             How often a corner was best, and a move elsewhere lost 4 discs or more
  X-squares           Moves in a game diagonally next to an empty corner that lost 4 discs or more
  Openings            Different positions after six moves`;

export const peopleProfile = new Command('people profile')
  .description("Compares Ben's errors at Match me with those of weak, middling and strong people")
  .argument('<FILE...>')
  .option('--sides <N>', "The most players' sides of games in each group", wholeNumber(1, 1_000_000), 200)
  .addHelpText('after', DETAILS)
  .action(run);
