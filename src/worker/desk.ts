import { chooseMove, needsWeights } from '../engine/ben.ts';
import { MOVE_TIME_CAP_MS, STUDIES, styleOf } from '../engine/levels.ts';
import { deepen } from '../engine/search/deepen.ts';
import type { Square } from '../rules/square.ts';
import { HEARTBEAT_MS, type Question, type Reply, type Report, type Request } from './protocol.ts';

export interface Surroundings {
  send(reply: Reply): void;
  /** Lets waiting messages in. */
  breathe(): Promise<void>;
  now(): number;
  /** Resolves once the weights are installed, and rejects if they cannot be. */
  weights(): Promise<void>;
}

interface Job {
  readonly steps: Generator<Report | undefined, Square | Report, undefined>;
  readonly timeCapMs: number;
  readonly needsWeights: boolean;
  /** The answer if time runs out. */
  settleFor(report: Report): Square | Report;
}

function jobFor(question: Question): Job {
  if (question.kind === 'study') {
    const { plan, timeCapMs } = STUDIES[question.purpose];
    const steps = deepen(question.position, { ...plan, include: question.include });
    return { steps, timeCapMs, needsWeights: true, settleFor: (report) => report };
  }
  const style = styleOf(question.level, question.strength);
  return {
    steps: chooseMove(question.position, style, question.seed),
    timeCapMs: MOVE_TIME_CAP_MS,
    needsWeights: needsWeights(style),
    settleFor: ({ moves }) => moves[0].square,
  };
}

/** Answers questions one at a time, in order, and drops any that is withdrawn. */
export class Desk {
  private readonly waiting = new Map<number, Question>();
  private isBusy = false;

  constructor(private readonly around: Surroundings) {}

  receive(request: Request): void {
    if (request.kind === 'withdraw') this.waiting.delete(request.id);
    else this.waiting.set(request.id, request);
    if (!this.isBusy) void this.work();
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    const heartbeat = setInterval(() => this.around.send({ kind: 'alive' }), HEARTBEAT_MS);
    try {
      // A map's iterator also visits what is added meanwhile.
      for (const [id, question] of this.waiting) {
        await this.answer(id, jobFor(question));
        this.waiting.delete(id);
      }
    } catch {
      this.around.send({ kind: 'failed', cause: 'worker' });
    } finally {
      clearInterval(heartbeat);
      this.isBusy = false;
    }
  }

  private async answer(id: number, job: Job): Promise<void> {
    const { send, breathe, now, weights } = this.around;
    try {
      if (job.needsWeights) await weights();
    } catch {
      return send({ kind: 'failed', cause: 'weights' });
    }
    const deadline = now() + job.timeCapMs;
    let sent: Report | undefined;
    while (this.waiting.has(id)) {
      const step = job.steps.next();
      if (step.done) return send({ kind: 'answer', id, answer: step.value });
      const report = step.value;
      if (report && now() >= deadline) return send({ kind: 'answer', id, answer: job.settleFor(report) });
      if (report && report !== sent) send({ kind: 'progress', id, report: (sent = report) });
      await breathe();
    }
  }
}
