import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { actionButton } from './action-button.ts';
import { emit, sends } from './events.ts';
import { icon, type IconName } from './icons.ts';
import { listStyles } from './list-styles.ts';
import { t } from '../i18n/messages/ui.ts';
import { PageScreen } from './page-screen.ts';
import type { Action, AnyIntent } from './views.ts';

export interface Row<Intent extends AnyIntent = AnyIntent> {
  readonly label: string;
  readonly detail?: string;
  /** Follows the label on its line, so that it moves nothing if it comes late. */
  readonly aside?: string;
  /** A short figure at the end of the row. */
  readonly figure?: string;
  /** What a tap on the row does, where that is not plain. */
  readonly cue?: string;
  /** Follows the cue. */
  readonly footnote?: string;
  readonly icon?: IconName;
  readonly picture?: TemplateResult;
  /** Makes the row a stop on a path, with the share of it that is done. */
  readonly stop?: {
    readonly number: number;
    readonly share: number;
    readonly isNext: boolean;
    readonly isSkipped?: boolean;
  };
  /** Draws a bar of progress. */
  readonly share?: number;
  /** A row with neither of these is only read. */
  readonly intent?: Intent;
  readonly picksFile?: boolean;
  readonly done?: boolean;
  /** Makes the row a checkbox. */
  readonly isChecked?: boolean;
  /** Icon buttons beside the row. */
  readonly extras?: readonly Action<Intent>[];
}

interface Group<Intent extends AnyIntent = AnyIntent> {
  readonly heading?: string;
  readonly note?: string;
  /** Sets the rows side by side, as pictures with captions. */
  readonly isGallery?: boolean;
  /** It starts closed, under its heading. */
  readonly isFolded?: boolean;
  readonly rows: readonly Row<Intent>[];
}

export interface Pager<Intent extends AnyIntent = AnyIntent> {
  readonly place: string;
  readonly actions: readonly Action<Intent>[];
}

export interface Status {
  readonly text: string;
  readonly isProblem?: boolean;
}

export interface ListView<Intent extends AnyIntent = AnyIntent> {
  readonly status?: Status;
  /** Goes before the groups. */
  readonly top?: TemplateResult;
  readonly progress?: { readonly label: string; readonly share: number };
  readonly groups: readonly Group<Intent>[];
  readonly pager?: Pager<Intent>;
  /** Quiet ways elsewhere, after the groups. */
  readonly links?: readonly Action<Intent>[];
  /** These stay in view at the foot of the screen. */
  readonly actions?: readonly Action<Intent>[];
  /** The intent to send for a file that the player has picked. */
  intentFor?(file: File): Intent;
}

const drawBar = (share: number): TemplateResult => html`<span class="bar" .style=${`--share: ${100 * share}%`}></span>`;

/** How far each list was scrolled when it was left, by its address. */
const scrolled = new Map<string, number>();

/** A line would otherwise break after the dash of a score. */
const withWholeScores = (label: string): (string | TemplateResult)[] =>
  label.split(/\b(\d\d?–\d\d?)\b/).map((part, index) => (index % 2 ? html`<span class="score">${part}</span>` : part));

/** A screen of rows in groups. */
@customElement('reversi-list')
export class ReversiList extends PageScreen {
  @property({ attribute: false }) view!: ListView;
  @query('input[type=file]') private picker!: HTMLInputElement;

  static override styles: CSSResultGroup = [PageScreen.styles, listStyles];

  protected override updated(changed: PropertyValues<this>): void {
    const rowCount = (view?: ListView): number => view?.groups.flatMap(({ rows }) => rows).length ?? 0;
    if (rowCount(changed.get('view')) === 0 && rowCount(this.view) > 0) {
      const top = scrolled.get(location.hash);
      scrolled.delete(location.hash);
      // A new screen first goes to its top.
      const next = this.renderRoot.querySelector('.row.next');
      const place = (): void => (top ? scrollTo(0, top) : next?.scrollIntoView({ block: 'nearest' }));
      if (top || next) requestAnimationFrame(() => requestAnimationFrame(place));
    }
    this.toggleAttribute('has-foot', this.view.actions !== undefined);
    // The row that had the focus may be gone.
    if (rowCount(changed.get('view')) > rowCount(this.view) && document.activeElement === document.body)
      this.querySelector<HTMLElement>('[slot=header]')?.focus();
    const before = changed.get('view')?.pager;
    if (before && before.place !== this.view.pager?.place)
      this.renderRoot.querySelector('.pager')?.scrollIntoView({ block: 'nearest' });
  }

