import type { StateSync } from '../storage/state-sync.ts';
import type { Store } from '../storage/store.ts';
import type { Searcher } from '../worker/protocol.ts';
import type { Href } from './routes.ts';

export interface Timer {
  now(): Date;
  /** Whole milliseconds from some moment. Setting the device's clock does not move it. */
  timestamp(): number;
  /** Rejects if the signal aborts. */
  pause(ms: number, signal: AbortSignal): Promise<void>;
}

export interface Entropy {
  id(): string;
  /** 32 bits. */
  seed(): number;
}

/** What there is to hear and feel about a move. */
export interface Feedback {
  readonly flips: number;
  readonly isCorner: boolean;
  readonly event?: 'pass' | 'win' | 'loss' | 'draw';
}

/** Of a restore, or of keeping all the games of a file: that it goes on, and then how it ended. */
export type WorkNews = 'restoring' | 'restored' | 'not-restored' | 'keeping' | 'kept' | 'not-kept' | 'not-undone';

export interface Installation {
  /** `prompt` where the browser installs on request. In Safari the player has to add the app to one of two places. */
  readonly way?: 'prompt' | 'home-screen' | 'dock';
  readonly isInstalled: boolean;
  /** Whether this is an app installed from Safari, which shares no storage with it. */
  readonly isApart: boolean;
}

export interface Page {
  readonly installation: Installation;
  /** Tells the controller that the facts have changed. */
  render(): void;
  go(to: Href, replace?: boolean): void;
  /** Rewrites the current address, so that a reload comes back to the same place. */
  remember(address: Href, memo?: unknown): void;
  /** What was remembered with the address. A reload or Back keeps it, and a copy of the address does not. */
  memo(): unknown;
  isHidden(): boolean;
  /** Whether the page is hidden, or a sheet lies over the screen. */
  isCovered(): boolean;
  /** The sound and vibration of a disc being placed. */
  playFeedback(feedback: Feedback): void;
  /** For an `import()` that failed. After an update it reloads the page, and otherwise it tells the player. */
  recoverFiles(cause: unknown): void;
  /** Does so once on each device, and only where the app can be installed. */
  suggestInstalling(): void;
  /** Asks the browser not to evict the player's data. Resolves to whether it has agreed. */
  keepData(): Promise<boolean>;
  /** Tells of work whose screen has been left, or that a paste or a file held no game. */
  notify(news: WorkNews | 'no-game'): void;
}

/** A download is only `offered`: no browser says what becomes of one. */
export type SaveOutcome = 'shared' | 'cancelled' | 'offered';

/** Ways out of the app. Each resolves to what became of the text or the file. */
export interface Sharing {
  copy(text: string): Promise<'copied' | 'failed'>;
  /** `text` goes before the link. */
  share(address: Href, text?: string): Promise<'shared' | 'copied' | 'cancelled' | 'failed'>;
  linkTo(address: Href): string;
  save(file: File): Promise<SaveOutcome>;
}

/** All that a feature is given. A mode names the ones that it needs. */
export interface Ports {
  readonly page: Page;
  readonly searcher: Searcher;
  readonly store: Store;
  /** For work on the whole database. */
  readonly sync: StateSync;
  readonly timer: Timer;
  readonly entropy: Entropy;
}
