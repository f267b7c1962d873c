import { legalMoves } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { WorkerSearcher } from './client.ts';
import {
  SearchError,
  type Finding,
  type MoveQuestion,
  type Prediction,
  type PredictQuestion,
  type Purpose,
  type Report,
  type ReviewQuestion,
  type Searcher,
  type StudyQuestion,
} from './protocol.ts';

/** With Ben's own worker, these stay within 128 MB. */
const MOST_HELPERS = 3;
/** Long enough for the next step on the analysis board to find the helpers still there. */
export const IDLE_MS = 5000;
/** The analysis board's searches of its own position. */
const SHARED_OUT: readonly Purpose[] = ['analysis', 'deeper', 'exact'];

/** One report on all the moves, from reports of the same stage on shares of them. */
function merged(shares: readonly Report[]): Report {
  const moves = shares.flatMap((share) => share.moves).sort((a, b) => b.score - a.score);
  const best = shares.find((share) => share.moves[0] === moves[0])!;
  return { ...best, moves, nodes: shares.reduce((sum, { nodes }) => sum + nodes, 0) };
}

/**
 * Ben has a worker of his own, for his moves and for short questions. Reviews and analysis go to helpers, one for each
 * core, which start when there is work for them and are ended soon after it.
 */
export class SearchPool implements Searcher {
  private readonly ben: WorkerSearcher;
  private readonly helpers: readonly WorkerSearcher[];
  private readonly free: WorkerSearcher[];
  private readonly waiting: ((helper: WorkerSearcher) => void)[] = [];
  private idle?: ReturnType<typeof setTimeout>;

  /** The script's name holds a hash of the search, and of the names of the data files. */
  constructor(
    readonly engine: string,
    cores: number,
    onGivingUp: () => void,
    onChange: () => void,
  ) {
    const make = (name: string): WorkerSearcher => new WorkerSearcher(engine, onGivingUp, onChange, name);
    this.ben = make('ben');
    this.helpers = Array.from({ length: Math.min(cores || 1, MOST_HELPERS) }, () => make('helper'));
    this.free = [...this.helpers];
  }

  get isDownloading(): boolean {
    return [this.ben, ...this.helpers].some((worker) => worker.isDownloading);
  }

  warmUp(): void {
    this.ben.warmUp();
  }

  move(question: MoveQuestion, signal: AbortSignal): Promise<Square> {
    return this.ben.move(question, signal);
  }

  predict(question: PredictQuestion, signal: AbortSignal): Promise<readonly Prediction[]> {
    return this.ben.predict(question, signal);
  }

  review(
    question: ReviewQuestion,
    signal: AbortSignal,
    onProgress: (found: readonly Finding[]) => void,
  ): Promise<readonly Finding[]> {
    const ask = (worker: WorkerSearcher): Promise<readonly Finding[]> => worker.review(question, signal, onProgress);
    return this.withHelper(ask).catch(this.turnToBen(ask));
  }

  study(question: StudyQuestion, signal: AbortSignal, onProgress?: (report: Report) => void): Promise<Report> {
    const ask = (worker: WorkerSearcher): Promise<Report> => worker.study(question, signal, onProgress);
    return SHARED_OUT.includes(question.purpose)
      ? this.shareOut(question, signal, onProgress).catch(this.turnToBen(ask))
      : ask(this.ben);
  }

  /** A helper may be unable to start, as with no network before the app is cached, while Ben's worker is running. */
  private turnToBen<Answer>(ask: (worker: WorkerSearcher) => Promise<Answer>): (error: unknown) => Promise<Answer> {
    return (error) => (error instanceof SearchError ? ask(this.ben) : Promise.reject(error));
  }

  /** Each helper values its share of the moves. A stage is reported once all have finished it. */
  private shareOut(
    question: StudyQuestion,
    signal: AbortSignal,
    onProgress?: (report: Report) => void,
  ): Promise<Report> {
    const moves = legalMoves(question.position);
    const all = new AbortController();
    const stages = this.helpers.slice(0, moves.length).map((): Report[] => []);
    const withdraw = (): void => all.abort(signal.reason);
    let lastStage = Infinity;
    return new Promise<Report>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', withdraw);
      const hear = (share: number, report: Report): void => {
        stages[share][report.stage] = report;
        const reports = stages.map((known) => known[report.stage]);
        if (reports.every(Boolean)) (report.stage === lastStage ? resolve : onProgress)?.(merged(reports));
      };
      stages.forEach((_, share) => {
        const only = moves.filter((_, index) => index % stages.length === share);
        this.withHelper((helper) =>
          helper.study({ ...question, only }, all.signal, (report) => hear(share, report)),
        ).then((report) => {
          // No stage after this share's last can ever be shown.
          lastStage = Math.min(lastStage, report.stage);
          hear(share, report);
        }, reject);
      });
    }).finally(() => {
      signal.removeEventListener('abort', withdraw);
      all.abort();
    });
  }

  /** In the order of asking. A withdrawn question waits its turn too, and then fails at once. */
  private async withHelper<Answer>(ask: (helper: WorkerSearcher) => Promise<Answer>): Promise<Answer> {
    clearTimeout(this.idle);
    const helper = this.free.pop() ?? (await new Promise<WorkerSearcher>((resolve) => this.waiting.push(resolve)));
    try {
      return await ask(helper);
    } finally {
      const next = this.waiting.shift();
      if (next) next(helper);
      else this.free.push(helper);
      if (this.free.length === this.helpers.length)
        this.idle = setTimeout(() => this.helpers.forEach((one) => one.end()), IDLE_MS);
    }
  }
}
