import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { ReversiList } from '../../ui/list-screen.ts';
import { t } from '../../i18n/messages/import.ts';
import type { ImportIntent } from './mode.ts';
import type { Source } from './memory.ts';

const EXAMPLE = 'f5 d6 c3 d3 c4';

/** A browser takes seconds to lay out a longer text, so it is read without being shown. */
const LONGEST_SHOWN = 20_000;

/** One box for a paste or a file, above the list of the games found. */
@customElement('reversi-import')
export class ReversiImport extends ReversiList {
  /** What the box starts with. */
  @property({ attribute: false }) text = '';
  @query('textarea') private box!: HTMLTextAreaElement;

  static override styles = [
    ReversiList.styles,
    css`
      label {
        font-weight: 600;
      }
      textarea {
        padding: 10px 12px;
        color: inherit;
        font:
          1rem ui-monospace,
          monospace;
        resize: vertical;
      }
      ::placeholder {
        color: var(--muted);
        opacity: 1;
      }
    `,
  ];

  protected override firstUpdated(): void {
    if (this.text.length <= LONGEST_SHOWN) this.box.value = this.text;
  }

  private read(input: Source): void {
    const intent: ImportIntent = { type: 'read', input };
    emit(this, 'intent', intent);
  }

  private onInput(): void {
    const intent: ImportIntent = { type: 'type', text: this.box.value };
    emit(this, 'intent', intent);
  }

  private onArrival(event: ClipboardEvent | DragEvent): void {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    const text = data?.getData('text') ?? '';
    const input = text.length > LONGEST_SHOWN ? text : text === '' && data?.files[0] && [...data.files];
    if (!input) return;
    event.preventDefault();
    this.read(input);
  }

  protected override drawContent(): TemplateResult {
    return html`<section>
        <label for="box">${t('label')}</label>
        <textarea
          id="box"
          class="card"
          rows="4"
          placeholder=${EXAMPLE}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          @input=${this.onInput}
          @paste=${this.onArrival}
          @drop=${this.onArrival}
        ></textarea>
        <div class="buttons">
          <button class="button primary" @click=${() => this.read(this.box.value)}>${t('open')}</button>
          <button class="button" @click=${this.pickFile}>${t('file')}</button>
        </div>
        <p class="note">${t('note')}</p>
      </section>
      ${super.drawContent()}`;
  }
}
