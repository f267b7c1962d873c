import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { fieldStyles } from '../../ui/fields.ts';
import { LocalizedElement } from '../../ui/localized.ts';
import { baseStyles } from '../../ui/styles.ts';
import { KINDS, OUTCOMES, type Filter } from './filter.ts';
import { t } from '../../i18n/messages/games.ts';
import type { GamesIntent } from './mode.ts';

@customElement('reversi-games-filter')
export class ReversiGamesFilter extends LocalizedElement {
  @property({ attribute: false }) filter!: Filter;

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      .text {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7rem, 40%)), 1fr));
        gap: 8px;
      }
      input {
        grid-column: 1 / -1;
      }
      .text > select {
        padding-inline: 6px;
        font-size: 0.875rem;
        cursor: pointer;
      }
      ::placeholder {
        color: var(--muted);
        opacity: 1;
      }
    `,
  ];

  private onInput({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    const intent: GamesIntent = { type: 'filter', change: { [name]: value } };
    emit(this, 'intent', intent);
  }

  protected override render(): TemplateResult {
    const { text, kind, outcome } = this.filter;
    return html`<div class="text" role="search" @input=${this.onInput}>
      <input type="search" name="text" aria-label=${t('search')} placeholder=${t('search')} .value=${text} />
      <select name="kind" aria-label=${t('kind')}>
        ${KINDS.map((one) => html`<option value=${one} ?selected=${one === kind}>${t(`kind.${one}`)}</option>`)}
      </select>
      <select name="outcome" aria-label=${t('result')}>
        ${OUTCOMES.map((one) => html`<option value=${one} ?selected=${one === outcome}>${t(`result.${one}`)}</option>`)}
      </select>
    </div>`;
  }
}
