import type { Workbox } from 'workbox-window';

export type UpdateNews = 'offline-ready' | 'online-only' | 'update';

/** The page's side of the service worker. It reloads only when it is told to. */
export class Updates {
  isOfflineReady = false;
  /** Set once another tab has moved on to a newer version, and this page's files may be gone. */
  isStale = false;
  private workbox?: Workbox;
  private registration?: ServiceWorkerRegistration;

  constructor(private readonly tell: (news: UpdateNews) => void) {}

  get isReady(): boolean {
    return this.isStale || Boolean(this.registration?.waiting && this.registration.active);
  }

  async register(): Promise<void> {
    try {
      const { serviceWorker } = navigator;
      let isControlled = serviceWorker.controller !== null;
      this.isOfflineReady = isControlled;
      serviceWorker.addEventListener('controllerchange', () => {
        this.isStale ||= isControlled;
        isControlled = true;
        if (this.isStale) this.tell('update');
      });
      this.workbox = new (await import('workbox-window')).Workbox('sw.js');
      const registration = (this.registration = (await this.workbox.register())!);
      this.isOfflineReady = registration.active !== null;
      // Workbox stops listening after the first update, and misjudges one that comes during a first visit.
      registration.addEventListener('updatefound', () => this.follow(registration.installing));
      this.follow(registration.installing ?? registration.waiting ?? registration.active);
      if (this.isReady) this.tell('update');
    } catch {
      if (!this.isOfflineReady) this.tell('online-only');
    }
  }

  private follow(worker: ServiceWorker | null): void {
    const isFirst = !this.isOfflineReady;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed' && this.isReady) this.tell('update');
      if (worker.state === 'redundant' && !this.registration?.active) this.tell('online-only');
      if (worker.state !== 'activated' || !isFirst || this.isOfflineReady) return;
      this.isOfflineReady = true;
      this.tell('offline-ready');
    });
  }

  /** An installed app can stay open for weeks, so it looks again whenever it comes to the front. */
  check(): void {
    if (this.isOfflineReady) this.workbox?.update().catch(() => {});
    else if (this.registration && !this.registration.installing) void this.register();
  }

  /** Switches to the waiting version, if there is one, and reloads. */
  reload(): void {
    const waiting = this.registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activating' || location.reload());
    this.workbox!.messageSkipWaiting();
  }
}
