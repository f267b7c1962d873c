import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LONGEST_NAME, type Names } from '../../../game/game.ts';
import type { TimeControl } from '../../../game/play-details.ts';
import { formatList } from '../../../i18n/intl.ts';
import type { Result } from '../../../player/result.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../player/settings.ts';
import type { NavigationIntent } from '../../../screen/actions.ts';
import { makeHref } from '../../../screen/routes.ts';
import { actionButton } from '../../../ui/action-button.ts';
import { emit, sends } from '../../../ui/events.ts';
import { choiceField, fieldStyles, switchField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icons.ts';
import { sideName } from '../../../ui/names.ts';
import { ReversiSheet } from '../../../ui/sheet.ts';
import type { Action } from '../../../ui/views.ts';
import type { PlayFacts, PlayIntent } from '../facts.ts';
import { t } from '../../../i18n/messages/play-new-game.ts';
import { amount, drawClockFields, toClockChoice, toTimeControl } from './clock-fields.ts';
import { drawLevelCard } from './level-card.ts';
import { newGameStyles } from './styles.ts';

type Colour = Exclude<Settings['seat'], 'both'>;
const COLOURS: readonly Colour[] = ['black', 'white', 'either'];
const OPPONENTS = ['ben', 'twoPlayers', 'byLink'] as const;
type Opponent = (typeof OPPONENTS)[number];

/** Chooses the opponent, the colours, the clock and the opening, and says what becomes of a game under way. */
@customElement('reversi-new-game-sheet')
export class ReversiNewGameSheet extends ReversiSheet {
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  @property() leaving?: PlayFacts['leaving'];
  /** The whole record, once it has been read. */
  @property({ attribute: false }) results?: readonly Result[];
  /** The names in the game on the board. */
  @property({ attribute: false }) names?: Names;
  /** The clock of the game on the board. */
  @property({ attribute: false }) timeControl?: TimeControl;
  /** A practice game starts over from its own position, so only the level can be chosen. */
  @property({ type: Boolean }) practice = false;
  /** Nothing is chosen for good until Start. */
  @state() private draft: Settings = DEFAULT_SETTINGS;
  @state() private isByLink = false;
  @state() private ownName = '';
  @state() private typed: Names = {};
  @state() private clock = toClockChoice();
  /** To go back to after a look at Two players. */
  private colour: Colour = 'black';

  static override styles = [ReversiSheet.styles, fieldStyles, newGameStyles];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('open')) [this.isByLink, this.draft, this.typed] = [false, this.settings, this.names ?? this.typed];
    if (changed.has('open')) this.clock = toClockChoice(this.timeControl);
    if (this.draft.seat !== 'both') this.colour = this.draft.seat;
  }

  protected override drawHeading(): string {
    return t('title');
  }

  private change(detail: Partial<Settings>): void {
    this.draft = { ...this.draft, ...detail };
  }

  private get start(): PlayIntent | NavigationIntent {
    const side = this.colour === 'either' ? undefined : this.colour;
    if (this.isByLink) return { type: 'go', to: makeHref('linked', { side, name: this.ownName || undefined }) };
    const { seat, varied, level, strength } = this.draft;
    if (this.practice) return { type: 'play-level', level, strength };
    return {
      type: 'new-game',
      seat,
      varied,
      level,
      strength,
      names: this.typed,
      timeControl: toTimeControl(this.clock),
    };
  }

  private drawBen(): TemplateResult {
    const side = this.colour === 'white' ? 'black' : 'white';
    return drawLevelCard(this.draft, side, this.results, (choice) => this.change(choice));
  }

  private drawColours(): TemplateResult {
    const nameOf = (colour: Colour): string => (colour === 'either' ? t('either') : sideName(colour));
    return choiceField(t('playAs'), COLOURS, nameOf, this.colour, (seat) => this.change({ seat }));
  }

  private drawName(label: string, value: string, set: (name: string) => void): TemplateResult {
    return html`<label class="text">
      ${label}
      <input
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        placeholder=${t('optional')}
        .value=${value}
        @input=${(event: Event) => set((event.target as HTMLInputElement).value)}
        @keydown=${({ key, isComposing }: KeyboardEvent) => key === 'Enter' && !isComposing && emit(this, 'intent', this.start)}
      />
    </label>`;
  }

  private drawNames(): TemplateResult {
    return html`<p class="note">${t('twoPlayers.about')}</p>
      ${(['black', 'white'] as const).map((side) =>
        this.drawName(
          t('name', { side }),
          this.typed[side] ?? '',
          (name) => (this.typed = { ...this.typed, [side]: name }),
        ),
      )}`;
  }

  private drawByLink(): TemplateResult {
    return html`<p class="note">${t('byLink.about')}</p>
      ${this.drawName(t('yourName'), this.ownName, (name) => (this.ownName = name))} ${this.drawColours()}`;
  }

  private choose(opponent: Opponent): void {
    this.isByLink = opponent === 'byLink';
    this.change({ seat: opponent === 'twoPlayers' ? 'both' : this.colour });
  }

  private drawMore(): TemplateResult {
    const {
      clock,
      draft: { varied },
    } = this;
    const opening = t('opening.chosen', { varied });
    const time = toTimeControl(clock) && `${amount(clock, 'minutes')}+${amount(clock, 'seconds')}`;
    const chosen = time ? (varied ? formatList([time, opening]) : time) : opening;
    return html`<details>
      <summary>${t('more')} <span class="note">${chosen}</span>${icon('next')}</summary>
      ${drawClockFields(clock, (clock) => (this.clock = clock))}
      ${switchField(t('varied'), varied, (varied) => this.change({ varied }))}
    </details>`;
  }

  private drawChoices(): TemplateResult {
    const opponent = this.isByLink ? 'byLink' : this.draft.seat === 'both' ? 'twoPlayers' : 'ben';
    return html`${choiceField(t('opponent'), OPPONENTS, t, opponent, (chosen) => this.choose(chosen))}
    ${opponent === 'ben' ? [this.drawBen(), this.drawColours()] : this.isByLink ? this.drawByLink() : this.drawNames()}
    ${this.isByLink ? nothing : this.drawMore()}`;
  }

  protected override drawContent(): TemplateResult {
    const leaving = this.isByLink ? undefined : this.leaving;
    const keep: Action<PlayIntent> = { label: t('keepPlaying'), intent: { type: 'choose-game', isOpen: false } };
    const resign = html`<button @click=${sends<PlayIntent>({ type: 'ask-resign', isOpen: true })}>
      ${t('resign')}
    </button>`;
    return html`${this.practice ? this.drawBen() : this.drawChoices()}
      ${leaving ? html`<p class="note leaving">${t(`leaving.${leaving}`)} ${this.practice || leaving === 'after-end' ? nothing : resign}</p>` : nothing}
      <div class="buttons">
        ${leaving ? actionButton(keep) : nothing}
        ${actionButton({ label: t('start'), primary: true, intent: this.start })}
      </div>`;
  }
}
