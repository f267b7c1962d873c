import { html, type TemplateResult } from 'lit';
import { actionButton } from './action-button.ts';
import { countLetters } from './letters.ts';
import type { Action } from './views.ts';

/** Labels with more letters than this in all leave out their icons, and wrap. */
const ROW_LETTERS = 27;
/** With more labels or letters than this, each label goes under its icon. */
const BESIDE_LABELS = 3;
const BESIDE_LETTERS = 22;
/** A button with an icon alone is about this many letters wide. */
const ICON_LETTERS = 4;

/** The buttons at the foot of a screen with a board. Long labels change the arrangement, never the size of the words. */
export function drawActionRow(actions: readonly Action[]): TemplateResult {
  const labels = actions.flatMap(({ label, isSmall }) => (isSmall ? [] : [label]));
  const letters = countLetters(labels.join('')) + ICON_LETTERS * (actions.length - labels.length);
  const isStacked = labels.length > 1 && (letters > BESIDE_LETTERS || labels.length > BESIDE_LABELS);
  return html`<div class="actions ${letters > ROW_LETTERS ? 'tight' : isStacked ? 'stacked' : ''}">
    ${actions.map((action) => actionButton(action, action.isSmall ? 'round' : 'button'))}
  </div>`;
}
