import { Command } from 'commander';
import type { CountsFile } from '../../game/tournament-counts.ts';
import { readGames } from '../input.ts';
import { wholeNumber } from '../options.ts';
import { growTree, type CountedGame } from '../people/move-counts.ts';
import { findMeetings } from '../people/seats.ts';

async function run(files: string[], { fewest }: { fewest: number }): Promise<void> {
  const games: CountedGame[] = [];
  const years = new Set<number>();
  let read = 0;
  for (const file of files) {
    const records = await readGames(file);
    read += records.length;
    for (const { moves, margin, year } of findMeetings(records)) {
      games.push({ moves, margin });
      years.add(year);
    }
  }
  if (games.length === 0) throw new Error('there is no finished game with a date and the names of two people');
  const counts: CountsFile = {
    games: games.length,
    firstYear: Math.min(...years),
    lastYear: Math.max(...years),
    fewest,
    tree: JSON.stringify(growTree(games, fewest)),
  };
  console.log(JSON.stringify(counts, undefined, 2));
  console.error(`Counted ${games.length} of ${read} games`);
}

const DETAILS = `
Only finished, dated games between two named people count. The output is the form of assets/tournaments.json, and holds
no names.`;

export const peopleCount = new Command('people count')
  .description("Counts the moves of the files' games and how they ended, for the opening explorer")
  .argument('<FILE...>')
  .option('--fewest <N>', 'Leaves out a move that fewer games played', wholeNumber(1, 1_000_000), 10)
  .addHelpText('after', DETAILS)
  .action(run);
