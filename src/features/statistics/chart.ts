import { css, html, svg, type TemplateResult } from 'lit';

export interface Chart {
  readonly heading: string;
  /** The latest value, in words. */
  readonly figure: string;
  readonly values: readonly number[];
  readonly most: number;
  /** Labelled lines across the chart. */
  readonly rules: readonly (readonly [label: string, value: number])[];
  readonly note: string;
}

const CHARTED = 100;

export function drawChart({ heading, figure, values, most, rules, note }: Chart): TemplateResult {
  const depthOf = (value: number): number => 100 - (100 * value) / most;
  const charted = values.length > 1 ? values.slice(-CHARTED) : [values[0], values[0]];
  const line = charted.map((value, index) => `${(100 * index) / (charted.length - 1)} ${depthOf(value)}`).join('L');
  return html`<section class="card chart">
    <header>
      <h2>${heading}</h2>
      <b>${figure}</b>
    </header>
    <div class="plot" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="area" d="M0 100L${line}V100z" />
        ${rules.map(([, value]) => svg`<path class="rule" d="M0 ${depthOf(value)}H100" />`)}
        <path class="line" d="M${line}" />
        <path class="line now" d="M100 ${depthOf(values.at(-1)!)}h.001" />
      </svg>
      <div>${rules.map(([label, value]) => html`<small .style=${`top: ${depthOf(value)}%`}>${label}</small>`)}</div>
    </div>
    <p class="note">${note}</p>
  </section>`;
}

export const chartStyles = css`
  .chart {
    padding: 12px 14px;
  }
  .chart header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }
  .chart header b {
    color: var(--accent);
    font-size: 1.25rem;
    white-space: nowrap;
  }
  .plot {
    display: flex;
    gap: 10px;
    height: 120px;
    margin: 4px 0;
  }
  .plot svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    overflow: visible;
  }
  .plot path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .plot .area {
    fill: var(--tint);
  }
  .rule {
    stroke: var(--line);
    stroke-dasharray: 3 3;
  }
  .line {
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .now {
    stroke-width: 9;
  }
  /* The labels share one cell, which is as wide as the longest. */
  .plot div {
    display: grid;
    grid-template-rows: 100%;
    align-items: start;
  }
  .plot small {
    position: relative;
    grid-area: 1 / 1;
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 0;
    white-space: nowrap;
  }
`;
