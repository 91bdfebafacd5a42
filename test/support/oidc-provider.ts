import { once } from 'node:events';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { freePort } from './processes.js';

export const AUDIENCE = 'https://manifestry.example.com';

/** A real OpenID provider on loopback. Its one client gets JWT access tokens with whatever claims a test asks for. */
export async function startOidcProvider(port?: number) {
  port ??= await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  let next = { claims: {}, seconds: 600 };

  const provider = new Provider(issuer, {
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: ['for tests'] },
    clients: [
      {
        client_id: 'portal',
        client_secret: 'secret',
        grant_types: ['client_credentials'],
        redirect_uris: [],
        response_types: [],
      },
    ],
    ttl: { ClientCredentials: 600 },
    formats: {
      customizers: {
        jwt: (_context, _token, jwt) => (
          Object.assign(jwt.payload, { exp: Math.floor(Date.now() / 1000) + next.seconds }, next.claims),
          jwt
        ),
      },
    },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo: (_context, audience) => ({ scope: '', audience, accessTokenFormat: 'jwt' }),
      },
    },
  });
  const server = provider.listen(port, '127.0.0.1');
  await once(server, 'listening');

  return {
    issuer,
    port,
    async token(claims: object, { audience = AUDIENCE, seconds = 600 } = {}) {
      next = { claims, seconds };
      const answer = await fetch(`${issuer}/token`, {
        method: 'POST',
        headers: { authorization: `Basic ${btoa('portal:secret')}`, connection: 'close' },
        body: new URLSearchParams({ grant_type: 'client_credentials', resource: audience }),
      });
      return ((await answer.json()) as { access_token: string }).access_token;
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
