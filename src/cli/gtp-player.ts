import { spawn } from 'node:child_process';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import { isLegal, opposite } from '../rules/position.ts';
import { parseSquare, squareName } from '../rules/square.ts';
import type { Player } from './players.ts';

/** Debian puts `gtp-rhino` here, off root's path. */
const GAMES_FOLDER = '/usr/games';
const ANSWER_LIMIT_S = 600;

/** A command is split at spaces, except within quotes; no shell runs it. */
const wordsOf = (command: string): string[] =>
  (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));

/** An engine in another process that speaks GTP. */
export function gtpPlayer(command: string, [program = '', ...args] = wordsOf(command)): Player {
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}${GAMES_FOLDER}` };
  const engine = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  let failure = 'stopped answering';
  engine.on('error', () => (failure = 'is neither a level nor a program that can be started'));
  // A dead engine shows itself when its answer is due.
  engine.stdin.on('error', () => {});
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

  async function send(request: string, mayBeRefused = false): Promise<string> {
    engine.stdin.write(`${request}\n`);
    const timer = setTimeout(() => {
      failure = `took over ${ANSWER_LIMIT_S} s to answer "${request}"`;
      engine.kill();
    }, ANSWER_LIMIT_S * 1000);
    try {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (line.value.startsWith('=') || (mayBeRefused && line.value.startsWith('?')))
          return line.value.slice(1).trim();
        if (line.value.startsWith('?')) throw new Error(`"${command}" refused "${request}":${line.value.slice(1)}`);
      }
      throw new Error(`"${command}" ${failure}`);
    } finally {
      clearTimeout(timer);
    }
  }

  // Some engines need to be told of a pass, and others refuse to hear of one.
  let lastMover: string | undefined;
  async function beforeMoveBy(side: 'black' | 'white'): Promise<void> {
    if (lastMover === side) await send(`play ${opposite(side)} pass`, true);
    lastMover = side;
  }

  return {
    async newGame() {
      lastMover = undefined;
      await send('boardsize 8');
      await send('clear_board');
    },
    async hear({ side, square }) {
      await beforeMoveBy(side);
      await send(`play ${side} ${squareName(square).toLowerCase()}`);
    },
    async choose({ position }) {
      await beforeMoveBy(position.turn);
      const answer = await send(`genmove ${position.turn}`);
      const square = parseSquare(answer);
      if (square === undefined || !isLegal(position, square))
        throw new Error(`"${command}" played "${answer}", which is not legal`);
      return square;
    },
    close() {
      engine.stdin.end('quit\n');
      engine.kill();
    },
  };
}
