import { parseLinkCode } from '../../formats/link.ts';
import { endPosition } from '../../game/line.ts';
import { nextCount } from '../../learning/counts.ts';
import { emptyCount, isOver } from '../../rules/position.ts';
import { parseSquare } from '../../rules/square.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { StillMode } from '../../screen/still-mode.ts';
import { parseEndingPlace, type EndingQuery } from '../../study/exercise/won-ending.ts';
import { findLostWins, MOST_EMPTIES_TO_FINISH } from '../../study/reviews/lost-wins.ts';
import { recentReviews } from '../../study/reviews/recent.ts';
import { joinSitting, type SittingQuery } from '../../study/sitting.ts';
import { CountingMode, type Answers } from './counting/mode.ts';
import { makeProblem } from './counting/problems.ts';
import { presentCounting } from './counting/screen.ts';
import { presentLostWins } from './finish/list-screen.ts';
import { FinishMode } from './finish/mode.ts';
import { presentFinish } from './finish/screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    /** The argument is an exercise's id. With none, it leads to the player's next. The rest are the answers so far. */
    counting: { argument?: string; move?: string; discs?: number; help?: Answers['help'] } & SittingQuery;
    /** The argument is the id of a lost win. With none, it lists them. */
    finish: { argument?: string } & EndingQuery;
  }
}

export const routes: Openers<'counting' | 'finish'> = {
  counting({ argument, query }, ports) {
    const sitting = joinSitting(query, ports);
    if (!argument)
      return makeHref('counting', { argument: nextCount(ports.store.state.progress.counts), ...sitting?.carry });
    const problem = makeProblem(argument);
    if (!problem) return BAD_LINK;
    const square = problem.asksMove ? parseSquare(query.move ?? '') : undefined;
    const answers = {
      move: problem.orders.find(({ moves }) => moves[0] === square)?.moves[0],
      discs: problem.choices.find((discs) => String(discs) === query.discs),
      help: (['hint', 'answer'] as const).find((help) => help === query.help),
    };
    return makeScreen(new CountingMode(ports, problem, answers, sitting), presentCounting);
  },

  async finish({ argument, query }, ports) {
    if (!argument) {
      const lostWins = findLostWins(await recentReviews(ports));
      return makeScreen(new StillMode(ports), () => presentLostWins(lostWins, ports.store.state.progress.finishes));
    }
    const line = parseLinkCode(argument);
    const won = line && endPosition(line);
    if (!won || isOver(won) || emptyCount(won) > MOST_EMPTIES_TO_FINISH) return BAD_LINK;
    return makeScreen(new FinishMode(ports, parseEndingPlace(won, query)), presentFinish);
  },
};
