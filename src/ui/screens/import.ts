import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { importText } from '../../text/lists.ts';
import { emit } from '../events.ts';
import { ReversiList } from './list.ts';

/** A browser takes seconds to lay out a longer text, so it is read without being shown. */
const LONGEST_SHOWN = 20_000;

/** One box for a paste or a file, above the list of the games found. */
@customElement('reversi-import')
export class ReversiImport extends ReversiList {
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
    const { input = '' } = this.view;
    if (input.length <= LONGEST_SHOWN) this.box.value = input;
  }

  private read(input: string | Blob): void {
    emit(this, 'intent', { type: 'read', input });
  }

  private onArrival(event: ClipboardEvent | DragEvent): void {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    const text = data?.getData('text') ?? '';
    const input = text.length > LONGEST_SHOWN ? text : text === '' && data?.files[0];
    if (!input) return;
    event.preventDefault();
    this.read(input);
  }

  protected override drawContent(): TemplateResult {
    return html`<section>
        <label for="box">${importText.label}</label>
        <textarea
          id="box"
          class="card"
          rows="4"
          placeholder=${importText.example}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          @paste=${this.onArrival}
          @drop=${this.onArrival}
        ></textarea>
        <div class="buttons">
          <button class="button primary" @click=${() => this.read(this.box.value)}>${importText.open}</button>
          <button class="button" @click=${this.pickFile}>${importText.file}</button>
        </div>
        <p class="note">${importText.note}</p>
      </section>
      ${super.drawContent()}`;
  }
}
