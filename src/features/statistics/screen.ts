import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { NamedLevel } from '../../game/level.ts';
import { countStars, type Statistics } from '../../player/statistics.ts';
import { LANDMARKS, MAX_STRENGTH } from '../../player/strength.ts';
import { formatList } from '../../i18n/intl.ts';
import { link } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { actionButton } from '../../ui/action-button.ts';
import { drawFace } from '../../ui/face.ts';
import { icon } from '../../ui/icons.ts';
import { levelName } from '../../ui/names.ts';
import { PageScreen } from '../../ui/page-screen.ts';
import { drawStars } from '../../ui/stars.ts';
import { drawTile, tileStyles } from '../../ui/tile.ts';
import type { Action } from '../../ui/views.ts';
import { ratingCard } from '../../views/rating-chart.ts';
import { chartStyles, drawChart, type Chart } from './chart.ts';
import { drawInsights, drawTooFew, insightStyles } from './insights-view.ts';
import { t as endgameText } from '../../i18n/messages/endgame.ts';
import { t } from '../../i18n/messages/statistics.ts';
import type { LevelFacts, StatisticsFacts, StatisticsIntent } from './mode.ts';

const FIGURES = ['games', 'wins', 'losses', 'draws', 'winRate', 'bestDiscs', 'bestStreak', 'unaidedWins'] as const;

const problemOf = ({ wasReset, isWhole }: StatisticsFacts): string | undefined =>
  wasReset === false ? t('notReset') : isWhole ? undefined : t('unread');

export const presentStatistics = (facts: StatisticsFacts): Presentation & { facts: StatisticsFacts } => ({
  facts,
  title: t('title'),
  announcement: facts.wasReset ? t('wasReset') : problemOf(facts),
  draw: (header) => html`<reversi-statistics .facts=${facts}>${header}</reversi-statistics>`,
});

function drawFigure(name: keyof Statistics, count: number): TemplateResult {
  const isMissing = name === 'bestDiscs' && count === 0;
  return html`<div>
    <dt>${t(`figure.${name}`)}</dt>
    <dd>${t(name === 'winRate' ? 'percent' : isMissing ? 'noFigure' : 'count', { count, share: count })}</dd>
  </div>`;
}

/** The player's strength, or the discs that each game ended with if no game has shown that. */
function chartOf({ strengths, discs }: StatisticsFacts): Chart | undefined {
  if (strengths.length === 0) {
    if (discs.length < 2) return undefined;
    const figure = t('count', { count: discs.at(-1)! });
    return { heading: t('discs'), figure, values: discs, most: 64, rules: [[t('half'), 32]], note: t('discsNote') };
  }
  const strength = strengths.at(-1)!;
  const rules = Object.entries(LANDMARKS).map(([level, at]) => [levelName(level as NamedLevel), at] as const);
  const [[nearest]] = [...rules].sort((a, b) => Math.abs(a[1] - strength) - Math.abs(b[1] - strength));
  const note = t('chart', { strength, nearest });
  return {
    heading: t('strength'),
    figure: t('count', { count: strength }),
    values: strengths,
    most: MAX_STRENGTH,
    rules,
    note,
  };
}

const drawLevel = ({ level, statistics, strongest }: LevelFacts): TemplateResult =>
  html`<details>
    <summary>
      ${drawFace({ level })}
      <span class="words">
        <span><b>${levelName(level)}</b> ${drawStars(countStars(statistics))}</span>
        <span class="note"
          >${strongest === undefined ? t('glance', statistics) : t('glancePicked', { ...statistics, strongest })}</span
        >
      </span>
      <b class="rate">${t('percent', { share: statistics.winRate })}</b>${icon('next')}
    </summary>
    <dl>${FIGURES.map((name) => drawFigure(name, statistics[name]))}</dl>
  </details>`;

