import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { expect, test } from 'vitest';
import { messageClassesOf } from '../../src/api/message-classes.js';

/** Sends one request through an app, and gives its answer and whether Express changed each message's prototype. */
async function exchange(optionsOf: typeof messageClassesOf) {
  const app = express().post('/things/:name', ({ params, query, path }, response) => {
    response.status(201).json({ params, query, path });
  });
  let changed: boolean[] = [];
  const server = createServer(optionsOf(app), (...messages) => {
    const before = messages.map(Object.getPrototypeOf);
    app(...messages);
    changed = messages.map((message, index) => Object.getPrototypeOf(message) !== before[index]);
  });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const reply = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/things/a?b=c`, {
      method: 'POST',
    });
    return { answer: [reply.status, await reply.text()], changed };
  } finally {
    server.close();
  }
}

test('Express has no prototype to change, and answers as it otherwise would', async () => {
  const [plain, own] = [await exchange(() => ({})), await exchange(messageClassesOf)];
  expect([plain.changed, own.changed]).toEqual([
    [true, true],
    [false, false],
  ]);
  expect(own.answer).toEqual(plain.answer);
});
