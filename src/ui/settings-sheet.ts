import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LEVELS, type Level } from '../game/level.ts';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.ts';
import { levelText } from '../text/common.ts';
import { settingsText } from '../text/shell.ts';
import { emit } from './events.ts';
import { choiceField, fieldStyles, switchField } from './fields.ts';
import './sheet.ts';
import { baseStyles } from './styles.ts';

const LEVEL_NAMES = Object.fromEntries(LEVELS.map((level) => [level, levelText[level].name])) as Record<Level, string>;
const SWITCHES = Object.keys(settingsText.switches) as (keyof typeof settingsText.switches)[];

/** Sends `settings-change` with each setting that the player changes. */
@customElement('reversi-settings-sheet')
export class ReversiSettingsSheet extends LitElement {
  @property({ type: Boolean }) open = false;
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  /** The level of the current game, if it is too late to change it. */
  @property() fixedLevel?: Level;

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      .note {
        min-height: 4.05em;
        margin: -4px 0 -6px;
      }
    `,
  ];

  private drawFields(): TemplateResult {
    const { settings, fixedLevel } = this;
    const change = (detail: Partial<Settings>): void => emit(this, 'settings-change', detail);
    const when = !fixedLevel
      ? settingsText.appliesNow
      : fixedLevel === settings.level
        ? settingsText.changeAppliesNext
        : settingsText.appliesNext(LEVEL_NAMES[fixedLevel]);
    return html`${choiceField(settingsText.level, LEVEL_NAMES, settings.level, (level) => change({ level }))}
      <p class="note">${levelText[settings.level].about} ${when}</p>
      <div>
        ${SWITCHES.map((name) => switchField(settingsText.switches[name], settings[name], (isOn) => change({ [name]: isOn })))}
      </div>
      ${choiceField(settingsText.theme, settingsText.themes, settings.theme, (theme) => change({ theme }))}`;
  }

  protected override render(): TemplateResult {
    return html`<reversi-sheet heading=${settingsText.title} .open=${this.open}
      >${this.open ? this.drawFields() : ''}</reversi-sheet
    >`;
  }
}
