import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Settings } from '../../game/settings.ts';
import type { StudyView } from '../../modes/study-view.ts';
import type { Action, Intent } from '../../modes/view.ts';
import { studyText } from '../../text/review.ts';
import { emit } from '../events.ts';
import '../sheet.ts';
import '../table.ts';
import './details.ts';
import './graph.ts';

const WHOLE_GAME = 64;
const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -WHOLE_GAME,
  End: WHOLE_GAME,
};
const OPEN_DETAILS: Action = { label: studyText.moves, icon: 'list', intent: { type: 'details' } };
/** The panel is as tall as the board, and needs about 44em to show the details with some of the move list. */
const ROOMY = matchMedia('(min-aspect-ratio: 6/5) and (min-height: 47.5em) and (min-width: 73.5em)');

/** Review and analysis: a table that steps through a game, with details beside it or in a sheet. */
@customElement('reversi-study')
export class ReversiStudy extends LitElement {
  @property({ attribute: false }) view!: StudyView;
  @property({ attribute: false }) settings!: Settings;
  @state() private showsDetails = false;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    addEventListener('keydown', (event) => this.onKey(event), { signal });
    ROOMY.addEventListener('change', () => this.requestUpdate(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  private onKey(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey;
    if (!by || isTaken || event.composedPath().some((target) => target instanceof HTMLDialogElement)) return;
    event.preventDefault();
    emit(this, 'intent', { type: 'step', by });
  }

  private onIntent(event: CustomEvent<Intent>): void {
    if (event.detail.type !== 'details') return;
    event.stopPropagation();
    this.showsDetails = true;
  }

  protected override render(): TemplateResult {
    const { graph, details, actions } = this.view;
    const isRoomy = ROOMY.matches;
    const isOpen = this.showsDetails && !isRoomy;
    const view = isRoomy ? this.view : { ...this.view, actions: [...actions, OPEN_DETAILS] };
    return html`<reversi-table
        .view=${view}
        .settings=${this.settings}
        lines="5.3"
        steps
        ?roomy=${isRoomy}
        @intent=${this.onIntent}
      >
        <slot name="header" slot="header"></slot>
        ${graph ? html`<reversi-graph slot="top" .view=${graph}></reversi-graph>` : nothing}
        ${isRoomy ? html`<reversi-details slot="more" .view=${details}></reversi-details>` : nothing}
      </reversi-table>
      <reversi-sheet
        heading=${this.view.title}
        .open=${isOpen}
        @sheet-close=${() => (this.showsDetails = false)}
        .content=${html`<reversi-details .view=${details}></reversi-details>`}
      ></reversi-sheet>`;
  }
}
