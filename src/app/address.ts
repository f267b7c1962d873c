import { HOME, makeHref } from '../screen/routes.ts';

/** Older Safari throws after 100 changes of history in 30 seconds. Past this many, there is one a second. */
const FREE_CHANGES = 50;
const WINDOW_MS = 30_000;
const REST_MS = 1000;
/** A busy phone can take seconds over a step back. One that came after this would pass for the player's own. */
const TRAVEL_MS = 10_000;

/** `followsOurs` says that the entry before is the app's own. A `sheet` entry repeats the one under it. */
interface EntryState {
  readonly followsOurs?: boolean;
  /** The address of the entry before. */
  readonly previous?: string;
  readonly sheet?: boolean;
  readonly memo?: unknown;
}

const entry = (): EntryState => history.state ?? {};

/**
 * The screen's address. The browser's history follows it as fast as the browser allows, with one more entry while a
 * sheet is open, so that Back closes the sheet.
 */
export class Address {
  hash: string;
  /** The address that the browser's current entry is known to have, not counting a sheet's. */
  private written: string;
  private unwritten: { hash: string; isNew: boolean; memo?: unknown }[] = [];
  private hasSheet = false;
  /** Set from our own `history.back()` until the browser has done it. */
  private travel?: 'off-sheet' | 'back';
  private changedAt: number[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly onChange: () => void,
    private readonly closeSheet: () => void,
  ) {
    const query = new URLSearchParams(location.search);
    const shared = ['title', 'text', 'url'].flatMap((name) => query.get(name) || []).join('\n');
    // The manifest's share target arrives as a query.
    if (shared) history.replaceState(null, '', location.pathname + makeHref('import', { text: shared }));
    this.hash = this.written = location.hash;
    addEventListener('popstate', () => this.arrive());
    this.write();
  }

  go(hash: string, replace = false): void {
    this.hasSheet = false;
    // A slow screen may be asked for twice.
    this.note(hash, !replace && hash !== this.hash);
    this.onChange();
  }

  /** Replaces this screen. If the player came from that address, it goes back, so that Back does not show it twice. */
  moveOn(hash: string): void {
    if (this.unwritten.length === 0 && entry().previous === hash) this.back();
    else this.go(hash, true);
  }

  /** Rewrites the address, and leaves the screen as it is. */
  remember(hash: string, memo?: unknown): void {
    this.note(hash, false, memo);
  }

  /** What was remembered with the current address. */
  get memo(): unknown {
    return (this.unwritten.at(-1) ?? entry()).memo;
  }

  /** Someone who came by a link goes to their own game, and not out of the app. */
  back(): void {
    if (this.travel === 'back') return;
    const newest = this.unwritten.findLastIndex(({ isNew }) => isNew);
    if (newest >= 0) {
      this.unwritten.length = newest;
      this.hash = this.unwritten.at(-1)?.hash ?? this.written;
      this.onChange();
    } else if (entry().followsOurs && !entry().sheet) this.travelBack('back');
    else this.go(makeHref(HOME), true);
  }

  showSheet(isOpen: boolean): void {
    this.hasSheet = isOpen;
    this.write();
  }

  private note(hash: string, isNew: boolean, memo?: unknown): void {
    this.hash = hash;
    const last = this.unwritten.at(-1);
    if (last && !isNew) Object.assign(last, { hash, memo });
    else this.unwritten.push({ hash, isNew, memo });
    this.write();
  }

  private arrive(): void {
    const isOffSheet =
      location.hash === this.written && !entry().sheet && (this.travel === 'off-sheet' || this.hasSheet);
    const isOurs = this.travel !== undefined;
    this.travel = undefined;
    clearTimeout(this.timer);
    if (!isOffSheet || !isOurs) {
      if (this.hasSheet) this.closeSheet();
      this.hasSheet = false;
    }
    if (!isOffSheet) {
      this.unwritten = [];
      this.hash = this.written = location.hash;
      this.onChange();
    }
    this.write();
  }

  private travelBack(travel: 'off-sheet' | 'back'): void {
    this.travel = travel;
    // A browser that has no entry to go back to says nothing.
    this.after(TRAVEL_MS, () => (this.travel = undefined));
    history.back();
  }

  private after(ms: number, step: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, ms);
  }

  /** The next change that the history needs, if any. */
  private nextChange(): (() => void) | undefined {
    const next = this.unwritten[0];
    const { sheet, memo } = entry();
    if (sheet && !next?.isNew) return this.hasSheet ? undefined : () => this.travelBack('off-sheet');
    if (!next) return this.hasSheet ? () => history.pushState({ sheet: true, memo }, '') : undefined;
    return () => {
      // A screen that is opened from a sheet takes over the sheet's entry.
      history[next.isNew && !sheet ? 'pushState' : 'replaceState'](
        { ...(next.isNew ? { followsOurs: true, previous: this.written } : entry()), memo: next.memo },
        '',
        next.hash,
      );
      this.written = location.hash;
      this.unwritten.shift();
    };
  }

  private write(): void {
    // The browser changes its address a moment before it says so.
    for (let change; !this.travel && location.hash === this.written && (change = this.nextChange());) {
      const now = performance.now();
      this.changedAt = this.changedAt.filter((at) => now - at < WINDOW_MS);
      const mustRest = this.changedAt.length >= FREE_CHANGES && now - this.changedAt.at(-1)! < REST_MS;
      try {
        if (!mustRest) change();
      } catch (error) {
        console.warn('The browser refused to change its history.', error);
        return this.after(REST_MS, () => this.write());
      }
      if (mustRest) return this.after(REST_MS, () => this.write());
      this.changedAt.push(now);
    }
  }
}
