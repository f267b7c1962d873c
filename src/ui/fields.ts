import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const fieldStyles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 600;
  }
  input {
    margin: 0;
    appearance: none;
    cursor: pointer;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: 15px;
    background: var(--soft);
  }
  .choices label {
    position: relative;
    display: grid;
    flex: 1 1 24%;
    place-items: center;
    min-width: fit-content;
    min-height: 40px;
    padding: 0 6px;
    border-radius: 12px;
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 600;
  }
  .choices input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .choices .chosen {
    background: var(--surface);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--ink);
  }
  .text {
    display: grid;
    gap: 4px;
    font-size: 0.875rem;
    font-weight: 600;
  }
  .text > * {
    width: 100%;
    min-height: 44px;
    padding: 8px 12px;
    border: 1px solid #848e88;
    border-radius: 12px;
    background: var(--surface);
    color: inherit;
    /* An iPhone zooms in on a field with smaller letters. */
    font: 400 max(16px, 1rem) / 1.35 system-ui;
    font-family: inherit;
    cursor: text;
  }
  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 48px;
    border-top: 1px solid var(--line);
    cursor: pointer;
  }
  .switch input {
    flex: none;
    width: 48px;
    height: 28px;
    border-radius: 14px;
    background: radial-gradient(circle, var(--surface) 10.5px, transparent 11.5px) 0 / 28px no-repeat #848e88;
    transition: background-position 120ms;
  }
  .switch input:checked {
    background-color: var(--accent);
    background-position: 100%;
  }
  @media (forced-colors: active) {
    .choices label {
      border: 1px solid;
    }
    .choices .chosen {
      border: 4px solid Highlight;
    }
    .switch input {
      width: 24px;
      appearance: auto;
    }
  }
`;

/** Radio buttons that look like chips. */
export const choiceField = <Value extends string>(
  legend: string,
  values: readonly Value[],
  labelOf: (value: Value) => string,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult =>
  html`<fieldset>
    <legend>${legend}</legend>
    <div class="choices">
      ${values.map(
        (value) =>
          html`<label class=${value === chosen ? 'chosen' : ''}>
            <input type="radio" name=${legend} .checked=${live(value === chosen)} @change=${() => choose(value)} />
            ${labelOf(value)}
          </label>`,
      )}
    </div>
  </fieldset>`;

export const switchField = (label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult =>
  html`<label class="switch">
    ${label}
    <input
      type="checkbox"
      role="switch"
      .checked=${live(isOn)}
      @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}
    />
  </label>`;
