import type { Mirror } from '../storage/mirror.ts';
import type { NoticeKind } from '../text/shell.ts';

const MOST_URGENT_FIRST: readonly NoticeKind[] = [
  'reload-refused',
  'unreachable',
  'bad-link',
  'damaged',
  'newer',
  'unsaved',
  'update',
  'online-only',
  'offline-ready',
];
const GOOD_NEWS_MS = 5000;

/** What the player has yet to be told. One notice shows at a time. */
export class Notices {
  private readonly raised = new Set<NoticeKind>();
  private isUnsavedKnown = false;

  constructor(
    private readonly storage: Pick<Mirror, 'isSaving' | 'setAside'>,
    private readonly onChange: () => void,
  ) {}

  get current(): NoticeKind | undefined {
    const { isSaving, setAside } = this.storage;
    return MOST_URGENT_FIRST.find(
      (kind) => this.raised.has(kind) || kind === setAside || (kind === 'unsaved' && !isSaving),
    );
  }

  /** Once read, "Not being saved" stays on the play screen alone, where it hides no useful title. */
  toShow(isHome: boolean): NoticeKind | undefined {
    const { current } = this;
    return current === 'unsaved' && this.isUnsavedKnown && !isHome ? undefined : current;
  }

  raise(kind: NoticeKind): void {
    this.raised.add(kind);
    if (kind === 'offline-ready') {
      this.raised.delete('online-only');
      setTimeout(() => this.dismiss(kind), GOOD_NEWS_MS);
    }
    this.onChange();
  }

  dismiss(kind = this.current): void {
    this.isUnsavedKnown ||= kind === 'unsaved';
    if (kind === this.storage.setAside) this.storage.setAside = undefined;
    if (kind) this.raised.delete(kind);
    this.onChange();
  }
}
