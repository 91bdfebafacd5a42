import { once } from 'node:events';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { freePort } from './processes.js';

export const AUDIENCE = 'https://manifestry.example.com';

export const PERSON = { sub: 'person-1', email: 'developer@example.com', groups: ['developers'] };

/**
 * A real OpenID provider on loopback. The client "portal" gets JWT access tokens with whatever claims a test asks for.
 * The public client "console" signs `PERSON` in without asking, and gets the groups only in its ID token.
 */
export async function startOidcProvider(port?: number, consoleUrl = 'http://127.0.0.1') {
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
      { client_id: 'console', token_endpoint_auth_method: 'none', redirect_uris: [`${consoleUrl}/signed-in`] },
    ],
    clientBasedCORS: () => true,
    claims: { openid: ['sub'], email: ['email'], profile: ['groups'] },
    conformIdTokenClaims: false,
    findAccount: (_context, accountId) => ({ accountId, claims: () => PERSON }),
    ttl: { ClientCredentials: 600, AccessToken: 600, IdToken: 600, Grant: 600, Interaction: 600, Session: 600 },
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
  provider.use(async (context, next) => {
    if (!context.path.startsWith('/interaction/')) return next();
    const grant = new provider.Grant({ accountId: PERSON.sub, clientId: 'console' });
    grant.addOIDCScope('openid profile email');
    const result = { login: { accountId: PERSON.sub }, consent: { grantId: await grant.save() } };
    context.redirect(await provider.interactionResult(context.req, context.res, result));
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
