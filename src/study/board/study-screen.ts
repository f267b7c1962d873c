import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Settings } from '../../player/settings.ts';
import type { Square } from '../../rules/square.ts';
import '../../ui/board-screen.ts';
import { emit } from '../../ui/events.ts';
import { LocalizedElement } from '../../ui/localized.ts';
import '../../ui/sheet.ts';
import type { Action, AnyIntent } from '../../ui/views.ts';
import type { BoardScreen } from '../../views/board-views.ts';
import type { Presentation } from '../../screen/feature.ts';
import { looksAfter, PLAIN_LOOKS, toolsGroup, withLooks } from './board-tools.ts';
import './comment.ts';
import type { CommentView } from './comment.ts';
import './details.ts';
import type { Details } from './details.ts';
import type { StudyIntent } from './intents.ts';
import './move-strip.ts';
import { t } from '../../i18n/messages/study.ts';

export type StudyView<Intent extends AnyIntent = AnyIntent> = BoardScreen<Intent> & {
  readonly details: Details;
  readonly comment: CommentView;
  /** The moves that have led to the board, for numbering. */
  readonly played: readonly Square[];
  /** The lines of text to keep free for the banner. */
  readonly lines?: number;
  /** Takes the seats' place. Its element goes into the slot `top`. */
  readonly top?: TemplateResult;
  /** Keeps the move list in sight on every screen. It may take the tabs' row. */
  readonly showsMoves?: boolean;
};

export const studyScreen = <Intent extends AnyIntent>(view: StudyView<Intent>): Presentation => ({
  ...view,
  draw: (header, settings) => html`<reversi-study .view=${view} .settings=${settings}>${header}</reversi-study>`,
});

/** It outlives the screen, so that review and analysis agree. */
let looks = PLAIN_LOOKS;

const WHOLE_GAME = 64;
const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -WHOLE_GAME,
  End: WHOLE_GAME,
};
/** The panel is as tall as the board, and needs about 44em to show the details with some of the move list. */
const ROOMY = '(min-aspect-ratio: 6/5) and (min-height: 47.5em) and (min-width: 73.5em)';
/** On a laptop there is room for the move list alone. */
const ROOM_FOR_MOVES = '(min-aspect-ratio: 6/5) and (min-height: 36em)';

/** Review and analysis: a board that steps through a game, with details beside it or in a sheet. */
@customElement('reversi-study')
export class ReversiStudy extends LocalizedElement {
  @property({ attribute: false }) view!: StudyView;
  @property({ attribute: false }) settings!: Settings;
  /** The intent that opened the sheet. */
  @state() private sheet?: 'details' | 'open-comment';
  private readonly roomy = matchMedia(ROOMY);
  private readonly roomForMoves = matchMedia(ROOM_FOR_MOVES);
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    addEventListener('keydown', (event) => this.onKey(event), { signal });
    for (const query of [this.roomy, this.roomForMoves])
      query.addEventListener('change', () => this.requestUpdate(), { signal });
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
    const intent: StudyIntent = { type: 'step', by };
    emit(this, 'intent', intent);
  }

  private onIntent(event: CustomEvent<AnyIntent>): void {
    const { type } = event.detail;
    const changed = looksAfter(looks, type);
    if (changed) looks = changed;
    else if (type === 'details' || type === 'open-comment') this.sheet = type;
    else return;
    event.stopPropagation();
    this.requestUpdate();
  }

  private close(sheet: typeof this.sheet): void {
    if (this.sheet === sheet) this.sheet = undefined;
  }

  protected override render(): TemplateResult {
    const { top, actions, played, comment, showsMoves } = this.view;
    const isRoomy = this.roomy.matches;
    const hasPanel = isRoomy || (showsMoves === true && this.roomForMoves.matches);
    const hasStrip = showsMoves && !hasPanel;
    const groups = [...this.view.details.groups, toolsGroup(looks)].map((group, index) =>
      showsMoves && isRoomy && index > 0 ? { ...group, isFolded: true } : group,
    );
    const details = { ...this.view.details, groups };
    const panel: Details = isRoomy ? details : { groups: [], moves: details.moves };
    const openDetails: Action = {
      label: t('moves'),
      icon: 'list',
      intent: { type: 'details' },
      isSmall: actions[0].isSmall,
    };
    const isOpen = this.sheet === 'details' && !isRoomy;
    const hasComments = comment.isInUse;
    const board = withLooks(this.view.board, looks, played);
    const tabs = hasStrip ? [] : this.view.tabs;
    const view = { ...this.view, board, tabs, actions: isRoomy ? actions : [...actions, openDetails] };
    return html`<reversi-board-screen
        .view=${view}
        .settings=${this.settings}
        .lines=${this.view.lines ?? 5.3}
        steps
        ?roomy=${hasPanel}
        ?commented=${hasComments}
        @intent=${this.onIntent}
      >
        <slot name="header" slot="header"></slot>
        ${top} ${hasComments ? html`<reversi-comment slot="comment" .view=${comment}></reversi-comment>` : nothing}
        ${hasStrip ? html`<reversi-move-strip slot="tabs" .moves=${details.moves}></reversi-move-strip>` : nothing}
        ${hasPanel ? html`<reversi-details slot="more" .view=${panel}></reversi-details>` : nothing}
      </reversi-board-screen>
      <reversi-sheet
        heading=${this.view.title}
        .open=${isOpen}
        @intent=${this.onIntent}
        @sheet-close=${() => this.close('details')}
        .content=${html`<reversi-details .view=${details}></reversi-details>`}
      ></reversi-sheet>
      <reversi-sheet
        heading=${comment.heading}
        .open=${this.sheet === 'open-comment'}
        @sheet-close=${() => this.close('open-comment')}
        .content=${html`<reversi-comment-form .view=${comment}></reversi-comment-form>`}
      ></reversi-sheet>`;
  }
}
