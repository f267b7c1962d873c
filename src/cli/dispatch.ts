import { Call, columns, helpOf, UsageError, type Command } from './command.ts';
import { bench } from './commands/bench.ts';
import { bookGrow } from './commands/book-grow.ts';
import { book } from './commands/book.ts';
import { calibrate } from './commands/calibrate.ts';
import { chances } from './commands/chances.ts';
import { gtp } from './commands/gtp.ts';
import { matchMe } from './commands/match-me.ts';
import { match } from './commands/match.ts';
import { openings } from './commands/openings.ts';
import { perft } from './commands/perft.ts';
import { puzzlesList, puzzlesMine } from './commands/puzzles.ts';
import { replay } from './commands/replay.ts';
import { review } from './commands/review.ts';
import { serve } from './commands/serve.ts';
import { solve } from './commands/solve.ts';
import { swapTest } from './commands/swap-test.ts';
import { tempo } from './commands/tempo.ts';
import { train } from './commands/train.ts';

const COMMANDS: Readonly<Record<string, Command>> = {
  serve,
  gtp,
  match,
  'match-me': matchMe,
  solve,
  replay,
  review,
  perft,
  bench,
  'puzzles list': puzzlesList,
  'puzzles mine': puzzlesMine,
  train,
  tempo,
  calibrate,
  openings,
  book,
  'book grow': bookGrow,
  chances,
  'swap-test': swapTest,
};
const HELP_FLAGS = ['--help', '-h'];

const overview = (): string =>
  `Usage: reversi [command] [options]\n\nCommands:\n${columns(
    Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]),
  )}\n\nWithout a command it serves the app. Each command has --help.`;

/** Runs a command line, and returns its exit status. `onStart` is told the command's name before anything is printed. */
export async function dispatch(args: string[], onStart?: (commandName: string) => void): Promise<number> {
  const wantsOverview = [...HELP_FLAGS, 'help'].includes(args[0]);
  if (!wantsOverview && (args.length === 0 || args[0].startsWith('-'))) args = ['serve', ...args];
  const name = [args.slice(0, 2).join(' '), args[0]].find((words) => Object.hasOwn(COMMANDS, words));
  onStart?.(name ? `reversi ${name}` : 'reversi');
  if (!name) {
    const isGroup = Object.keys(COMMANDS).some((known) => known.startsWith(`${args[0]} `));
    if (wantsOverview || (isGroup && HELP_FLAGS.includes(args[1]))) {
      console.log(overview());
      return 0;
    }
    console.error(`reversi: there is no command "${args[0]}"\n\n${overview()}`);
    return 2;
  }
  const rest = args.slice(name.split(' ').length);
  try {
    if (rest.some((arg) => HELP_FLAGS.includes(arg))) console.log(helpOf(name, COMMANDS[name]));
    else await COMMANDS[name].run(new Call(COMMANDS[name], rest));
    return 0;
  } catch (error) {
    console.error(`reversi ${name}: ${error instanceof Error ? error.message : String(error)}`);
    if (error instanceof UsageError) console.error(`See "reversi ${name} --help".`);
    return error instanceof UsageError ? 2 : 1;
  }
}
