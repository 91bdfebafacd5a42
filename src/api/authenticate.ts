import type { Caller } from '../access/caller.js';
import type { Tokens } from '../access/tokens.js';
import { Refusal } from '../refusal.js';

export async function authenticate(tokens: Tokens, authorization: string | undefined): Promise<Caller> {
  const token = /^Bearer +(\S+) *$/i.exec(authorization ?? '')?.[1];
  if (token === undefined)
    throw new Refusal('unauthenticated', 'missing-token', 'Send a token: "Authorization: Bearer <token>".');
  return tokens.authenticate(token);
}
