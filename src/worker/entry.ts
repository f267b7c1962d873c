import { installBook } from '../engine/book/book.ts';
import { installWeights } from '../engine/evaluation/evaluate.ts';
import { parseWeightsFile } from '../engine/evaluation/weights.ts';
import { parsePeopleFile } from '../engine/people/file.ts';
import { installPeople } from '../engine/people/predict.ts';
import { describeError } from './describe-error.ts';
import { download } from './download.ts';
import type { Reply, Request } from './protocol.ts';
import { SearchQueue } from './search-queue.ts';

/** Set by the build. */
declare const WEIGHTS_FILE: string;
declare const BOOK_FILE: string;
declare const PEOPLE_FILE: string;

const send = (reply: Reply): void => postMessage(reply);

// The page's own error event would carry no stack, and it has none for a rejection.
addEventListener('error', (event) => {
  event.preventDefault();
  send({ kind: 'crashed', error: describeError(event.error ?? event.message) });
});
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  send({ kind: 'crashed', error: describeError(event.reason) });
});

/** A host may already have inflated the file on its way. */
async function inflated(file: Blob): Promise<Uint8Array> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return new Uint8Array(await new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer());
}

let isFirstTry = true;

async function loadWeights(onDownloading: (isDownloading: boolean) => void): Promise<void> {
  // The browser may have cached the bad copy that made an earlier try fail.
  const cache = isFirstTry ? 'default' : 'reload';
  isFirstTry = false;
  const load = async (file: string): Promise<Uint8Array> => inflated(await download(file, cache, onDownloading));
  installWeights(parseWeightsFile(await load(WEIGHTS_FILE)));
  installBook(await load(BOOK_FILE));
  installPeople(parsePeopleFile(await load(PEOPLE_FILE)));
}

// A message to ourselves queues behind the page's messages, without the delay of a timer.
const { port1, port2 } = new MessageChannel();
const queue = new SearchQueue({
  send,
  yieldToMessages: () =>
    new Promise((resolve) => {
      port1.onmessage = () => resolve();
      port2.postMessage(0);
    }),
  now: () => performance.now(),
  loadWeights,
});
void queue.loadWeights();

onmessage = ({ data }: MessageEvent<Request>) => queue.receive(data);
