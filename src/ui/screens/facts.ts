import { html, type TemplateResult } from 'lit';
import type { Fact } from '../../modes/view.ts';

export const drawFacts = (facts: readonly Fact[]): TemplateResult =>
  html`<dl>
    ${facts.map(
      ({ label, value }) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
