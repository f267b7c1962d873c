import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Level } from '../../game/level.ts';
import { PACES } from '../../game/pace.ts';
import { DEFAULT_SETTINGS, THEMES, type Settings } from '../../player/settings.ts';
import LANGUAGES from '../../i18n/languages.json' with { type: 'json' };
import { emit } from '../events.ts';
import { choiceField, fieldStyles, switchField } from '../fields.ts';
import { t } from '../../i18n/messages/settings.ts';
import { levelName, settingsName } from '../names.ts';
import { ReversiSheet } from '../sheet.ts';

const SWITCHES = (['dots', 'coordinates', 'confirm', 'warns', 'sound', 'vibration'] as const).filter(
  (name) => name !== 'vibration' || 'vibrate' in navigator,
);

/** Sends `settings-change` with each setting that the player changes. */
@customElement('reversi-settings-sheet')
export class ReversiSettingsSheet extends ReversiSheet {
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  /** The level of the current game, if it is too late to change it. */
  @property() fixedLevel?: Level;

  static override styles = [ReversiSheet.styles, fieldStyles];

  protected override drawHeading(): string {
    return settingsName();
  }

  protected override drawContent(): TemplateResult {
    const { settings, fixedLevel } = this;
    const change = (detail: Partial<Settings>): void => emit(this, 'settings-change', detail);
    const level =
      fixedLevel && fixedLevel !== 'custom' ? t('level.fixed', { level: levelName(fixedLevel) }) : t('level.where');
    return html`<p class="note">${level}</p>
      <div>
        ${SWITCHES.map((name) => switchField(t(`switch.${name}`), settings[name], (isOn) => change({ [name]: isOn })))}
      </div>
      ${choiceField(
        t('pace'),
        PACES,
        (pace) => t(`pace.${pace}`),
        settings.pace,
        (pace) => change({ pace }),
      )}
      ${choiceField(
        t('theme'),
        THEMES,
        (theme) => t(`theme.${theme}`),
        settings.theme,
        (theme) => change({ theme }),
      )}
      ${this.drawLanguage()}`;
  }

  private drawLanguage(): TemplateResult {
    const chosen = this.settings.language;
    const onChange = ({ target }: Event): void =>
      emit(this, 'settings-change', { language: (target as HTMLSelectElement).value });
    return html`<label class="text">
        ${t('language')}
        <select aria-describedby="translated" @change=${onChange}>
          <option value="" .selected=${!chosen}>${t('language.browser')}</option>
          ${Object.entries(LANGUAGES).map(
            ([tag, name]) => html`<option value=${tag} lang=${tag} .selected=${tag === chosen}>${name}</option>`,
          )}
        </select>
      </label>
      <p class="note" id="translated">${t('translated')}</p>`;
  }
}
