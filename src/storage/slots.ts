import type { Game } from '../game/game.ts';
import { NO_PROGRESS, type Progress } from '../learning/progress.ts';
import type { Session } from '../learning/session.ts';
import { DEFAULT_SETTINGS } from '../player/settings.ts';
import { isChoiceTimes, isGame, isProgress, isSession, readSettings } from './checks.ts';
import type { SlotName } from './schema.ts';
import type { Choices } from './settings.ts';

/** What is kept in memory. */
export interface State extends Choices {
  readonly game: Game | undefined;
  readonly practice: Game | undefined;
  readonly progress: Progress;
  /** The latest session of Today. It stays on this device. */
  readonly session?: Session;
}

export const EMPTY_STATE: State = {
  game: undefined,
  practice: undefined,
  settings: DEFAULT_SETTINGS,
  chosen: {},
  progress: NO_PROGRESS,
  session: undefined,
};

export const SLOTS = Object.keys(EMPTY_STATE) as SlotName[];

/** Each gives undefined for a value that is damaged. */
export const SLOT_READERS: { readonly [Name in SlotName]: (value: unknown) => State[Name] | undefined } = {
  game: (value) => (isGame(value) ? value : undefined),
  practice: (value) => (isGame(value) ? value : undefined),
  settings: readSettings,
  chosen: (value) => (isChoiceTimes(value) ? value : undefined),
  progress: (value) => (isProgress(value) ? value : undefined),
  session: (value) => (isSession(value) ? value : undefined),
};
