import { openingAt } from '../../game/openings.ts';
import type { MoveCount } from '../../game/tournament-counts.ts';
import { t } from '../../i18n/messages/explorer.ts';
import { legalMoves, play, type Position } from '../../rules/position.ts';
import { squareName } from '../../rules/square.ts';
import { roundScore, signed } from '../../study/value-marks.ts';
import type { MoveRow } from './explorer-element.ts';
import type { ExplorerFacts } from './explorer-mode.ts';
import type { GamesView } from './games-bar.ts';
import { presentStar } from './repertoire-stars.ts';
import { openingsAhead } from './signposts.ts';
import { nameOfOpening, shortTally } from './words.ts';

function presentGames({ games, black, drawn, white }: MoveCount): GamesView {
  const shares = { black: black / games, drawn: drawn / games, white: white / games };
  return { games, ...shares, spoken: t('games', { games, ...shares }) };
}

function nameAhead(position: Position): string | undefined {
  const ahead = openingsAhead(position);
  return ahead.length > 0 ? t('towards', { name: nameOfOpening(ahead[0]), more: ahead.length - 1 }) : undefined;
}

/** By the values as they are shown, so that the words agree with them. */
function compareWithBest(score: number, best: number): string {
  return score === best ? t('bestMove') : t('worse', { discs: roundScore(best) - roundScore(score) });
}

/** Every legal move, best first once the engine has answered. */
export function presentRows(facts: ExplorerFacts, position: Position): MoveRow[] {
  const { line, report, history, tournaments, played, repertoires } = facts;
  const moves = report?.moves ?? legalMoves(position).map((square) => ({ square, score: undefined }));
  function describeUncounted(score: number | undefined): string {
    if (played.length > 0) return t('rare', { fewest: tournaments!.source.fewest });
    return score === undefined ? '' : compareWithBest(score, moves[0].score!);
  }
  return moves.map(({ square, score }) => {
    const next = play(position, square);
    const opening = openingAt(next);
    const count = played.find((move) => move.square === square);
    const name = opening ? nameOfOpening(opening) : nameAhead(next);
    return {
      square: squareName(square),
      games: count && presentGames(count),
      name: name ?? (count ? '' : describeUncounted(score)),
      isNamed: opening !== undefined,
      tally: shortTally(history?.at(next)),
      value: score === undefined ? undefined : signed(score),
      intent: { type: 'move', square },
      star: presentStar(repertoires, line, square),
    };
  });
}
