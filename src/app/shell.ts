import type { Level } from '../game/level.ts';
import type { Settings } from '../player/settings.ts';
import type { NavigationIntent } from '../screen/actions.ts';
import type { Presentation } from '../screen/feature.ts';
import type { State } from '../storage/slots.ts';
import type { MenuFacts } from './menu/facts.ts';
import type { NoticeKind } from './notices.ts';

export type SheetName = 'menu' | 'settings' | 'notice';

/** The intents that the controller answers itself. All others go to the active mode. */
export type ShellIntent =
  | NavigationIntent
  | { type: 'open'; sheet: SheetName | undefined }
  | { type: 'install' | 'bring' | 'reload' | 'dismiss' };

export interface MenuView {
  readonly state: State;
  /** Set while the menu is open, once they have been read. */
  readonly facts?: MenuFacts;
  /** Whether it holds something that the player has not seen there yet. */
  readonly hasNews: boolean;
  readonly canInstall: boolean;
  readonly hasUpdate: boolean;
  readonly isOfflineReady: boolean;
}

/** The active screen, and everything on the page that is the same on every screen. */
export interface AppView {
  present(): Presentation;
  /** Changes whenever another screen opens. */
  readonly visit: number;
  readonly isHome: boolean;
  readonly settings: Settings;
  readonly sheet?: SheetName;
  readonly notice?: NoticeKind;
  readonly menu: MenuView;
  /** The level of the current game, if it is too late to change it. */
  readonly fixedLevel?: Level;
}
