import { makeRoute } from '../modes/routes.ts';

const HOME = '#/';
/** Safari refuses more than 100 changes of address in 10 seconds. */
const REWRITE_EVERY_MS = 150;

/** The address bar and the history. An entry's state says whether the entry before it is one of ours. */
export class Address {
  private unwritten?: string;
  /** The address that the screen belongs to. The browser changes its own a moment before it says so. */
  private known: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onChange: () => void) {
    const query = new URLSearchParams(location.search);
    const shared = ['title', 'text', 'url'].flatMap((name) => query.get(name) || []).join('\n');
    // The manifest's share target arrives as a query.
    if (shared) history.replaceState(null, '', location.pathname + makeRoute('import', '', { text: shared }));
    this.known = location.hash;
    addEventListener('hashchange', () => {
      this.unwritten = undefined;
      this.known = location.hash;
      onChange();
    });
  }

  get hash(): string {
    return location.hash;
  }

  go(hash: string, replace = false): void {
    this.write();
    if (replace) history.replaceState(history.state, '', hash);
    else history.pushState({ followsOurs: true }, '', hash);
    this.known = location.hash;
    this.onChange();
  }

  /** Someone who came by a link goes to their own game, and not out of the app. */
  back(): void {
    this.unwritten = undefined;
    if (history.state?.followsOurs) history.back();
    else this.go(HOME, true);
  }

  remember(hash: string): void {
    this.unwritten = hash;
    if (this.timer === undefined) this.writeAndRest();
  }

  private writeAndRest(): void {
    this.timer = this.unwritten === undefined ? undefined : setTimeout(() => this.writeAndRest(), REWRITE_EVERY_MS);
    this.write();
  }

  private write(): void {
    if (this.unwritten !== undefined && location.hash === this.known) {
      history.replaceState(history.state, '', this.unwritten);
      this.known = location.hash;
    }
    this.unwritten = undefined;
  }
}
