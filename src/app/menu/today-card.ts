import { css, html, type TemplateResult } from 'lit';
import { t } from '../../i18n/messages/menu.ts';
import type { NavigationIntent } from '../../screen/actions.ts';
import { makeHref } from '../../screen/routes.ts';
import { sends } from '../../ui/events.ts';
import { chapterTitle } from '../../views/chapter-names.ts';
import type { MenuFacts } from './facts.ts';

function describeSession({ session, chapter, rating }: MenuFacts): string {
  if (session.stage !== 'new') return t(`today.${session.stage}`, session);
  const { mistakes } = session;
  const hasLesson = chapter?.step === 'lesson';
  const isNewcomer = hasLesson && chapter.number === 1 && mistakes === 0 && rating === undefined;
  return isNewcomer ? t('today.first') : t('today.new', { mistakes, hasLesson });
}

/** Without `facts` it says what holds for everybody. The whole card takes the tap. */
export function drawTodayCard(facts?: MenuFacts): TemplateResult {
  const stage = facts?.session.stage ?? 'new';
  return html`<section class="today ${stage}" aria-labelledby="today">
    <small id="today">${t('today.label', { isDone: stage === 'done', streak: facts?.streak ?? 0 })}</small>
    <h3>${facts?.chapter ? chapterTitle(facts.chapter.id) : t('today.title')}</h3>
    <p id="holds">${facts ? describeSession(facts) : t('today.new', { mistakes: 0, hasLesson: false })}</p>
    <button
      class="button covers"
      aria-describedby="today holds"
      @click=${sends<NavigationIntent>({ type: 'go', to: makeHref('today') })}
    >
      ${t(`today.button.${stage}`)}
    </button>
  </section>`;
}

export const todayStyles = css`
  .today {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: clamp(10px, 2dvh, 16px) 14px;
    border: 1px solid transparent;
    border-radius: 18px;
    background: var(--felt-gradient);
    color: #fff;
    line-height: 1.2;
  }
  .today small {
    color: #e3f3ea;
    font-size: 0.8125rem;
  }
  .today h3 {
    font-size: 1.25rem;
  }
  .today p {
    flex: 1;
    margin-bottom: 8px;
    font-size: 0.9375rem;
  }
  .today .button {
    background: #fff;
    color: #0f4a33;
    /* A transform would shrink the part that covers the card, in the middle of a tap. */
    transform: none !important;
  }
  .done .button {
    background: #0f4a33;
    color: #fff;
  }
`;
