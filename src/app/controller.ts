import { isFinished, outcome } from '../game/outcome.ts';
import { localDay } from '../learning/daily.ts';
import { hasBegun } from '../game/game.ts';
import { warmUpNumbers } from '../i18n/intl.ts';
import type { Arrival } from '../screen/arrival.ts';
import type { Screen } from '../screen/feature.ts';
import type { Ports } from '../screen/ports.ts';
import { HOME, makeHref, parseRoute } from '../screen/routes.ts';
import { StateSync } from '../storage/state-sync.ts';
import { Store } from '../storage/store.ts';
import type { Opener } from './features.ts';
import type { MenuSource } from './menu/facts.ts';
import { unseenNews } from './news.ts';
import { Notices } from './notices.ts';
import type { Platform } from './platform.ts';
import { Safekeeping, type Moment } from './safekeeping.ts';
import type { AppView, SheetName, ShellIntent } from './shell.ts';

/** A database slower than this is not waited for: play starts from memory, and the stored game follows. */
const LOAD_WAIT_MS = 1500;

/** The page's element, as far as the controller knows it. */
export interface Root extends Pick<HTMLElement, 'addEventListener'> {
  view?: AppView;
  closeSheets(): void;
}

/** Passes the elements' events to the one active mode, publishes its screen, and swaps modes. */
export class Controller {
  private readonly ports: Ports;
  private readonly searcher: ReturnType<Platform['makeSearcher']>;
  private readonly address: ReturnType<Platform['makeAddress']>;
  private readonly installer: ReturnType<Platform['makeInstaller']>;
  private readonly updates: ReturnType<Platform['makeUpdates']>;
  private readonly notices: Notices;
  private readonly safekeeping: Safekeeping;
  private screen?: Screen & { readonly isHome: boolean; readonly visit: number };
  private sheet?: SheetName;
  /** Whether any sheet is open, a screen's own too. */
  private hasSheet = false;
  private menu?: MenuSource;
  private visits = 0;
  /** Whether a square has been tapped since the screen opened or came to the front. */
  private hasTapped = false;

  constructor(
    private readonly root: Root,
    private readonly platform: Platform,
  ) {
    const { database, timer, entropy, isHidden, keepData } = platform;
    const render = (): void => this.render();
    const sync = new StateSync(database, () => {
      this.refresh();
      this.safekeeping.look();
      // A game's result, its strength and its drills are stored while its ending is on show.
      if (store.state.game && isFinished(store.state.game)) void this.readMenu();
    });
    const store: Store = new Store(sync, () => timer.now().getTime());
    this.address = platform.makeAddress(
      () => void this.open(),
      () => root.closeSheets(),
    );
    this.installer = platform.makeInstaller(() => {
      render();
      this.safekeeping.look();
    });
    this.updates = platform.makeUpdates((news) => this.notices.raise(news), render);
    this.searcher = platform.makeSearcher(() => this.updates.isStale && void this.reloadIfSafe(), render);
    this.notices = new Notices(sync, timer, render);
    this.safekeeping = new Safekeeping(platform, sync, this.installer, this.notices, () => this.moment);
    this.ports = {
      searcher: this.searcher,
      store,
      sync,
      timer,
      entropy,
      page: {
        installation: this.installer,
        render,
        isHidden,
        isCovered: () => isHidden() || this.hasSheet,
        keepData,
        go: (to, replace) => this.address.go(to, replace),
        remember: (address, memo) => this.address.remember(address, memo),
        memo: () => this.address.memo,
        // Starting the audio takes longer than drawing the move.
        playFeedback: (feedback) => platform.afterPaint(() => platform.playFeedback(feedback, store.state.settings)),
        recoverFiles: (cause) => void this.recoverFiles(cause),
        suggestInstalling: () => void this.safekeeping.suggestInstalling(),
        notify: (news) => this.notices.raise(news),
      },
    };
    root.addEventListener('intent', ({ detail }) => this.handle(detail as ShellIntent));
    root.addEventListener('sheets-change', ({ detail }) => {
      this.address.showSheet((this.hasSheet = detail.isOpen));
      if (this.screen?.mode.game?.timeControl) this.refresh();
    });
    root.addEventListener('square-select', ({ detail }) => {
      this.hasTapped = true;
      this.screen?.mode.selectSquare(detail.square);
      this.notices.dismiss('no-game');
      this.render();
    });
    root.addEventListener('settings-change', ({ detail }) => {
      store.changeSettings(detail);
      this.refresh();
    });
  }

  async start(): Promise<void> {
    const { sync, timer } = this.ports;
    const { languages } = this.platform;
    // Most players keep the browser's language, so it loads while the settings are read.
    const guess = languages.follow('')?.catch((cause: unknown) => this.recoverFiles(cause));
    await Promise.race([sync.sync(), timer.pause(LOAD_WAIT_MS, new AbortController().signal)]);
    await (this.followLanguage() ?? guess);
    await this.open();
    // The rest of the downloads wait until the board is on the screen.
    this.platform.afterPaint(() => {
      warmUpNumbers();
      this.searcher.warmUp();
      void this.updates.register();
    });
  }

  /** Undefined if the language stays as it is. */
  followLanguage(): Promise<unknown> | undefined {
    const { language } = this.ports.store.state.settings;
    return this.platform.languages.follow(language)?.catch((cause: unknown) => this.recoverFiles(cause));
  }

  onVisibilityChange(): void {
    this.hasTapped = false;
    void this.ports.sync.sync();
    if (!this.platform.isHidden()) this.updates.check();
    void this.prepareShell();
    this.refresh();
  }