const drawEmpty = (): TemplateResult =>
  html`<section class="card empty">
    ${drawFace({ level: 'easy' })}
    <p>${t('none')}</p>
    ${actionButton(link(t('play'), makeHref('play'), { primary: true }))}
  </section>`;

const drawStreak = (days: number): TemplateResult =>
  html`<section class="card streak">
    <h2>${t('streak', { days })}</h2>
    <p class="note">${t('streakNote')}</p>
  </section>`;

/** A strong player skips the chapter that lists these. */
const drawLostWins = (count: number): TemplateResult =>
  drawTile(
    { ...link(endgameText('finish'), makeHref('finish'), { icon: 'flag' }), detail: t('lostWins', { count }) },
    true,
  );

@customElement('reversi-statistics')
export class ReversiStatistics extends PageScreen {
  @property({ attribute: false }) facts!: StatisticsFacts;

  static override styles = [
    PageScreen.styles,
    chartStyles,
    tileStyles,
    insightStyles,
    css`
      .streak {
        gap: 2px;
        padding: 12px 16px;
      }
      .levels {
        padding: 0 12px;
      }
      .levels > * + * {
        border-top: 1px solid var(--line);
      }
      .levels > p {
        padding: 10px 0;
      }
      summary {
        padding: 8px 0;
      }
      .stars {
        vertical-align: -1px;
        white-space: nowrap;
      }
      .rate {
        white-space: nowrap;
      }
      .empty {
        justify-items: center;
        padding: 20px;
        text-align: center;
      }
      .empty .face {
        width: 80px;
      }
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(max(7rem, 22%), 1fr));
        gap: 10px 12px;
        padding: 4px 0 12px;
      }
      dl div {
        display: flex;
        flex-direction: column-reverse;
        justify-content: start;
      }
      dt {
        color: var(--muted);
        font-size: 0.75rem;
      }
      dd {
        font-size: 1.25rem;
        font-weight: 700;
      }
    `,
  ];

  private drawLevels(played: readonly LevelFacts[]): TemplateResult {
    const others = this.facts.levels
      .filter((facts) => !played.includes(facts) && facts.level !== 'custom')
      .map(({ level }) => levelName(level));
    return html`<section>
      <h2>${t('againstBen')}</h2>
      <div class="card levels">
        ${played.map(drawLevel)}
        ${others.length > 0 ? html`<p class="note">${t('unplayed', { levels: formatList(others) })}</p>` : nothing}
      </div>
      <p class="note">${t('note')}</p>
    </section>`;
  }

  protected drawContent(): TemplateResult {
    const { levels, rating, streak, lostWins, insights, gamesLacking, reviewing, hasReviewFailed } = this.facts;
    const problem = problemOf(this.facts);
    const note = hasReviewFailed ? t('notReviewed') : reviewing && t('reviewing', reviewing);
    const progress = note && html`<p class="note">${note}</p>`;
    const advice = insights ? drawInsights(insights) : gamesLacking && drawTooFew(gamesLacking);
    const chart = chartOf(this.facts);
    const played = levels.filter(({ statistics }) => statistics.games > 0);
    const reset: Action<StatisticsIntent> = {
      label: t('reset'),
      intent: { type: 'reset' },
      question: { title: t('question.title'), text: t('question.text'), yes: t('question.yes') },
    };
    // The cards wait for the results, so that none moves when those arrive.
    if (levels.length === 0) return html``;
    const hasPlayed = played.length > 0;
    return html`${problem && html`<p class="card problem">${problem}</p>`}
    ${hasPlayed ? chart && drawChart(chart) : drawEmpty()} ${ratingCard(rating)} ${drawStreak(streak)}
    ${hasPlayed ? [lostWins > 0 ? drawLostWins(lostWins) : nothing, advice, progress, this.drawLevels(played)] : nothing}
    ${drawTile(link(t('backup'), makeHref('backup'), { icon: 'archive' }), true)}
    ${hasPlayed ? actionButton(reset, 'button', this.press) : nothing}`;
  }
}
