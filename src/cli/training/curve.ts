import type { Curve } from '../../coach/curves.ts';
import { winningChances } from '../../coach/grades.ts';
import type { Lead } from '../people/leads.ts';

export function logLoss(leads: readonly Lead[], curve: Curve): number {
  let sum = 0;
  for (const { margin, empties, outcome } of leads) {
    sum -=
      outcome * Math.log(winningChances(margin, empties, curve)) +
      (1 - outcome) * Math.log(winningChances(-margin, empties, curve));
  }
  return sum / leads.length;
}

/** The likeliest curve, by walking downhill in ever smaller steps. */
export function fitCurve(leads: readonly Lead[]): Curve {
  let best: Curve = { base: 2, perEmpty: 0.1 };
  for (let step = 1; step > 0.002;) {
    const nearby = [-1, 0, 1]
      .flatMap((a) =>
        [-1, 0, 1].map((b) => ({ base: best.base + a * step, perEmpty: best.perEmpty + (b * step) / 30 })),
      )
      // Without the upper bounds, games in which a lead foretells nothing would flatten the curve for ever.
      .filter(({ base, perEmpty }) => base >= 0.2 && base <= 64 && perEmpty >= 0 && perEmpty <= 4)
      .map((curve) => ({ curve, cost: logLoss(leads, curve) }))
      .sort((a, b) => a.cost - b.cost);
    if (nearby[0].cost < logLoss(leads, best)) best = nearby[0].curve;
    else step /= 2;
  }
  return best;
}
