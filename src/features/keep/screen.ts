import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { canBeDealt, DEALT_MOVES } from '../../game/dealt.ts';
import { endPosition } from '../../game/line.ts';
import { link } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import '../../study/records/text-field.ts';
import { makeHref } from '../../screen/routes.ts';
import { studyText } from '../../study/board/views.ts';
import { actionButton } from '../../ui/action-button.ts';
import { emit } from '../../ui/events.ts';
import { choiceField, fieldStyles, switchField } from '../../ui/fields.ts';
import { sideName } from '../../ui/names.ts';
import { PageScreen } from '../../ui/page-screen.ts';
import { smallBoard } from '../../ui/small-board.ts';
import { t } from '../../i18n/messages/keep.ts';
import type { Description, KeepFacts, KeepIntent } from './mode.ts';

export const presentKeep = (facts: KeepFacts): Presentation => ({
  title: studyText(facts.isKept ? 'edit' : 'keep'),
  announcement: facts.isKept && !facts.isSaving ? t('failed') : undefined,
  draw: (header) => html`<reversi-keep .facts=${facts}>${header}</reversi-keep>`,
});

const DONE: KeepIntent = { type: 'done' };
const NOTE_ROWS = 3;
/** Safari ends a composition before the key that ends it, which then has only this code to show for it. */
const COMPOSING_KEY = 229;

@customElement('reversi-keep')
export class ReversiKeep extends PageScreen {
  @property({ attribute: false }) facts!: KeepFacts;

  static override styles = [
    PageScreen.styles,
    fieldStyles,
    css`
      .content {
        display: flex;
        flex-direction: column;
        gap: 12px;
      }
      .content * {
        scroll-margin-bottom: 72px;
      }
      /* On a phone the form is taller than the screen. */
      .content > .primary {
        position: sticky;
        bottom: max(8px, env(safe-area-inset-bottom));
        flex: none;
        box-shadow: 0 24px 0 32px var(--page);
      }
      .players {
        display: grid;
        grid-template-columns: min(30%, 9rem) minmax(0, 1fr);
        align-items: center;
        gap: 8px 12px;
      }
      .small-board {
        grid-row: span 2;
      }
    `,
  ];

  private change(change: Description): void {
    const intent: KeepIntent = { type: 'describe', change };
    emit(this, 'intent', intent);
  }

  /** In the note, Enter starts a new line. While a word is being composed, it only ends the word. */
  private onKey(event: KeyboardEvent): void {
    const isInLine = (event.composedPath()[0] as Element).matches('input:not([type])');
    const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY;
    if (event.key === 'Enter' && !isComposing && (isInLine || event.ctrlKey || event.metaKey))
      emit(this, 'intent', DONE);
  }

  private drawField(name: 'black' | 'white' | 'date' | 'note', label: string): TemplateResult {
    return html`<reversi-text-field
      .label=${label}
      .rows=${name === 'note' ? NOTE_ROWS : 0}
      .value=${this.facts.record[name] ?? ''}
      .save=${(text: string) => this.change({ [name]: text })}
      @keydown=${this.onKey}
    ></reversi-text-field>`;
  }

  private drawGameFields(): TemplateResult {
    const { record, isKept } = this.facts;
    const { you, given } = record;
    const place = { argument: record, game: record.id };
    const nameOf = (seat: typeof you): string => (seat === 'both' ? t('neither') : sideName(seat));
    const setDealt = (isOn: boolean): void => this.change({ given: isOn ? DEALT_MOVES : undefined });
    return html`${choiceField(t('side'), ['black', 'white', 'both'], nameOf, you, (you) => this.change({ you }))}
      <p class="note">${t('sideNote')}</p>
      ${canBeDealt(record) ? switchField(t('dealt'), Boolean(given), setDealt) : nothing}
      ${isKept ? actionButton(link(studyText('correct'), makeHref('enter', place))) : nothing}`;
  }

  protected drawContent(): TemplateResult {
    const { record, isKept, isSaving } = this.facts;
    return html`<div class="players">
        ${smallBoard(endPosition(record))} ${this.drawField('black', sideName('black'))}
        ${this.drawField('white', sideName('white'))}
      </div>
      ${this.drawField('date', t('date'))} ${this.drawField('note', t('note'))}
      ${isKept ? html`<p class=${isSaving ? 'note' : 'card problem'}>${t(isSaving ? 'saved' : 'failed')}</p>` : nothing}
      ${record.kind === 'imported' ? this.drawGameFields() : nothing}
      ${actionButton({ label: t('done'), intent: DONE, primary: true })}`;
  }
}
