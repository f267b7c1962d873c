import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { HelpView } from '../../modes/help.ts';
import type { BoardView } from '../../modes/view.ts';
import { levelText } from '../../text/common.ts';
import { helpText, TIP_SCORES } from '../../text/help.ts';
import { actionButton } from '../action-button.ts';
import '../board.ts';
import { PageElement } from './page.ts';

const TIPS = (Object.keys(TIP_SCORES) as (keyof typeof TIP_SCORES)[]).sort((a, b) => TIP_SCORES[b] - TIP_SCORES[a]);

const figure = (board: BoardView, caption: string): TemplateResult =>
  html`<figure>
    <reversi-board .view=${board} .diagram=${caption}></reversi-board>
    <figcaption class="note" aria-hidden="true">${caption}</figcaption>
  </figure>`;

const section = (heading: string, content: TemplateResult): TemplateResult =>
  html`<section>
    <h2>${heading}</h2>
    ${content}
  </section>`;

@customElement('reversi-help')
export class ReversiHelp extends PageElement {
  @property({ attribute: false }) view!: HelpView;

  static override styles = [
    PageElement.styles,
    css`
      .content {
        gap: 24px;
        padding-inline: 16px;
        line-height: 1.5;
      }
      .figures {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 16px;
        margin: 8px 0;
      }
      figure {
        flex: 0 1 260px;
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
      }
    `,
  ];

  protected drawContent(): TemplateResult[] {
    const { diagrams } = this.view;
    const { rules, passing, tips, levels, sections } = helpText;
    return [
      section(
        rules.heading,
        html`<p>${rules.goal}</p>
          <div class="figures">${figure(diagrams.start, rules.start)}</div>
          <p>${rules.move}</p>
          <div class="figures">${figure(diagrams.before, rules.before)}${figure(diagrams.after, rules.after)}</div>
          ${actionButton({ label: rules.lessons, icon: 'book', intent: { type: 'go', to: '#/lessons' } })}`,
      ),
      section(passing.heading, html`<p>${passing.text}</p>`),
      section(
        tips.heading,
        html`<p>${tips.intro}</p>
          <ol>
            ${TIPS.map((tip) => html`<li><b>${tips.list[tip].name}</b> ${tips.list[tip].why} ${tips.score(TIP_SCORES[tip])}</li>`)}
          </ol>
          <div class="figures">${figure(diagrams.corners, tips.diagram)}</div>`,
      ),
      section(
        levels.heading,
        html`<ul>
            ${Object.values(levelText).map(({ name, about }) => html`<li><b>${name}.</b> ${about}</li>`)}
          </ul>
          <p>${levels.note}</p>`,
      ),
      ...sections.map(({ heading, text }) => section(heading, html`<p>${text}</p>`)),
    ];
  }
}
