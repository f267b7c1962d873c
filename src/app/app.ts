import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { language } from '../i18n/language.ts';
import { t } from '../i18n/messages/app.ts';
import { t as explainNotice } from '../i18n/messages/notices.ts';
import type { Presentation } from '../screen/feature.ts';
import { common } from '../views/words.ts';
import { actionButton } from '../ui/action-button.ts';
import { emit, sends } from '../ui/events.ts';
import { LocalizedElement } from '../ui/localized.ts';
import { linkManifest } from '../ui/manifest-link.ts';
import '../ui/settings/sheet.ts';
import '../ui/sheet.ts';
import type { ReversiSheet } from '../ui/sheet.ts';
import { baseStyles } from '../ui/styles.ts';
import { guardTaps } from '../ui/tap-guard.ts';
import type { Action } from '../ui/views.ts';
import './header.ts';
import './menu/sheet.ts';
import type { NoticeKind } from './notices.ts';
import type { AppView, ShellIntent } from './shell.ts';
import { applyTheme } from './theme.ts';

function drawNotice(notice: NoticeKind): TemplateResult {
  const isReload = notice === 'update' || notice === 'unreachable';
  const offer: Action<ShellIntent> | undefined = isReload
    ? { label: t(`reload.${notice}`), intent: { type: 'reload' } }
    : notice === 'install' || notice === 'bring'
      ? { label: t(notice), intent: { type: notice } }
      : undefined;
  return html`<p>${explainNotice(notice)}</p>
    <div class="buttons">
      ${actionButton({ label: t(notice === 'bring' ? 'no' : offer ? 'later' : 'ok'), primary: !offer, intent: { type: 'dismiss' } })}
      ${offer && actionButton({ ...offer, primary: true })}
    </div>`;
}

/** Each part is spoken alone when it changes, so a notice that arrives just after a move does not replace it. */
const drawLiveRegion = (announcement?: string, notice?: NoticeKind): TemplateResult =>
  html`<div class="unseen" role="status" aria-live="polite" aria-atomic="false">
    <p aria-atomic="true">${announcement}</p>
    <p aria-atomic="true">${notice && t(`notice.${notice}.short`)}</p>
  </div>`;

/** A screen reader misses what changes in the moment that a sheet closes. */
const SPEAK_AFTER_MS = 150;

/** The page: the active screen, the sheets that every screen shares, and the one live region. */
@customElement('reversi-app')
export class ReversiApp extends LocalizedElement {
  @property({ attribute: false }) view?: AppView;
  private screen?: Presentation;
  /** What the live region said when a sheet opened. A sheet makes the region inert, so news waits until it closes. */
  @state() private held?: TemplateResult;
  private readonly sheets = new Set<ReversiSheet>();
  private release?: ReturnType<typeof setTimeout>;

  static override styles = [
    baseStyles,
    css`
      [role='status'] {
        top: 0;
      }
    `,
  ];

  constructor() {
    super();
    guardTaps(this, () => `${this.view?.visit} ${this.screen?.title}`);
    this.addEventListener('sheet-toggle', (event) => {
      this.sheets.add(event.composedPath()[0] as ReversiSheet);
      this.countSheets();
    });
  }

  closeSheets(): void {
    for (const sheet of this.sheets) sheet.dismiss();
  }

  private countSheets(): void {
    for (const sheet of this.sheets) if (!sheet.open || !sheet.isConnected) this.sheets.delete(sheet);
    const isOpen = this.sheets.size > 0;
    clearTimeout(this.release);
    if (isOpen) this.held ??= drawLiveRegion(this.screen?.announcement, this.view?.notice);
    else if (this.held) this.release = setTimeout(() => (this.held = undefined), SPEAK_AFTER_MS);
    emit(this, 'sheets-change', { isOpen });
  }

  protected override willUpdate(): void {
    if (!this.view) return;
    const { title } = (this.screen = this.view.present());
    document.title = title === common('appName') ? title : t('pageTitle', { screen: title });
    document.documentElement.lang = language().tag;
    linkManifest();
    applyTheme(this.view.settings.theme);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    if (!before || before.visit === this.view?.visit) return;
    if (this.sheets.size > 0) queueMicrotask(() => this.countSheets());
    scrollTo(0, 0);
    // The new screen is drawn by then. On a slow device, the player may already be typing in it.
    requestAnimationFrame(() => {
      if (this.view?.sheet || this.renderRoot.querySelector('main:focus-within')) return;
      this.renderRoot.querySelector<HTMLElement>('reversi-header')?.focus();
    });
  }

  private drawSheets({ sheet, settings, menu, notice, fixedLevel }: AppView): TemplateResult {
    return html`<div @sheet-close=${sends<ShellIntent>({ type: 'open', sheet: undefined })}>
      <reversi-menu-sheet .open=${sheet === 'menu'} .view=${menu}></reversi-menu-sheet>
      <reversi-settings-sheet
        .open=${sheet === 'settings'}
        .settings=${settings}
        .fixedLevel=${fixedLevel}
      ></reversi-settings-sheet>
      <reversi-sheet
        .open=${sheet === 'notice'}
        .heading=${notice ? t(`notice.${notice}.short`) : ''}
        .content=${notice && drawNotice(notice)}
      ></reversi-sheet>
    </div>`;
  }

  protected override render(): TemplateResult | undefined {
    const { view, screen } = this;
    if (!view || !screen) return undefined;
    const header = html`<reversi-header
      slot="header"
      .heading=${screen.title}
      .action=${screen.headerAction}
      .isHome=${view.isHome}
      .hasNews=${view.menu.hasNews}
      .notice=${view.notice}
    ></reversi-header>`;
    return html`<main>${keyed(view.visit, screen.draw(header, view.settings))}</main>
      ${this.drawSheets(view)} ${this.held ?? drawLiveRegion(screen.announcement, view.notice)}`;
  }
}
