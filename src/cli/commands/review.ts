import { Command } from 'commander';
import { explainMove, explainedCauseKind, horizonOf } from '../../coach/explanation.ts';
import { bestLineOf, tellAtStrength, type Verdict } from '../../coach/findable.ts';
import { discsLost, gradeMove, isFaultless, type Grade } from '../../coach/grades.ts';
import type { GameRecord } from '../../game/record.ts';
import { makeTranscript } from '../../formats/transcript.ts';
import { replay, type Turn } from '../../game/line.ts';
import { movesToReview, reviewParts } from '../../game/review-parts.ts';
import { MAX_STRENGTH } from '../../player/strength.ts';
import { emptyCount, legalMoves } from '../../rules/position.ts';
import { squareName, type Square } from '../../rules/square.ts';
import { plain } from '../../i18n/phrase.ts';
import { sayWhy, chooseVoice } from '../../study/explanations/sentences.ts';
import { sayShare } from '../../study/explanations/share.ts';
import { readInput } from '../input.ts';
import { THREADS_OPTION, wholeNumber } from '../options.ts';
import { inThreads } from '../threads.ts';
import { parseRecords } from './replay.ts';

/** Threads take a while to start, so they are given this many games at a time. */
const GAMES_IN_A_BATCH = 10;

const written = (moves: readonly Square[]): string => moves.map(squareName).join('').toLowerCase();

/** A forced move has no grade. */
const gradeAt = ({ before }: Turn, finding: Verdict): Grade | null =>
  legalMoves(before).length > 1 ? gradeMove(finding, emptyCount(before)) : null;

function explain(
  { before, side }: Turn,
  finding: Verdict,
): { cause: string | null; horizon: number | null; text: string } {
  const explanation = explainMove(before, finding);
  return {
    cause: explainedCauseKind(explanation) ?? null,
    horizon: horizonOf(explanation),
    text: plain(sayWhy(explanation, chooseVoice(side))),
  };
}

/** Only a review at a strength has this, and not for a forced move. */
const describeHardness = ({ findability, contrast }: Verdict): object | undefined =>
  findability && {
    holding: findability.holding.map((square) => written([square])),
    share: Number(findability.share.toFixed(3)),
    withinReach: findability.isWithinReach,
    praise: contrast?.praise ?? null,
  };

function asJson(game: GameRecord, findings: readonly Verdict[]): string {
  const moves = replay(game).map((turn, index) => {
    const { playedScore, bestScore, exact, line, follows } = findings[index];
    return {
      square: written([turn.square]),
      side: turn.side,
      value: playedScore,
      best: written([bestLineOf(findings[index])[0]]),
      bestValue: bestScore,
      exact,
      grade: gradeAt(turn, findings[index]),
      follows: written(follows),
      better: written(line),
      ...describeHardness(findings[index]),
      ...explain(turn, findings[index]),
    };
  });
  return JSON.stringify({ transcript: makeTranscript(game), strength: findings[0].strength, moves });
}

function asTable(game: GameRecord, findings: readonly Verdict[]): string {
  const rows = replay(game).map((turn, index) => {
    const finding = findings[index];
    const cost = discsLost(finding);
    const about = finding.exact ? '' : '~';
    const grade = gradeAt(turn, finding);
    const isShareTold = (grade && !isFaultless(grade)) || finding.contrast?.praise === 'hard';
    const cells = [
      String(index + 1).padStart(4),
      turn.side,
      written([turn.square]).padEnd(4),
      `${about}${Math.round(finding.playedScore)}`.padStart(5),
      String(cost).padStart(4),
      (grade ?? 'forced').padEnd(10),
      (cost > 0 ? written([finding.line[0]]) : '').padEnd(6),
      [explain(turn, finding).text, isShareTold ? sayShare(finding, false) : ''].join(' '),
    ];
    return cells.join('  ').trimEnd();
  });
  const { strength } = findings[0];
  const title = makeTranscript(game) + (strength === undefined ? '' : `\nGraded for strength ${strength}`);
  return [title, 'Move  Side   Plays Value  Cost  Grade       Better  Why', ...rows, ''].join('\n');
}

interface Options {
  readonly json?: true;
  readonly strength?: number;
  readonly threads: number;
}

async function run(file: string, { json, strength, threads }: Options): Promise<void> {
  const games: GameRecord[] = [];
  for (const record of parseRecords(await readInput(file), 'review')) {
    if (record.moves.length > 0) games.push(record);
    else {
      console.error('reversi review: a position with no moves has nothing to review');
      process.exitCode = 1;
    }
  }
  const total = games.reduce((sum, { moves }) => sum + moves.length, 0);
  let done = 0;
  for (let first = 0; first < games.length; first += GAMES_IN_A_BATCH) {
    const batch = games.slice(first, first + GAMES_IN_A_BATCH);
    const parts = batch.flatMap((game) =>
      reviewParts(replay(game)).map((part) => ({ game, moves: movesToReview(replay(game)).slice(...part) })),
    );
    const inputs = parts.map(({ moves }) => moves);
    const found = await inThreads(threads, 'review', inputs, (_, part) => {
      console.error(`${(done += inputs[part].length)}/${total} moves`);
    });
    for (const game of batch) {
      const findings = found.flatMap((part, index) => (parts[index].game === game ? part : [])).reverse();
      const verdicts = replay(game).map(({ before }, index) =>
        tellAtStrength({ ...findings[index], strength }, emptyCount(before)),
      );
      console.log((json ? asJson : asTable)(game, verdicts));
    }
  }
}

const DETAILS = `
FILE is anything that "reversi replay" reads. A value is the mover's final margin in discs, and ~ marks an estimate.
Progress goes to standard error, as do squares in the text that may or may not be moves.
The result is the same on any number of threads.`;

export const review = new Command('review')
  .description("Reviews each game in a file as the app does, and prints each move's cost, grade and explanation")
  .argument('<FILE>')
  .option('--json', 'Print one line of JSON for each game, with best play after the played and the best move')
  .option(
    '--strength <N>',
    'Grade for players of this strength, from 0 to 100, and not for tournament players',
    wholeNumber(0, MAX_STRENGTH),
  )
  .addOption(THREADS_OPTION)
  .addHelpText('after', DETAILS)
  .action(run);
