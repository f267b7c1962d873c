import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isUnderWay } from '../../game/game.ts';
import { LESSON_IDS, stepsDone } from '../../learning/lessons.ts';
import { link } from '../../screen/actions.ts';
import '../../views/daily-card.ts';
import { makeHref } from '../../screen/routes.ts';
import { actionButton } from '../../ui/action-button.ts';
import { ReversiSheet } from '../../ui/sheet.ts';
import { drawTile, tileStyles, type Tile } from '../../ui/tile.ts';
import type { Action } from '../../ui/views.ts';
import { t as shell } from '../../i18n/messages/app.ts';
import { t as explainNotice } from '../../i18n/messages/notices.ts';
import type { MenuView, ShellIntent } from '../shell.ts';
import { t } from '../../i18n/messages/menu.ts';

/** What is waiting for the player. */
function dueOf({ facts, state: { practice }, hasUpdate }: MenuView): Tile[] {
  const due = facts?.due ?? 0;
  const tiles: (Tile | false | undefined)[] = [
    due > 0 && { ...link(t('drills'), makeHref('drills'), { icon: 'target' }), detail: t('drillsDue', { due }) },
    practice && isUnderWay(practice) && link(t('practice'), makeHref('practice'), { icon: 'board' }),
    hasUpdate && { label: t('update'), icon: 'again', intent: { type: 'reload' } },
  ];
  return tiles.filter((tile) => !!tile);
}

/** The names say what the places are, so a detail is only for progress that has been made. */
function placesOf({ facts, state: { progress } }: MenuView): Tile[] {
  const done = LESSON_IDS.filter((id) => !stepsDone(id, progress.lessons).includes(false)).length;
  const solved = progress.puzzles.length;
  const strength = facts?.strength;
  return (
    [
      ['lessons', 'book', done > 0 ? t('lessons.detail', { done, total: LESSON_IDS.length }) : undefined],
      ['puzzles', 'puzzle', solved > 0 ? t('puzzles.detail', { solved }) : undefined],
      ['openings', 'flag'],
      ['games', 'list'],
      ['record', 'chart', strength === undefined ? undefined : t('strength', { strength })],
      ['analysis', 'search'],
      ['import', 'import'],
    ] as const
  ).map(([name, icon, detail]) => ({ ...link(t(name), makeHref(name), { icon }), detail }));
}

function othersOf({ canInstall }: MenuView): Action<ShellIntent>[] {
  const others: Action<ShellIntent>[] = [link(t('help'), makeHref('help')), link(t('backup'), makeHref('backup'))];
  return canInstall ? [...others, { label: shell('install'), intent: { type: 'install' } }] : others;
}

@customElement('reversi-menu-sheet')
export class ReversiMenuSheet extends ReversiSheet {
  @property({ attribute: false }) view!: MenuView;
  /** The view as it was when the sheet opened. News while it is open would move the entries under a finger. */
  private shown!: MenuView;

  static override styles = [
    ReversiSheet.styles,
    tileStyles,
    css`
      nav,
      .places {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
        --tile-height: clamp(44px, 8dvh, 62px);
      }
      .places {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8.5rem, 40%)), 1fr));
      }
      .places > :last-child:nth-child(odd) {
        grid-column: 1 / -1;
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
        dialog .content {
          padding-block: 0 4px;
        }
        nav {
          grid-template-columns: repeat(2, minmax(0, 1fr));
          gap: 6px;
        }
        .places,
        .others,
        reversi-daily-card:has(+ .places) {
          grid-column: 1 / -1;
        }
        .places {
          grid-template-columns: repeat(4, minmax(0, 1fr));
          gap: 6px;
        }
        .places > :last-child:nth-child(odd) {
          grid-column: span 2;
        }
        .places .tile {
          gap: 6px;
          padding-inline: 8px 4px;
        }
        .places .badge {
          padding: 4px;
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
        <reversi-daily-card
          .today=${shown.today}
          .position=${this.view.dailyPuzzle?.(shown.today).position}
          .days=${shown.state.progress.days}
        ></reversi-daily-card>
        ${dueOf(shown).map((tile) => drawTile(tile, true))}
        <div class="places">${placesOf(shown).map((tile) => drawTile(tile))}</div>
        <div class="others">${othersOf(shown).map((action) => actionButton(action))}</div>
      </nav>
      ${shown.isOfflineReady ? html`<p class="note ${this.view.isOfflineReady ? '' : 'withdrawn'}">${explainNotice('offline-ready')}</p>` : nothing}`;
  }
}
