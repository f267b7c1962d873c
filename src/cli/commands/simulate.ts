import { Command } from 'commander';
import { MAX_STRENGTH } from '../../player/strength.ts';
import { loadPeople, loadWeights } from '../files.ts';
import { parseSeed, wholeNumber } from '../options.ts';
import { simulatePupils, type Figures } from '../simulation/figures.ts';
import { modelChance } from '../simulation/pupil.ts';

const STRENGTHS = [10, 35, 60, 80];

const share = (value: number): string => (Number.isNaN(value) ? '-' : `${Math.round(100 * value)}%`);

const COLUMNS: Readonly<Record<string, (figures: Figures) => string>> = {
  Minutes: ({ minutes }) => minutes.mean.toFixed(1),
  'Middle 80%': ({ minutes }) => `${minutes.low.toFixed(1)}-${minutes.high.toFixed(1)}`,
  Solved: ({ solved }) => share(solved.all),
  Puzzles: ({ solved }) => share(solved.puzzles),
  Drills: ({ solved }) => share(solved.drills),
  'Longest wait': ({ longestWait }) => `${longestWait}`,
  'Due when back': ({ back }) => back.due.toFixed(1),
  'Minutes when back': ({ back }) => back.minutes.toFixed(1),
  'Daily is extra': ({ extras }) => share(extras),
  Learnt: ({ learnt }) => learnt.toFixed(0),
  Rating: ({ rating }) => rating.toFixed(0),
};

function run(given: number[], options: { days: number; games: number; players: number; seed: number }): void {
  const { days, games, players, seed } = options;
  const habits = { days, gamesAWeek: games, awayFrom: Math.floor(days / 2), players, seed };
  loadWeights();
  loadPeople();
  console.log(['Strength', ...Object.keys(COLUMNS)].join('  '));
  for (const strength of given.length > 0 ? given : STRENGTHS) {
    const figures = simulatePupils(strength, habits, modelChance);
    const cells = Object.entries(COLUMNS).map(([heading, write]) => write(figures).padStart(heading.length));
    console.log([`${strength}`.padStart('Strength'.length), ...cells].join('  '));
  }
}

export const simulate = new Command('simulate')
  .description('Takes simulated players through the sessions of Today, with a week away, and prints how they fare')
  .argument(
    '[STRENGTH...]',
    `The players' strengths; without any, ${STRENGTHS.join(', ')}`,
    (text: string, earlier: number[] = []) => [...earlier, wholeNumber(0, MAX_STRENGTH)(text)],
  )
  .option('--days <N>', 'Days to simulate. The week away starts halfway', wholeNumber(16, 365), 60)
  .option('--games <N>', 'Games against Ben in a week', wholeNumber(0, 100), 7)
  .option('--players <N>', 'Players of each strength', wholeNumber(1, 1000), 5)
  .option('--seed <N>', 'Decides what the players solve', parseSeed, 1)
  .action(run);