  async receive(arrival: Arrival): Promise<void> {
    const feature = await import('../features/import/routes.ts').catch(
      (cause: unknown) => void this.recoverFiles(cause),
    );
    this.notices.dismiss('no-game');
    await feature?.receive(arrival, this.ports, this.address.hash);
  }

  private async open(): Promise<void> {
    const visit = ++this.visits;
    const route = parseRoute(this.address.hash);
    const goHome = (): void => this.address.go(makeHref(HOME), true);
    this.sheet = undefined;
    let opener: Opener | undefined;
    try {
      opener = await this.platform.findOpener(route.name);
    } catch (cause) {
      if (visit === this.visits && !(await this.recoverFiles(cause))) goHome();
      return;
    }
    if (visit !== this.visits) return;
    const opened = (await opener?.(route, this.ports)) ?? ({ refused: 'bad-link' } as const);
    if (visit !== this.visits) return;
    if (typeof opened === 'string') return this.address.go(opened, true);
    if ('refused' in opened) {
      this.notices.raise(opened.refused);
      return goHome();
    }
    if (route.name !== HOME) for (const refusal of ['bad-link', 'long-link'] as const) this.notices.dismiss(refusal);
    this.screen?.mode.stop();
    this.screen = { ...opened, isHome: route.name === HOME, visit };
    this.hasTapped = false;
    opened.mode.start();
    this.refresh();
    void this.prepareShell();
  }

  private get news(): string | undefined {
    const { store, timer } = this.ports;
    return unseenNews(store.state.progress, localDay(timer.now()), this.menu?.hasResults ?? false);
  }

  /** Once the screen is drawn, reads what the menu and the notices tell from the database. */
  private async prepareShell(): Promise<void> {
    await new Promise<void>((resolve) => this.platform.afterPaint(resolve));
    this.safekeeping.look();
    await this.readMenu();
  }

  /** The path's logic is a download of its own. Without it the menu only says less. */
  private async readMenu(): Promise<void> {
    if (!this.screen?.isHome) return;
    const facts = await import('./menu/facts.ts').catch(() => undefined);
    this.menu = await facts?.readMenuSource(this.ports.store);
    this.render();
  }

  private get moment(): Moment {
    const game = this.screen?.mode.game;
    if (!this.screen || this.platform.isHidden() || (this.hasTapped && game && !isFinished(game))) return 'busy';
    const winner = game && outcome(game)?.winner;
    if (winner && game.player !== 'both' && winner !== game.player) return 'defeat';
    return this.screen.isHome ? 'home' : 'elsewhere';
  }

  /** A tab left on an old version finds its files again by reloading. Returns whether it does. */
  private async recoverFiles(cause: unknown): Promise<boolean> {
    console.error('A part of the app could not be loaded.', cause);
    if (this.updates.isStale && (await this.reloadIfSafe())) return true;
    this.notices.raise('unreachable');
    return false;
  }

  /** Never reloads over a game that only memory holds. */
  private async reloadIfSafe(): Promise<boolean> {
    await this.ports.sync.sync();
    const isSafe = !this.ports.store.hasGamesToLose;
    if (isSafe) this.updates.reload();
    return isSafe;
  }

  private async reloadOnRequest(): Promise<void> {
    if (await this.reloadIfSafe()) return;
    this.sheet = 'notice';
    this.notices.raise('reload-refused');
  }

  private handle(intent: ShellIntent): void {
    const notice = this.notices.current;
    this.sheet = intent.type === 'open' ? intent.sheet : undefined;
    if (this.sheet !== 'notice') for (const passing of ['install', 'no-game'] as const) this.notices.dismiss(passing);
    if (this.sheet === 'menu') {
      this.updates.checkCache();
      if (this.news) this.ports.store.addProgress({ seen: [this.news] });
    }
    if (intent.type === 'bring' || (intent.type === 'dismiss' && notice === 'bring'))
      this.safekeeping.closeOfferToBring();
    if (intent.type === 'bring') return this.address.go(makeHref('backup'));
    if (intent.type === 'install' && this.installer.way !== 'prompt') return this.address.go(makeHref('install'));
    if (intent.type === 'go') return intent.replace ? this.address.moveOn(intent.to) : this.address.go(intent.to);
    if (intent.type === 'back') this.address.back();
    else if (intent.type === 'install') this.installer.install();
    else if (intent.type === 'reload') void this.reloadOnRequest();
    else if (intent.type === 'dismiss') this.notices.dismiss(notice);
    else if (intent.type !== 'open') this.screen?.mode.handle(intent);
    this.render();
  }

  private refresh(): void {
    if (!this.screen) return;
    void this.followLanguage();
    this.screen.mode.refresh();
    this.render();
  }

  private render(): void {
    if (!this.screen) return;
    if (this.sheet === 'notice' && !this.notices.current) this.sheet = undefined;
    const { mode, present, isHome, visit } = this.screen;
    const { state } = this.ports.store;
    const game = mode.game ?? state.game;
    this.root.view = {
      present,
      visit,
      isHome,
      settings: state.settings,
      sheet: this.sheet,
      notice: this.notices.toShow(isHome),
      // A game without Ben has no level to stay on.
      fixedLevel: game && game.player !== 'both' && hasBegun(game) ? game.level : undefined,
      menu: {
        state,
        facts: this.sheet === 'menu' ? this.menu?.factsAt(this.ports.timer.now()) : undefined,
        hasNews: this.news !== undefined,
        canInstall: this.installer.way !== undefined,
        hasUpdate: this.updates.isReady,
        isOfflineReady: this.updates.isOfflineReady,
      },
    };
  }
}
