import { hasBegun, isUnderWay, type Game } from '../game/game.ts';
import { lineKey, startsWith } from '../game/line.ts';
import { NO_PROGRESS, withProgress, type Progress } from '../game/progress.ts';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.ts';
import { isGame, isObject, isProgress, readSettings } from './checks.ts';
import { STATE_FORMAT, type AsideReason, type SlotName } from './schema.ts';

/** What the store keeps in memory, and mirrors in the rows of `state`. */
export interface State {
  game: Game | undefined;
  practice: Game | undefined;
  settings: Settings;
  progress: Progress;
}

export const EMPTY_STATE: Readonly<State> = {
  game: undefined,
  practice: undefined,
  settings: DEFAULT_SETTINGS,
  progress: NO_PROGRESS,
};

export const SLOTS = Object.keys(EMPTY_STATE) as SlotName[];

interface Rules<T> {
  read(value: unknown): T | undefined;
  /** Both this tab and another have changed the value since `base`, which is missing if this tab never read it. */
  merge(stored: T, ours: T, base: T | undefined): T;
}

const GAME_RULES: Rules<Game> = {
  read: (value) => (isGame(value) ? value : undefined),
  merge(stored, ours, base) {
    // Two tabs often save the same reply by Ben, and that is no rival change.
    if (stored.id === base?.id && lineKey(stored) === lineKey(base)) return ours;
    if (stored.id !== ours.id) return !base && hasBegun(ours) ? ours : stored;
    const goesFurther = ours.moves.length > stored.moves.length && startsWith(ours.moves, stored.moves);
    return {
      ...(goesFurther && stored.undone.length === 0 ? ours : stored),
      assisted: stored.assisted || ours.assisted,
    };
  },
};

export const SLOT_RULES: { readonly [Name in SlotName]: Rules<NonNullable<State[Name]>> } = {
  game: GAME_RULES,
  practice: GAME_RULES,
  settings: {
    read: readSettings,
    merge: (stored, ours, base = DEFAULT_SETTINGS) => ({
      ...stored,
      ...Object.fromEntries(Object.entries(ours).filter(([key, value]) => value !== base[key as keyof Settings])),
    }),
  },
  progress: { read: (value) => (isProgress(value) ? value : undefined), merge: withProgress },
};

export type Found<T> = { revision: string; value: T } | { unreadable: AsideReason };

export function readSlot<Name extends SlotName>(name: Name, row: unknown): Found<NonNullable<State[Name]>> {
  if (!isObject(row)) return { unreadable: 'damaged' };
  if (typeof row.format === 'number' && row.format > STATE_FORMAT) return { unreadable: 'newer' };
  const value = row.format === STATE_FORMAT ? SLOT_RULES[name].read(row.value) : undefined;
  return value && typeof row.revision === 'string' ? { revision: row.revision, value } : { unreadable: 'damaged' };
}

/** The games among `rivals` that lost their place to `winner` with moves in them worth keeping. */
export const displacedBy = (winner: Game, rivals: readonly Game[]): Game[] =>
  rivals.filter((game) => game.id !== winner.id && isUnderWay(game));
