// A port from `listen(0)` is one that the system also gives to outgoing connections, so it can be taken before a child
// process binds it. These lie below that range, in a block that this process holds by listening on its first port.
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

const [FIRST_PORT, LAST_PORT, BLOCK_SIZE] = [20_000, 32_767, 250];

async function listenOn(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

async function holdBlock() {
  for (let start = FIRST_PORT; start + BLOCK_SIZE <= LAST_PORT; start += BLOCK_SIZE)
    if (await listenOn(start)) return start;
  throw new Error(`Every block of ports from ${FIRST_PORT} to ${LAST_PORT} is held.`);
}

let block: Promise<number> | undefined;
let handedOut = 0;

/** A port that nothing listens on, and that no other test gets meanwhile. */
export async function freePort() {
  const start = await (block ??= holdBlock());
  for (let tries = 1; tries < BLOCK_SIZE; tries++) {
    const port = start + 1 + (handedOut++ % (BLOCK_SIZE - 1));
    const server = await listenOn(port);
    if (!server) continue;
    await once(server.close(), 'close');
    return port;
  }
  throw new Error(`No port is free in the ${BLOCK_SIZE} from ${start}.`);
}
