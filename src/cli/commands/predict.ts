import { Command } from 'commander';
import { predict as predictMoves } from '../../engine/people/predict.ts';
import { finish } from '../../engine/search/deepen.ts';
import { makeTranscript } from '../../formats/transcript.ts';
import { replay } from '../../game/line.ts';
import { squareName, type Square } from '../../rules/square.ts';
import { loadPeople, loadWeights } from '../files.ts';
import { readInput } from '../input.ts';
import { wholeNumber } from '../options.ts';
import { parseRecords } from './replay.ts';

const written = (square: Square): string => squareName(square).toLowerCase();

async function run(file: string, { strength }: { strength: number }): Promise<void> {
  const input = await readInput(file);
  loadWeights();
  loadPeople();
  for (const game of parseRecords(input, 'predict')) {
    const turns = replay(game);
    const choices = turns.map(({ before }, index) => ({ position: before, last: turns[index - 1] }));
    const moves = finish(predictMoves(choices, [strength])).map(({ moves: legal, chances: [chances] }, index) => {
      // Digits rather than decimals, so that no chance is rounded to zero.
      const likely = legal.map((square, move) => [written(square), Number(chances[move].toPrecision(6))] as const);
      const { square, side } = turns[index];
      return { square: written(square), side, likely: Object.fromEntries(likely.sort((a, b) => b[1] - a[1])) };
    });
    console.log(JSON.stringify({ transcript: makeTranscript(game), moves }));
    // A closed pipe is only noticed between tasks.
    await new Promise(setImmediate);
  }
}

const DETAILS = `
FILE is anything that "reversi replay" reads. Each game gives one line of JSON:
  {"transcript", "moves": [{"square", "side", "likely": {"f5": 0.4, …}}]}
"likely" has every legal move, the likeliest first.`;

export const predict = new Command('predict')
  .description('Prints how likely a person of a given strength is to play each legal move, all through each game')
  .argument('<FILE>')
  .option('--strength <N>', 'On the scale of Match me, from 0 to 100', wholeNumber(0, 100), 50)
  .addHelpText('after', DETAILS)
  .action(run);
