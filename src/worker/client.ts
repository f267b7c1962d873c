import type { Square } from '../rules/square.ts';
import {
  HEARTBEAT_MS,
  SearchError,
  type Answer,
  type Failure,
  type Finding,
  type MoveQuestion,
  type Prediction,
  type PredictQuestion,
  type Progress,
  type Question,
  type Reply,
  type Report,
  type ReviewQuestion,
  type StudyQuestion,
} from './protocol.ts';
import { Watchdog } from './watchdog.ts';

/** A worker that owes an answer and stays silent this long has hung. */
const SILENCE_LIMIT_MS = 8 * HEARTBEAT_MS;

interface Pending {
  readonly question: Question;
  onProgress?(progress: Progress): void;
  hasRestarted: boolean;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

function causeOf({ error, message, filename, lineno, colno }: ErrorEvent, url: string): unknown {
  // A script that did not load gives a bare event.
  return error ?? (message ? `${message}\n    at ${filename}:${lineno}:${colno}` : `${url} could not be loaded`);
}

/** The page's side of one worker. A question survives one restart of it. */
export class WorkerSearcher {
  private worker?: Worker;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private readonly watchdog = new Watchdog(SILENCE_LIMIT_MS, () =>
    this.restart(`It was silent for ${SILENCE_LIMIT_MS / 1000} s`),
  );
  /** The pending questions that wait for a download. */
  private downloading: readonly number[] = [];

  constructor(
    private readonly url: string,
    private readonly onGivingUp: () => void,
    /** Called when `isDownloading` changes. */
    private readonly onChange: () => void = () => {},
    private readonly name = '',
  ) {}

  get isDownloading(): boolean {
    return this.downloading.length > 0;
  }

  move(question: MoveQuestion, signal: AbortSignal): Promise<Square> {
    return this.ask({ kind: 'move', ...question }, signal) as Promise<Square>;
  }

  study(question: StudyQuestion, signal: AbortSignal, onProgress?: (report: Report) => void): Promise<Report> {
    return this.ask({ kind: 'study', ...question }, signal, onProgress) as Promise<Report>;
  }

  review(
    question: ReviewQuestion,
    signal: AbortSignal,
    onProgress: (found: readonly Finding[]) => void,
  ): Promise<readonly Finding[]> {
    return this.ask({ kind: 'review', ...question }, signal, onProgress) as Promise<readonly Finding[]>;
  }

  predict(question: PredictQuestion, signal: AbortSignal): Promise<readonly Prediction[]> {
    return this.ask({ kind: 'predict', ...question }, signal) as Promise<readonly Prediction[]>;
  }

  /** Frees the worker's memory. A new one starts as soon as there is a question for it. */
  end(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Starts the worker ahead of the first question. */
  warmUp(): void {
    if (this.worker) return;
    try {
      const worker = (this.worker = new Worker(this.url, { name: this.name }));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.worker) this.restart(causeOf(event, this.url));
      };
    } catch (error) {
      this.restart(error);
    }
  }

  private ask(question: Question, signal: AbortSignal, onProgress?: Pending['onProgress']): Promise<Answer> {
    const id = ++this.lastId;
    const withdraw = (): void => {
      this.worker?.postMessage({ kind: 'withdraw', id });
      this.take(id)?.reject(signal.reason);
    };
    return new Promise<Answer>((resolve, reject) => {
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
    this.setDownloading(this.downloading);
    return pending;
  }

  private watch(): void {
    if (this.pending.size > 0) this.watchdog.restart();
    else this.watchdog.stop();
  }

  private setDownloading(ids: readonly number[]): void {
    const wasDownloading = this.isDownloading;
    this.downloading = ids.filter((id) => this.pending.has(id));
    if (this.isDownloading !== wasDownloading) this.onChange();
  }

  private hear(reply: Reply): void {
    this.watch();
    switch (reply.kind) {
      case 'progress':
        return this.pending.get(reply.id)?.onProgress?.(reply.report);
      case 'answer':
        return this.take(reply.id)?.resolve(reply.answer);
      case 'downloading':
        return this.setDownloading(reply.ids);
      case 'weights-failed':
        console.error('The weights could not be loaded:', reply.error);
        for (const id of reply.ids) this.giveUp(id, 'weights');
        return;
      case 'crashed':
        return this.restart(reply.error);
    }
  }

  private giveUp(id: number, failure: Failure): void {
    const pending = this.take(id);
    if (!pending) return;
    pending.reject(new SearchError(failure));
    this.onGivingUp();
  }

  private restart(cause: unknown): void {
    console.error('The search worker failed:', cause);
    this.end();
    for (const [id, pending] of this.pending) {
      if (pending.hasRestarted) this.giveUp(id, 'worker');
      else {
        pending.hasRestarted = true;
        this.send(id, pending.question);
      }
    }
    this.setDownloading([]);
  }
}
