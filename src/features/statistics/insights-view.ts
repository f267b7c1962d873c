import { css, html, nothing, type TemplateResult } from 'lit';
import type { Habit } from '../../coach/habit-kinds.ts';
import type { Topic } from '../../coach/topics.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { t as learnText } from '../../i18n/messages/learn.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { puzzlesForMe } from '../../study/puzzles/links.ts';
import { sayAdvice } from '../../study/reviews/repeats.ts';
import { makeHref } from '../../screen/routes.ts';
import { actionButton } from '../../ui/action-button.ts';
import { drawChart } from './chart.ts';
import type { Insights } from './insights.ts';
import { t } from '../../i18n/messages/statistics.ts';

const MOST_TOPICS = 4;

function drawBars(bars: readonly (readonly [label: string, lost: number])[]): TemplateResult {
  const most = Math.max(0.01, ...bars.map(([, lost]) => lost));
  return html`<ul class="bars">
    ${bars.map(
      ([label, lost]) =>
        html`<li class=${lost === most ? 'worst' : ''}>
          <span>${label}</span> <i .style=${`--share: ${(100 * lost) / most}%`}></i>
          <b>${t('percent', { share: lost })}</b>
        </li>`,
    )}
  </ul>`;
}

export function waysToWork(topic: Topic): ScreenAction[] {
  return [
    link(t('work.own'), makeHref('mistakes', { argument: topic }), { icon: 'target', primary: true }),
    link(t('work.lesson'), makeHref('lesson', { argument: topic }), { icon: 'book' }),
    // A sacrifice pays off too late to make a puzzle.
    ...(topic === 'sacrifice' ? [] : [link(t('work.puzzles'), puzzlesForMe([topic]), { icon: 'puzzle' })]),
    ...(topic === 'counting' ? [link(learnText('counting.name'), makeHref('counting'), { icon: 'list' })] : []),
  ];
}

function drawWork(topic: Topic, habit?: Habit): TemplateResult {
  return html`<h3>${t('work', { topic: lessonTitle(topic) })}</h3>
    ${habit && html`<p>${sayAdvice(habit)}</p>`}
    <div class="buttons">${waysToWork(topic).map((way) => actionButton(way))}</div>`;
}

export function drawInsights({ accuracies, games, byTopic, byStage, habit }: Insights): TemplateResult {
  const mean = Math.round(accuracies.reduce((sum, accuracy) => sum + accuracy, 0) / accuracies.length);
  const chart = { heading: t('accuracy'), figure: t('count', { count: mean }), values: accuracies, most: 100 };
  const rules = [50, 100].map((count) => [t('count', { count }), count] as const);
  const topics = byTopic.slice(0, MOST_TOPICS).map(([topic, lost]) => [lessonTitle(topic), lost] as const);
  return html`<section>
      <h2>${t('losses')} <span class="note">${t('lossesNote', { games })}</span></h2>
      <div class="card losses">
        ${byTopic.length > 0 ? [drawBars(topics), drawWork(byTopic[0][0], habit)] : html`<p>${t('noTopic')}</p>`}
      </div>
      <div class="card losses">
        <h3>${t('byStage')}</h3>
        ${drawBars(byStage.map(([stage, lost]) => [t(`stage.${stage}`), lost]))}
      </div>
      <p class="note">${t('shares')}</p>
    </section>
    ${accuracies.length > 0 ? drawChart({ ...chart, rules, note: t('accuracyNote', { games: accuracies.length }) }) : nothing}`;
}

export const drawTooFew = (count: number): TemplateResult =>
  html`<section>
    <h2>${t('losses')}</h2>
    <p class="card losses">${t('tooFew', { count })}</p>
  </section>`;

export const insightStyles = css`
  h2 .note {
    font-weight: 400;
  }
  .losses {
    display: grid;
    gap: 10px;
    padding: 12px 14px;
  }
  .losses h3 {
    margin-top: 4px;
    font-size: 1rem;
  }
  .losses .primary {
    flex-basis: 100%;
  }
  .bars {
    display: grid;
    gap: 8px;
  }
  .bars li {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) 3.4em;
    align-items: center;
    gap: 8px;
    font-size: 0.9375rem;
  }
  .bars i {
    width: max(4px, var(--share));
    height: 11px;
    border-radius: 6px;
    background: #8a948f;
    forced-color-adjust: none;
  }
  .worst i {
    background: #d6402f;
  }
  .bars b {
    text-align: right;
    white-space: nowrap;
  }
`;
