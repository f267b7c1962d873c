import type { Style } from '../../engine/levels.ts';
import { mixSeeds } from '../../rules/random.ts';
import { afterMove, NEW_GAME, parseGame, type BoardGame } from './game.ts';
import { analyze, go, hint, styleAt, type Task } from './tasks.ts';

const FIRST_DEPTH = 12;
const MOST_DEPTH = 60;

export interface SessionOptions {
  /** How Ben plays. Without it he looks as far ahead as `set depth` says. */
  readonly level?: { readonly name: string; readonly style: Style };
  readonly seed: number;
  readonly send: (reply: string) => void;
  readonly timeMs: () => number;
}

const parseCount = (text: string): number | undefined => (/^0*[1-9]\d*$/.test(text) ? Number(text) : undefined);

/** One conversation in NBoard's protocol. `receive` never searches: the caller runs `step` between commands. */
export class Session {
  /** After a game or a move that was refused, the board program's position is unknown until it sends another game. */
  private game: BoardGame | Error = NEW_GAME;
  private depth = FIRST_DEPTH;
  private movesAsked = 0;
  private tasks: Task[] = [];

  constructor(private readonly options: SessionOptions) {}

  get isBusy(): boolean {
    return this.tasks.length > 0;
  }

  /** The protocol has an engine ignore a line that it does not understand. */
  receive(line: string): void {
    const { level, seed, send, timeMs } = this.options;
    const [, command, rest] = /^(set\s+\S+|\S*)\s*([^]*)$/.exec(line.trim())!;
    const { depth } = this;
    const began = timeMs();
    const elapsedMs = (): number => timeMs() - began;
    switch (command.replace(/\s+/, ' ')) {
      case 'nboard':
        // NBoard reads one word of the name.
        send(`set myname ${level ? `Ben-${level.name}` : 'Ben'}`);
        return send('status');
      case 'set depth':
        this.depth = Math.min(parseCount(rest) ?? depth, MOST_DEPTH);
        return;
      case 'set game':
        return this.changeGame(() => parseGame(rest));
      case 'move':
        return this.changeGame(() => (this.game instanceof Error ? this.game : afterMove(this.game, rest)));
      case 'ping':
        if (!/^-?\d+$/.test(rest)) return;
        this.stop();
        return send(`pong ${rest}`);
      case 'hint':
        return this.start('Ben is analysing', (game) => hint(game, depth, parseCount(rest) ?? 1, elapsedMs));
      case 'go': {
        // The protocol does not say when a game begins, so each move has its own seed.
        const moveSeed = mixSeeds(seed, this.movesAsked++);
        return this.start('Ben is thinking', (game) => go(game, level?.style ?? styleAt(depth), moveSeed, elapsedMs));
      }
      case 'analyze':
        return this.start('Ben is analysing the game', (game) => analyze(game, depth));
      case 'learn':
        return send('learned');
    }
  }

  /** Works on the oldest request until its next pause. */
  step(): void {
    while (this.isBusy) {
      const { done, value } = this.tasks[0].next();
      if (done) this.tasks.shift();
      else if (value === undefined) return;
      else this.options.send(value);
    }
  }

  /** Drops every request that has not been answered. */
  stop(): void {
    if (this.isBusy) this.options.send('status');
    this.tasks = [];
  }

  private changeGame(read: () => BoardGame | Error): void {
    this.stop();
    try {
      this.game = read();
    } catch (error) {
      this.game = error as Error;
    }
    if (this.game instanceof Error) this.refuse(this.game);
  }

  private refuse({ message }: Error): void {
    this.options.send(`status Cannot follow this game: ${message}`);
  }

  private start(status: string, makeTask: (game: BoardGame) => Task): void {
    if (this.game instanceof Error) return this.refuse(this.game);
    this.tasks.push(withStatus(status, makeTask(this.game)));
  }
}

function* withStatus(status: string, task: Task): Task {
  yield `status ${status}`;
  yield* task;
  yield 'status';
}
