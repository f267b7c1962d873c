import { InvalidArgumentError } from 'commander';
import { chooseMove, needsWeights } from '../engine/ben.ts';
import { TIPS } from '../engine/classic/heuristics.ts';
import { matchStyle, STYLES, type Style } from '../engine/levels.ts';
import type { Choice } from '../engine/people/inputs.ts';
import { finish } from '../engine/search/deepen.ts';
import type { TimeLimit } from '../engine/time.ts';
import { LADDER } from '../game/level.ts';
import type { Turn } from '../game/line.ts';
import type { Square } from '../rules/square.ts';
import { loadBook, loadPeople, loadWeights } from './files.ts';
import { wholeNumber } from './options.ts';

export const LEVEL_HELP = `A level is one of ${LADDER.join(', ')}, or:
  match:N            Match me at strength N, from 0 to 100
  depth:N            the trained evaluation N moves ahead, with no pruning, and exact from 2N empty squares
  medium-without:TIP Medium, ignoring one of ${TIPS.join(', ')}; likewise hard-without:TIP`;

/** Reads a level as LEVEL_HELP describes it. Anything else gives undefined. */
export function parseStyle(text: string): Style | undefined {
  const [name, detail, ...rest] = text.toLowerCase().split(':');
  if (rest.length > 0) return undefined;
  if (detail === undefined) return Object.entries(STYLES).find(([level]) => level === name)?.[1];
  if (name === 'match') return matchStyle(wholeNumber(0, 100, 'A strength')(detail));
  if (name === 'depth') {
    const depth = wholeNumber(1, 12, 'A depth')(detail);
    return { kind: 'trained', plan: { depth, solveFrom: 2 * depth } };
  }
  if (name !== 'medium-without' && name !== 'hard-without') return undefined;
  const ignores = TIPS.find((tip) => tip === detail);
  if (!ignores) throw new InvalidArgumentError(`there is no tip "${detail}"; the tips are ${TIPS.join(', ')}`);
  return { ...(name === 'medium-without' ? STYLES.medium : STYLES.hard), ignores };
}

/** One side of a match. */
export interface Player {
  newGame(seed: number): Promise<void>;
  /** Tells it of a move that it did not choose. */
  hear(move: Pick<Turn, 'side' | 'square'>): Promise<void>;
  choose(choice: Choice, limit?: TimeLimit): Promise<Square>;
  close(): void;
}

export function benPlayer(style: Style, weights?: string): Player {
  if (needsWeights(style)) loadWeights(weights);
  if (style.kind === 'trained' && style.openings === 'book') loadBook();
  if (style.kind === 'person') loadPeople();
  let gameSeed = 0;
  return {
    newGame: async (seed) => void (gameSeed = seed),
    hear: async () => {},
    choose: async (choice, limit) => finish(chooseMove(choice, style, gameSeed, limit)),
    close: () => {},
  };
}
