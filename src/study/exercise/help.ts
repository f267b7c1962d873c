import type { Href } from '../../screen/routes.ts';

/** `explore` leaves for a screen on which Ben gives the answer. */
export type HelpIntent = { type: 'hint' } | { type: 'answer' } | { type: 'explore'; to: Href };
