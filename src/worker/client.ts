import type { Square } from '../rules/square.ts';
import {
  HEARTBEAT_MS,
  SearchError,
  type Failure,
  type MoveQuestion,
  type Question,
  type Reply,
  type Report,
  type Searcher,
  type StudyQuestion,
} from './protocol.ts';

/** A worker that owes an answer and stays silent this long has hung. */
const SILENCE_LIMIT_MS = 8 * HEARTBEAT_MS;

interface Pending {
  readonly question: Question;
  readonly onProgress?: (report: Report) => void;
  hasRestarted: boolean;
  resolve(answer: Square | Report): void;
  reject(error: unknown): void;
}

/** The page's side of the worker. A question survives one restart of it. */
export class WorkerSearcher implements Searcher {
  private worker?: Worker;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private watchdog?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly url: string,
    private readonly onGivingUp: () => void,
  ) {}

  move(question: MoveQuestion, signal: AbortSignal): Promise<Square> {
    return this.ask({ kind: 'move', ...question }, signal) as Promise<Square>;
  }

  study(question: StudyQuestion, signal: AbortSignal, onProgress?: (report: Report) => void): Promise<Report> {
    return this.ask({ kind: 'study', ...question }, signal, onProgress) as Promise<Report>;
  }

  /** Starts the worker ahead of the first question. */
  warmUp(): void {
    if (this.worker) return;
    try {
      const worker = (this.worker = new Worker(this.url));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.worker) this.fail('worker');
      };
    } catch {
      this.fail('worker');
    }
  }

  private ask(question: Question, signal: AbortSignal, onProgress?: Pending['onProgress']): Promise<Square | Report> {
    const id = ++this.lastId;
    const withdraw = (): void => {
      this.worker?.postMessage({ kind: 'withdraw', id });
      this.take(id)?.reject(signal.reason);
    };
    return new Promise<Square | Report>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', withdraw);
      this.pending.set(id, { question, onProgress, hasRestarted: false, resolve, reject });
      this.send(id, question);
    }).finally(() => signal.removeEventListener('abort', withdraw));
  }

  private send(id: number, question: Question): void {
    this.warmUp();
    this.worker?.postMessage({ id, ...question });
    this.watch();
  }

  private take(id: number): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    this.watch();
    return pending;
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.pending.size > 0) this.watchdog = setTimeout(() => this.fail('worker'), SILENCE_LIMIT_MS);
  }

  private hear(reply: Reply): void {
    this.watch();
    if (reply.kind === 'failed') this.fail(reply.cause);
    else if (reply.kind === 'progress') this.pending.get(reply.id)?.onProgress?.(reply.report);
    else if (reply.kind === 'answer') this.take(reply.id)?.resolve(reply.answer);
  }

  private fail(cause: Failure): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const [id, pending] of this.pending) {
      if (pending.hasRestarted) {
        this.take(id)?.reject(new SearchError(cause));
        this.onGivingUp();
      } else {
        pending.hasRestarted = true;
        this.send(id, pending.question);
      }
    }
  }
}
