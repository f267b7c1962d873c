import { parseLine } from '../../formats/link.ts';
import type { Line } from '../../game/line.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import type { Page } from '../../screen/ports.ts';
import { parseCount } from '../../screen/routes.ts';
import { StillMode } from '../../screen/still-mode.ts';
import { parseSide, parseTags, type Tags } from '../../views/game-links.ts';
import { presentChoice } from './choice-screen.ts';
import { GuessMode } from './mode.ts';
import { makeRound, parseGuesses, type Sides } from './round.ts';
import { presentGuess } from './screen.ts';
import { presentSummary } from './summary-screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /**
     * With no `side`, the player chooses one. `from` is the first move that may be asked, from 0. `at` is the place
     * among the questions, and `guesses` without it open the summary.
     */
    guess: Tags & { argument: Line; side?: Sides; from?: number; guesses?: string; at?: number };
  }
}

/** Back takes a round's address away, so the latest round is kept while the page is open. */
const latestRounds = new WeakMap<Page, GuessMode>();

export const routes: Openers<'guess'> = {
  guess({ argument, query }, ports) {
    const line = parseLine(argument);
    if (!line) return BAD_LINK;
    const game = { ...line, ...parseTags(query, line) };
    const from = parseCount(query.from, line.moves.length, 0);
    const side = query.side === 'both' ? query.side : parseSide(query.side);
    const round = side && makeRound(game, side, from);
    if (!round?.questions.length)
      return makeScreen(new StillMode(ports), () => presentChoice(game, from, latestRounds.get(ports.page)?.facts()));
    const guesses = parseGuesses(query.guesses ?? '', round.questions);
    const at = query.at === undefined && guesses.length > 0 ? undefined : parseCount(query.at, guesses.length, 0);
    const mode = new GuessMode(ports, round, guesses, at);
    latestRounds.set(ports.page, mode);
    return makeScreen(mode, (facts) => (facts.stage.kind === 'summary' ? presentSummary(facts) : presentGuess(facts)));
  },
};
