import type { Timer } from '../screen/ports.ts';
import type { Change } from '../storage/changes.ts';
import type { StateSync } from '../storage/state-sync.ts';

const MOST_URGENT_FIRST = [
  'reload-refused',
  'no-game',
  'restoring',
  'keeping',
  'not-restored',
  'not-kept',
  'not-undone',
  'restored',
  'kept',
  'unreachable',
  'bad-link',
  'long-link',
  'damaged',
  'newer',
  'unsaved',
  'save-fault',
  'update',
  'update-waits',
  'online-only',
  'bring',
  'install',
  'offline-ready',
] as const;
export type NoticeKind = (typeof MOST_URGENT_FIRST)[number];

const OUTDATES: { readonly [Kind in NoticeKind]?: NoticeKind } = {
  restored: 'restoring',
  'not-restored': 'restoring',
  kept: 'keeping',
  'not-kept': 'keeping',
  update: 'update-waits',
  'update-waits': 'update',
  'offline-ready': 'online-only',
};

const GOOD_NEWS_MS = 5000;
const isUnsaved = (kind?: NoticeKind): boolean => kind === 'unsaved' || kind === 'save-fault';

/** What the player has yet to be told. One notice shows at a time. */
export class Notices {
  private readonly raised = new Set<NoticeKind>();
  private isUnsavedKnown = false;
  private knownEdit?: Change;

  constructor(
    private readonly storage: Pick<StateSync, 'failure' | 'quarantined' | 'unsaved'>,
    private readonly timer: Timer,
    private readonly onChange: () => void,
  ) {}

  get current(): NoticeKind | undefined {
    const { failure, quarantined } = this.storage;
    const unsaved = failure && (failure === 'storage' ? 'unsaved' : 'save-fault');
    return MOST_URGENT_FIRST.find((kind) => this.raised.has(kind) || kind === quarantined || kind === unsaved);
  }

  private get lastUnsavedEdit(): Change | undefined {
    return this.storage.unsaved.filter(({ kind }) => kind === 'record').at(-1);
  }

  /** Once read, "Not being saved" stays on the play screen alone, until a record is changed again. */
  toShow(isHome: boolean): NoticeKind | undefined {
    const { current } = this;
    const isKnown = this.isUnsavedKnown && this.knownEdit === this.lastUnsavedEdit;
    return isUnsaved(current) && isKnown && !isHome ? undefined : current;
  }

  raise(kind: NoticeKind): void {
    this.raised.add(kind);
    const outdated = OUTDATES[kind];
    if (outdated) this.raised.delete(outdated);
    if (kind === 'offline-ready')
      void this.timer.pause(GOOD_NEWS_MS, new AbortController().signal).then(() => this.dismiss(kind));
    this.onChange();
  }

  dismiss(kind = this.current): void {
    if (isUnsaved(kind)) {
      this.isUnsavedKnown = true;
      this.knownEdit = this.lastUnsavedEdit;
    }
    if (kind === this.storage.quarantined) this.storage.quarantined = undefined;
    if (kind) this.raised.delete(kind);
    this.onChange();
  }
}
