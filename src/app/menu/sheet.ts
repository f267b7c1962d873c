import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isUnderWay } from '../../game/game.ts';
import { link } from '../../screen/actions.ts';
import { makeHref } from '../../screen/routes.ts';
import { actionButton } from '../../ui/action-button.ts';
import { ReversiSheet } from '../../ui/sheet.ts';
import { drawTile, tileStyles, type Tile } from '../../ui/tile.ts';
import type { Action } from '../../ui/views.ts';
import { t as shell } from '../../i18n/messages/app.ts';
import { t as explainNotice } from '../../i18n/messages/notices.ts';
import type { MenuView, ShellIntent } from '../shell.ts';
import { t } from '../../i18n/messages/menu.ts';
import type { MenuFacts } from './facts.ts';
import { drawTodayCard, todayStyles } from './today-card.ts';

function describeLearning({ chapter, chapters, rating }: MenuFacts): string {
  const place = chapter ? t('learn.chapter', { number: chapter.number, total: chapters }) : t('learn.finished');
  return rating === undefined ? place : `${place} · ${t('learn.rating', { rating })}`;
}

function placesOf({ facts, state: { practice } }: MenuView): Tile[] {
  const strength = facts?.strength;
  return (
    [
      ['learn', 'book', facts && describeLearning(facts)],
      ['games', 'list', t(practice && isUnderWay(practice) ? 'games.practice' : 'games.detail')],
      ['openings', 'flag', t('openings.detail')],
      [
        'record',
        'chart',
        strength === undefined ? t('record.detail') : t('record.figures', { strength, wins: facts!.wins }),
      ],
    ] as const
  ).map(([name, icon, detail]) => ({ ...link(t(name), makeHref(name), { icon }), detail }));
}

function othersOf({ canInstall, hasUpdate }: MenuView): Action<ShellIntent>[] {
  const others: (Action<ShellIntent> | false)[] = [
    link(t('help'), makeHref('help')),
    canInstall && { label: shell('install'), intent: { type: 'install' } },
    hasUpdate && { label: t('update'), icon: 'again', intent: { type: 'reload' } },
  ];
  return others.filter((action) => !!action);
}

@customElement('reversi-menu-sheet')
export class ReversiMenuSheet extends ReversiSheet {
  @property({ attribute: false }) view!: MenuView;
  /** The view as it was when the sheet opened. News while it is open would move the entries under a finger. */
  private shown!: MenuView;

  static override styles = [
    ReversiSheet.styles,
    tileStyles,
    todayStyles,
    css`
      nav,
      .places {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: clamp(6px, 1dvh, 8px);
        --tile-height: clamp(48px, 8dvh, 62px);
      }
      .tile button {
        font-size: 1rem;
      }
      .others {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-evenly;
      }
      .others .button {
        padding: 0 8px;
        background: none;
        color: var(--muted);
        font-size: 0.875rem;
        font-weight: 500;
      }
      .others .button:has(.icon) {
        color: var(--accent);
        font-weight: 600;
      }
      .others .icon {
        width: 16px;
      }
      p.note {
        margin-top: -10px;
        font-size: 0.75rem;
        text-align: center;
      }
      .withdrawn {
        visibility: hidden;
      }
      @media (min-width: 34em) and (max-height: 34em) {
        dialog {
          max-width: 46rem;
        }
        .top {
          padding-block: 0;
        }
        dialog .content {
          padding-block: 0 4px;
        }
        nav {
          grid-template-columns: repeat(2, minmax(0, 1fr));
          gap: 0 8px;
        }
        .places {
          gap: 4px;
          --tile-height: 44px;
        }
        .places .tile {
          padding-block: 2px;
        }
        .tile > .icon {
          display: none;
        }
        .others {
          grid-column: 1 / -1;
        }
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (!this.open || changed.has('open')) this.shown = this.view;
  }

  protected override drawHeading(): string {
    return shell('menu');
  }

  protected override drawContent(): TemplateResult {
    const { shown } = this;
    return html`<nav>
        ${drawTodayCard(shown.facts)}
        <div class="places">${placesOf(shown).map((tile) => drawTile(tile, true))}</div>
        <div class="others">${othersOf(shown).map((action) => actionButton(action))}</div>
      </nav>
      ${shown.isOfflineReady ? html`<p class="note ${this.view.isOfflineReady ? '' : 'withdrawn'}">${explainNotice('offline-ready')}</p>` : nothing}`;
  }
}
