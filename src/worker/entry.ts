import { installWeights } from '../engine/evaluation/evaluate.ts';
import { parseWeightsFile } from '../engine/evaluation/weights.ts';
import { Desk } from './desk.ts';
import type { Request } from './protocol.ts';

/** Set by the build. */
declare const WEIGHTS_FILE: string;
const DOWNLOAD_LIMIT_MS = 60_000;

async function loadWeights(): Promise<void> {
  const response = await fetch(WEIGHTS_FILE, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  let bytes = new Uint8Array(await response.arrayBuffer());
  // A host may already have inflated the file on its way.
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  }
  installWeights(parseWeightsFile(bytes));
}

const loaded = loadWeights();
// The failure is reported when a question needs the weights; the first levels play without them.
loaded.catch(() => {});

// A message to ourselves queues behind the page's messages, without the delay of a timer.
const { port1, port2 } = new MessageChannel();
const desk = new Desk({
  send: (reply) => postMessage(reply),
  breathe: () =>
    new Promise((resolve) => {
      port1.onmessage = () => resolve();
      port2.postMessage(0);
    }),
  now: () => performance.now(),
  weights: () => loaded,
});

onmessage = ({ data }: MessageEvent<Request>) => desk.receive(data);
