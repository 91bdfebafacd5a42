// In a thread of its own, so that its figure leaves out the time that the benchmark takes to write a request or read an answer.
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Client } from 'undici';

const client = new Client(workerData.url);
let slowest = 0;
parentPort.on('message', async () => {
  await asking;
  parentPort.postMessage(slowest);
  slowest = 0;
});

async function ask() {
  const began = performance.now();
  await (await client.request({ method: 'GET', path: '/healthz' })).body.dump();
  slowest = Math.max(slowest, performance.now() - began);
}

let asking;
for (const end = Date.now() + workerData.longestMs; Date.now() < end; await sleep(20)) await (asking = ask());
