import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LEVELS } from '../../game/level.ts';
import { link } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { actionButton } from '../../ui/action-button.ts';
import '../../ui/board.ts';
import { drawFace } from '../../ui/face.ts';
import { icon } from '../../ui/icons.ts';
import { aboutLevel, levelName } from '../../ui/names.ts';
import { PageScreen } from '../../ui/page-screen.ts';
import type { BoardView } from '../../ui/views.ts';
import { DIAGRAMS } from './diagrams.ts';
import { BLACKS_SCORE, TIP_SCORES } from './figures.ts';
import { t } from '../../i18n/messages/help.ts';

const TOPICS = [
  'improving',
  'strength',
  'saving',
  'friend',
  'keeping',
  'keyboard',
  'first',
  'privacy',
  'history',
] as const;

export const presentHelp = (): Presentation => ({
  title: t('title'),
  draw: (header) => html`<reversi-help>${header}</reversi-help>`,
});

const figure = (board: BoardView, caption: string): TemplateResult =>
  html`<figure>
    <reversi-board .view=${board} .diagram=${caption}></reversi-board>
    <figcaption class="note" aria-hidden="true">${caption}</figcaption>
  </figure>`;

/** The headings can be scanned, and a tap opens one. */
const section = (heading: string, content: TemplateResult, isOpen = false): TemplateResult =>
  html`<details class="card" ?open=${isOpen}>
    <summary>
      <h2>${heading}</h2>
      ${icon('next')}
    </summary>
    <section>${content}</section>
  </details>`;

@customElement('reversi-help')
export class ReversiHelp extends PageScreen {
  static override styles = [
    PageScreen.styles,
    css`
      .content {
        gap: 8px;
        line-height: 1.5;
      }
      .card {
        padding: 2px 14px;
      }
      h2 {
        font-size: 1rem;
      }
      section {
        padding-bottom: 14px;
      }
      section summary {
        color: var(--accent);
        font-weight: 600;
      }
      .levels {
        padding: 0;
      }
      .levels li {
        display: flex;
        align-items: center;
        gap: 10px;
      }
      .figures {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 16px;
        margin: 8px 0;
      }
      figure {
        flex: 0 1 220px;
        margin: 0;
        text-align: center;
      }
      figcaption {
        margin-top: 10px;
      }
      ol,
      ul {
        display: grid;
        gap: 8px;
        padding-left: 1.4em;
        list-style: revert;
      }
    `,
  ];

  protected drawContent(): TemplateResult[] {
    return [
      section(
        t('rules.heading'),
        html`<p>${t('rules.goal')}</p>
          ${actionButton(link(t('rules.lessons'), makeHref('learn', { argument: 'first-moves' }), { icon: 'book' }))}`,
        true,
      ),
      section(
        t('moving.heading'),
        html`<p>${t('rules.move')}</p>
          <div class="figures">
            ${figure(DIAGRAMS.before, t('rules.before'))}${figure(DIAGRAMS.after, t('rules.after'))}
            ${figure(DIAGRAMS.start, t('rules.start'))}
          </div>`,
      ),
      section(t('passing.heading'), html`<p>${t('passing.text')}</p>`),
      section(
        t('tips.heading'),
        html`<ol>
            ${TIP_SCORES.map(([tip]) => html`<li><b>${t(`tip.${tip}.name`)}</b> ${t(`tip.${tip}.why`)}</li>`)}
          </ol>
          <div class="figures">${figure(DIAGRAMS.corners, t('tips.diagram'))}</div>
          <details>
            <summary>${t('tips.measured')}${icon('next')}</summary>
            <p>${t('tips.intro')}</p>
            <ul>
              ${TIP_SCORES.map(([tip, share]) => html`<li>${t(`tip.${tip}.name`)} ${t('tips.score', { share })}</li>`)}
            </ul>
          </details>`,
      ),
      section(
        t('levels.heading'),
        html`<ul class="levels">
            ${LEVELS.map(
              (level) =>
                html`<li>
                  ${drawFace({ level })}<span
                    ><b>${t('levels.name', { level: levelName(level) })}</b> ${aboutLevel(level)}</span
                  >
                </li>`,
            )}
          </ul>
          <p>${t('levels.note')}</p>`,
      ),
      ...TOPICS.map((topic) =>
        section(t(`${topic}.heading`), html`<p>${t(`${topic}.text`, { share: BLACKS_SCORE })}</p>`),
      ),
    ];
  }
}
