import { Command, CommanderError } from 'commander';
import { bench } from './commands/bench.ts';
import { bookGrow } from './commands/book-grow.ts';
import { book } from './commands/book.ts';
import { calibrate } from './commands/calibrate.ts';
import { chances } from './commands/chances.ts';
import { gtp } from './commands/gtp.ts';
import { matchMe } from './commands/match-me.ts';
import { match } from './commands/match.ts';
import { nboard } from './commands/nboard.ts';
import { openings } from './commands/openings.ts';
import { peopleCount } from './commands/people-count.ts';
import { peopleProfile } from './commands/people-profile.ts';
import { peopleTest } from './commands/people-test.ts';
import { peopleTrain } from './commands/people-train.ts';
import { perft } from './commands/perft.ts';
import { predict } from './commands/predict.ts';
import { puzzlesAdd, puzzlesList, puzzlesMine, puzzlesRate } from './commands/puzzles.ts';
import { replay } from './commands/replay.ts';
import { review } from './commands/review.ts';
import { serve } from './commands/serve.ts';
import { simulate } from './commands/simulate.ts';
import { solve } from './commands/solve.ts';
import { swapTest } from './commands/swap-test.ts';
import { tempo } from './commands/tempo.ts';
import { train } from './commands/train.ts';

const program = new Command('reversi')
  .usage('[command] [options]')
  .helpCommand(false)
  .helpOption('-h, --help', 'Show this text')
  .addHelpText('after', '\nWithout a command it serves the app. Each command has --help.')
  .configureHelp({ subcommandTerm: (command) => command.name(), helpWidth: 120 })
  // `dispatch` reports every error, commander's and the commands' alike.
  .configureOutput({ writeOut: (text) => console.log(text.trimEnd()), outputError: () => {} })
  .exitOverride();

const FOR_PLAY = [serve, gtp, nboard, match, matchMe, solve, replay, review, predict, perft, bench];
const FOR_PUZZLES = [puzzlesList, puzzlesMine, puzzlesAdd, puzzlesRate, simulate];
const FOR_DATA = [train, tempo, calibrate, openings, book, bookGrow, chances, swapTest];
const FOR_PEOPLE = [peopleTrain, peopleTest, peopleProfile, peopleCount];
for (const command of [...FOR_PLAY, ...FOR_PUZZLES, ...FOR_DATA, ...FOR_PEOPLE])
  program.addCommand(command.copyInheritedSettings(program));

const isCommand = (name: string): boolean => program.commands.some((command) => command.name() === name);

/** The arguments with the command's name first, in one piece even if it is two words. */
function withCommandFirst(args: string[]): string[] {
  if (['help', '--help', '-h'].includes(args[0])) return ['--help'];
  if (args.length === 0 || args[0].startsWith('-')) return ['serve', ...args];
  const twoWords = args.slice(0, 2).join(' ');
  return isCommand(twoWords) ? [twoWords, ...args.slice(2)] : args;
}

/** Runs a command line, and returns its exit status. `onStart` is told the command's name before anything is printed. */
export async function dispatch(args: string[], onStart?: (commandName: string) => void): Promise<number> {
  const words = withCommandFirst(args);
  const name = isCommand(words[0]) ? `reversi ${words[0]}` : 'reversi';
  onStart?.(name);
  try {
    await program.parseAsync(words, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.code === 'commander.helpDisplayed') return 0;
    console.error(`${name}: ${(error as Error).message.replace(/^error: /, '')}`);
    if (!(error instanceof CommanderError)) return 1;
    console.error(`See "${name} --help".`);
    return 2;
  }
}
