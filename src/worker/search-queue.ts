import { chooseMove, needsWeights } from '../engine/ben.ts';
import { MOVE_TIME_CAP_MS, STUDIES, styleOf } from '../engine/levels.ts';
import { predict } from '../engine/people/predict.ts';
import type { Thinking } from '../engine/search/deepen.ts';
import { withLines, reviewMoves, study } from '../engine/study.ts';
import { timeForMove } from '../engine/time.ts';
import { emptyCount } from '../rules/position.ts';
import { describeError } from './describe-error.ts';
import {
  HEARTBEAT_MS,
  type Answer,
  type Progress,
  type Question,
  type Reply,
  type Report,
  type Request,
} from './protocol.ts';

/** A slice of a search takes about 20 ms. One that takes longer than this has slept, and is charged no more. */
const LONGEST_SLICE_MS = 1000;

export interface WorkerHost {
  send(reply: Reply): void;
  /** Lets waiting messages in. */
  yieldToMessages(): Promise<void>;
  now(): number;
  /** One try to install the weights. It tells when they start and stop coming over the network. */
  loadWeights(onDownloading: (isDownloading: boolean) => void): Promise<void>;
}

interface Job {
  readonly steps: Generator<Progress | undefined, Answer, undefined>;
  readonly timeCapMs: number;
  readonly needsWeights: boolean;
  /** The answer if time runs out. */
  settleFor(progress: Progress): Answer;
}

function jobFor(question: Question, now: () => number): Job {
  if (question.kind === 'review') {
    return { steps: reviewMoves(question.moves), timeCapMs: Infinity, needsWeights: true, settleFor: (found) => found };
  }
  if (question.kind === 'predict') {
    const steps = predict(question.choices, question.strengths);
    return { steps, timeCapMs: Infinity, needsWeights: true, settleFor: (found) => found };
  }
  if (question.kind === 'study') {
    const { position, purpose, only } = question;
    const { plan, timeCapMs } = STUDIES[purpose];
    const settleFor = (report: Report): Report => (purpose === 'hint' ? withLines(position, report) : report);
    const steps = function* (): Thinking {
      return settleFor(yield* study(position, { ...plan, only }));
    };
    return { steps: steps(), timeCapMs, needsWeights: true, settleFor };
  }
  const style = styleOf(question.level, question.strength);
  const { position, leftMs } = question;
  const asked = now();
  const limit =
    leftMs === undefined
      ? undefined
      : { ms: timeForMove(emptyCount(position), leftMs), elapsedMs: () => now() - asked };
  return {
    steps: chooseMove(question, style, question.seed, limit),
    timeCapMs: MOVE_TIME_CAP_MS,
    needsWeights: needsWeights(style),
    settleFor: ({ moves }: Report) => moves[0].square,
  };
}

/** Answers questions one at a time, in order. It passes over those that lack the weights, and drops any withdrawn. */
export class SearchQueue {
  private readonly jobs = new Map<number, Job>();
  private weights: 'missing' | 'loading' | 'downloading' | 'installed' = 'missing';
  private isSearching = false;
  private heartbeat?: ReturnType<typeof setInterval>;

  constructor(private readonly host: WorkerHost) {}

  receive(request: Request): void {
    if (request.kind === 'withdraw') return this.drop(request.id);
    const job = jobFor(request, this.host.now);
    this.jobs.set(request.id, job);
    this.heartbeat ??= setInterval(() => this.host.send({ kind: 'alive' }), HEARTBEAT_MS);
    if (job.needsWeights && this.weights === 'downloading') this.reportDownload();
    if (job.needsWeights) void this.loadWeights();
    void this.work();
  }

  /** Starts to load the weights, unless they are here or on their way. */
  async loadWeights(): Promise<void> {
    if (this.weights !== 'missing') return;
    this.weights = 'loading';
    try {
      await this.host.loadWeights((isDownloading) => {
        this.weights = isDownloading ? 'downloading' : 'loading';
        this.reportDownload();
      });
      this.weights = 'installed';
      void this.work();
    } catch (error) {
      this.weights = 'missing';
      const ids = this.idsNeedingWeights();
      for (const id of ids) this.drop(id);
      this.host.send({ kind: 'weights-failed', ids, error: describeError(error) });
    }
  }

  private idsNeedingWeights(): number[] {
    return [...this.jobs].filter(([, job]) => job.needsWeights).map(([id]) => id);
  }

  private reportDownload(): void {
    this.host.send({ kind: 'downloading', ids: this.weights === 'downloading' ? this.idsNeedingWeights() : [] });
  }

  private drop(id: number): void {
    this.jobs.delete(id);
    if (this.jobs.size > 0) return;
    clearInterval(this.heartbeat);
    this.heartbeat = undefined;
  }

  private nextReady(): [number, Job] | undefined {
    return [...this.jobs].find(([, job]) => !job.needsWeights || this.weights === 'installed');
  }

  private async work(): Promise<void> {
    if (this.isSearching) return;
    this.isSearching = true;
    try {
      for (let next = this.nextReady(); next; next = this.nextReady()) {
        const [id, job] = next;
        await this.answer(id, job);
        this.drop(id);
      }
    } catch (error) {
      // The page asks its questions again, of a new worker.
      for (const id of this.jobs.keys()) this.drop(id);
      this.host.send({ kind: 'crashed', error: describeError(error) });
    } finally {
      this.isSearching = false;
    }
  }

  private async answer(id: number, job: Job): Promise<void> {
    const { send, yieldToMessages, now } = this.host;
    let sliceStart = now();
    let spentMs = 0;
    let sent: Progress | undefined;
    while (this.jobs.has(id)) {
      const step = job.steps.next();
      if (step.done) return send({ kind: 'answer', id, answer: step.value });
      const sliceEnd = now();
      spentMs += Math.min(sliceEnd - sliceStart, LONGEST_SLICE_MS);
      sliceStart = sliceEnd;
      const report = step.value;
      if (report && spentMs >= job.timeCapMs) return send({ kind: 'answer', id, answer: job.settleFor(report) });
      if (report && report !== sent) send({ kind: 'progress', id, report: (sent = report) });
      await yieldToMessages();
    }
  }
}
