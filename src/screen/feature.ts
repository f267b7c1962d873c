import type { TemplateResult } from 'lit';
import type { Settings } from '../player/settings.ts';
import type { Action } from '../ui/views.ts';
import type { Mode } from './mode.ts';
import type { Ports } from './ports.ts';
import type { Href, Route, RouteName, Routes } from './routes.ts';

/** A mode's facts in words and elements. */
export interface Presentation {
  readonly title: string;
  /** For the one live region. It is spoken when it changes. */
  readonly announcement?: string;
  /** A button in the header, for a way out that must stay in sight where the foot has no room. */
  readonly headerAction?: Action;
  /** The header goes into the screen's slot of that name. */
  draw(header: TemplateResult, settings: Settings): TemplateResult;
}

export interface Screen {
  readonly mode: Pick<Mode<unknown, unknown>, 'game' | 'handle' | 'selectSquare' | 'start' | 'refresh' | 'stop'>;
  present(): Presentation;
}

export const makeScreen = <Facts>(
  mode: Screen['mode'] & { facts(): Facts },
  present: (facts: Facts) => Presentation,
): Screen => ({ mode, present: () => present(mode.facts()) });

export interface Refusal {
  readonly refused: 'bad-link' | 'long-link';
}
export const BAD_LINK: Refusal = { refused: 'bad-link' };

/** A screen, another address to go to instead, or why there is neither. */
export type Opened = Screen | Href | Refusal;

/** What a feature's `routes.ts` exports as `routes`. */
export type Openers<Names extends RouteName> = {
  readonly [Name in Names]: (route: Route<keyof Routes[Name]>, ports: Ports) => Opened | Promise<Opened>;
};