  protected pickFile(): void {
    this.picker.click();
  }

  private onFile(): void {
    const file = this.picker.files?.[0];
    if (file) emit(this, 'intent', this.view.intentFor!(file));
    // The same file can then be chosen again.
    this.picker.value = '';
  }

  private drawRow(row: Row): TemplateResult {
    const { label, detail, cue, figure, icon: name, picture, stop, share, intent, picksFile, done, extras = [] } = row;
    const tick =
      done &&
      html`<span class=${stop ? 'stop finished' : 'done'} role="img" aria-label=${t('done')}>${icon('check')}</span>`;
    const content = html`${stop && (tick || html`<span class="stop ${stop.isSkipped ? 'skipped' : ''}" .style=${`--share: ${100 * stop.share}%`}>${stop.number}</span>`)}
      ${row.isChecked === undefined ? nothing : html`<span class="box">${icon('check')}</span>`}
      ${picture ?? (name && icon(name))}
      <span class="words"
        ><span><b>${withWholeScores(label)}</b> ${row.aside && html`<small class="aside">${row.aside}</small>`}</span>
        ${detail && html`<span class="note">${detail}</span>`} ${cue && html`<b class="cue">${cue}</b>`}
        ${row.footnote && html`<span class="note">${row.footnote}</span>`}${share === undefined ? nothing : drawBar(share)}</span
      >
      ${figure && html`<span class="figure">${figure}</span>`} ${(!stop && tick) || nothing}`;
    const onClick = picksFile ? this.pickFile : intent && sends(intent);
    const notePlace = { handleEvent: (): void => void scrolled.set(location.hash, scrollY), capture: true };
    return html`<li @click=${notePlace}>
      ${onClick ? html`<button class="row ${stop?.isNext ? 'next' : ''}" role=${row.isChecked === undefined ? nothing : 'checkbox'} aria-checked=${row.isChecked ?? nothing} @click=${onClick}>${content}</button>` : html`<div class="row">${content}</div>`}
      <span class="extras">${extras.map((extra) => actionButton(extra, 'round', this.press))}</span>
    </li>`;
  }

  private drawGroup({ heading, note, isGallery, isFolded, rows }: Group): TemplateResult {
    const content = html`${note && html`<p class="note">${note}</p>`}
    ${
      rows.length > 0
        ? html`<ul class="card ${isGallery ? 'gallery' : rows[0].stop ? 'path' : ''}">
            ${rows.map((row) => this.drawRow(row))}
          </ul>`
        : nothing
    }`;
    return isFolded
      ? html`<details>
          <summary>${heading}${icon('next')}</summary>
          <section>${content}</section>
        </details>`
      : html`<section>${heading && html`<h2>${heading}</h2>`} ${content}</section>`;
  }

  private drawPager({ place, actions }: Pager): TemplateResult {
    const buttons = actions.map((action) => actionButton(action, 'round'));
    return html`<div class="pager">${buttons.slice(0, 2)}<span class="note">${place}</span>${buttons.slice(2)}</div>`;
  }

  protected drawContent(): TemplateResult {
    const { status, top, progress, groups, pager, links, actions } = this.view;
    return html`${status && html`<p class="card status ${status.isProblem ? 'problem' : ''}">${status.text}</p>`} ${top}
      ${progress && html`<p><b>${progress.label}</b>${drawBar(progress.share)}</p>`} ${pager && this.drawPager(pager)}
      ${groups.map((group) => this.drawGroup(group))} ${pager && this.drawPager(pager)}
      ${links && html`<div class="links">${links.map((action) => actionButton(action))}</div>`}
      ${actions && html`<div class="foot buttons">${actions.map((action) => actionButton(action, 'button', this.press))}</div>`}
      <input type="file" hidden @change=${this.onFile} />`;
  }
}
