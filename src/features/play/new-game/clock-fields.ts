import { html, nothing, type TemplateResult } from 'lit';
import type { TimeControl } from '../../../game/play-details.ts';
import { t } from '../../../i18n/messages/play-new-game.ts';
import { choiceField } from '../../../ui/fields.ts';

/** As typed. Without minutes there is no clock. */
export interface ClockChoice {
  readonly minutes?: string;
  readonly seconds: string;
}

const USUAL_MINUTES = ['', '3', '5', '10', '25'];
const LIMITS = { minutes: [1, 180], seconds: [0, 60] } as const;
type Unit = keyof typeof LIMITS;

/** The nearest whole number that is allowed. */
export function amount(choice: ClockChoice, unit: Unit): number {
  const [least, most] = LIMITS[unit];
  return Math.min(most, Math.max(least, Math.round(Number(choice[unit]))));
}

export const toTimeControl = (choice: ClockChoice): TimeControl | undefined =>
  choice.minutes === undefined
    ? undefined
    : { baseMs: amount(choice, 'minutes') * 60_000, incrementMs: amount(choice, 'seconds') * 1000 };

export const toClockChoice = (control?: TimeControl): ClockChoice => ({
  minutes: control && `${control.baseMs / 60_000}`,
  seconds: `${(control?.incrementMs ?? 0) / 1000}`,
});

export function drawClockFields(choice: ClockChoice, choose: (choice: ClockChoice) => void): TemplateResult {
  const isOn = choice.minutes !== undefined;
  const drawAmount = (unit: Unit): TemplateResult =>
    html`<label class="text">
      ${t(unit)}
      <input
        type="number"
        min=${LIMITS[unit][0]}
        max=${LIMITS[unit][1]}
        .value=${choice[unit]}
        @input=${(event: Event) => choose((choice = { ...choice, [unit]: (event.target as HTMLInputElement).value }))}
        @change=${() => choose({ ...choice, [unit]: `${amount(choice, unit)}` })}
      />
    </label>`;
  return html`${choiceField(
    t('clock'),
    USUAL_MINUTES,
    (minutes) => minutes || t('off'),
    isOn ? `${amount(choice, 'minutes')}` : '',
    (minutes) => choose({ ...choice, minutes: minutes || undefined }),
  )}${isOn ? [drawAmount('minutes'), drawAmount('seconds')] : nothing}`;
}
