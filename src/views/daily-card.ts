import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { dayToDate, countStreak, weekAround } from '../learning/daily.ts';
import { firstWeekday, weekdayAndDate, weekdayLetter } from '../i18n/dates.ts';
import { START, type Position } from '../rules/position.ts';
import { sends } from '../ui/events.ts';
import { LocalizedElement } from '../ui/localized.ts';
import { smallBoard } from '../ui/small-board.ts';
import { baseStyles } from '../ui/styles.ts';
import { coverStyles } from '../ui/tile.ts';
import type { NavigationIntent } from '../screen/actions.ts';
import { makeHref } from '../screen/routes.ts';
import { t } from '../i18n/messages/daily.ts';

/** Today's puzzle, with its board and the days of this week on which the daily puzzle was solved. */
@customElement('reversi-daily-card')
export class ReversiDailyCard extends LocalizedElement {
  @property({ type: Number }) today = 0;
  /** Undefined until the puzzles have been loaded. */
  @property({ attribute: false }) position?: Position;
  @property({ attribute: false }) days: readonly number[] = [];

  static override styles = [
    baseStyles,
    coverStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .card {
        position: relative;
        display: flex;
        align-items: center;
        gap: 4cqw;
        width: 100%;
        padding: 3.6cqw;
        border: 1px solid transparent;
        border-radius: 20px;
        background: var(--felt-gradient);
        color: #fff;
        text-align: left;
      }
      .small-board {
        width: min(30cqw, 128px);
      }
      .words {
        display: grid;
        gap: 2px;
        min-width: 0;
      }
      small {
        color: #e3f3ea;
        font-size: 0.8125rem;
      }
      button {
        font-weight: 700;
        font-size: 1.2rem;
        line-height: 1.15;
      }
      .week {
        display: flex;
        flex-wrap: wrap;
        gap: 1cqw;
        margin: 3px 0;
      }
      i {
        display: grid;
        place-items: center;
        width: max(1.25rem, min(7.4cqw, 28px));
        aspect-ratio: 1;
        border-radius: 50%;
        background: #0f4a33;
        font-size: 0.75rem;
        font-style: normal;
        font-weight: 700;
        forced-color-adjust: none;
        color: #fff;
      }
      .today {
        box-shadow: inset 0 0 0 2px #ffd166;
      }
      .solved {
        background: #ffd166;
        color: #15191a;
      }
      /* A phone on its side has no height to spare. */
      @media (min-width: 34em) and (max-height: 34em) {
        .card {
          padding: 6px 10px;
        }
        .small-board {
          width: 64px;
        }
        #date {
          display: none;
        }
        .week {
          margin: 0;
        }
        i {
          width: 1.25rem;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { today, days } = this;
    const open: NavigationIntent = { type: 'go', to: makeHref('puzzle', { argument: 'daily' }) };
    const drawDay = (day: number): TemplateResult =>
      html`<i class="${days.includes(day) ? 'solved' : ''} ${day === today ? 'today' : ''}"
        >${weekdayLetter(dayToDate(day))}</i
      >`;
    return html`<div class="card">
      ${smallBoard(this.position ?? START)}
      <span class="words">
        <small id="date">${weekdayAndDate(dayToDate(today))}</small>
        <button class="covers" aria-describedby="date streak" @click=${sends(open)}>${t('name')}</button>
        <span class="week" aria-hidden="true">${weekAround(today, firstWeekday()).map(drawDay)}</span>
        <small id="streak">${t('streak', { days: countStreak(days, today), isSolved: days.includes(today) })}</small>
      </span>
    </div>`;
  }
}
