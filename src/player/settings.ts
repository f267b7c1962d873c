import type { Seat } from '../game/game.ts';
import type { Level } from '../game/level.ts';
import type { Pace } from '../game/pace.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export interface Settings {
  readonly level: Level;
  /** The strength last picked for Ben, at which he plays if the level is `custom`. */
  readonly strength: number;
  /** How long Ben waits before his move, and how fast discs turn. */
  readonly pace: Pace;
  readonly dots: boolean;
  readonly coordinates: boolean;
  readonly confirm: boolean;
  /** Whether Ben offers to take a blunder back. */
  readonly warns: boolean;
  readonly sound: boolean;
  readonly vibration: boolean;
  readonly theme: Theme;
  /** A tag, or none to follow the browser. */
  readonly language: string;
  /** The last choices made under New game. */
  readonly seat: Seat | 'either';
  readonly varied: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  level: 'easy',
  strength: 30,
  pace: 'normal',
  dots: true,
  coordinates: true,
  confirm: false,
  warns: false,
  sound: true,
  vibration: false,
  theme: 'system',
  language: '',
  seat: 'black',
  varied: false,
};

/** The settings that make Ben play at a level. Only a picked strength is kept. */
export const levelChoice = (level: Level, strength?: number): Partial<Settings> =>
  level === 'custom' && strength !== undefined ? { level, strength: Math.round(strength) } : { level };
