import { once } from 'node:events';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { freePort } from './free-port.js';

export const AUDIENCE = 'https://manifestry.example.com';

export const PERSON = { sub: 'person-1', email: 'developer@example.com', groups: ['developers'] };

export const CLIENT_SECRET = 'the secret: of+the/console';

interface Options {
  algorithm?: 'RS256' | 'PS256' | 'ES256' | 'EdDSA';
  /** How the client "console" must show `CLIENT_SECRET`. */
  authentication?: 'none' | 'client_secret_basic' | 'client_secret_post';
  /** More redirect URIs of that client. */
  redirects?: string[];
}

/**
 * A real OpenID provider on loopback. The client "portal" gets JWT access tokens with whatever claims a test asks for.
 * The client "console" signs `PERSON` in without asking, and gets the groups only in its ID token. Each of its refresh
 * tokens works once.
 */
export async function startOidcProvider(port?: number, consoleUrl = 'http://127.0.0.1', options: Options = {}) {
  const { algorithm = 'RS256', authentication = 'none', redirects = [] } = options;
  port ??= await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const { privateKey } = await generateKeyPair(algorithm, { extractable: true });
  let next = { claims: {}, seconds: 600 };
  /** What a test may change, and what the provider has done. */
  const state = { person: PERSON as object, idTokenSeconds: 600, isDown: false, renewals: 0, revocations: 0 };

  const provider = new Provider(issuer, {
    jwks: { keys: [await exportJWK(privateKey)] },
    clientDefaults: { id_token_signed_response_alg: algorithm },
    clientAuthMethods: [authentication === 'client_secret_post' ? authentication : 'client_secret_basic', 'none'],
    rotateRefreshToken: true,
    cookies: { keys: ['for tests'] },
    clients: [
      {
        client_id: 'portal',
        client_secret: 'secret',
        ...(authentication === 'client_secret_post' && { token_endpoint_auth_method: authentication }),
        grant_types: ['client_credentials'],
        redirect_uris: [],
        response_types: [],
      },
      {
        client_id: 'console',
        token_endpoint_auth_method: authentication,
        ...(authentication !== 'none' && { client_secret: CLIENT_SECRET }),
        grant_types: ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'],
        redirect_uris: [`${consoleUrl}/signed-in`, ...redirects],
      },
    ],
    clientBasedCORS: () => true,
    claims: { openid: ['sub'], email: ['email'], profile: ['groups', 'hasgroups'] },
    conformIdTokenClaims: false,
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ ...state.person, sub: accountId }) }),
    ttl: {
      ClientCredentials: 600,
      AccessToken: 600,
      IdToken: () => state.idTokenSeconds,
      RefreshToken: 600,
      DeviceCode: 600,
      Grant: 600,
      Interaction: 600,
      Session: 600,
    },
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
      deviceFlow: { enabled: true },
      revocation: { enabled: true },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo: (_context, audience) => ({
          scope: '',
          audience,
          accessTokenFormat: 'jwt',
          jwt: { sign: { alg: algorithm } },
        }),
      },
    },
  });
  const scope = 'openid profile email offline_access';
  function newGrant() {
    const grant = new provider.Grant({ accountId: PERSON.sub, clientId: 'console' });
    grant.addOIDCScope(scope);
    return grant.save();
  }
  provider.on('grant.success', ({ oidc }) => (state.renewals += Number(oidc.params?.grant_type === 'refresh_token')));
  provider.on('grant.revoked', () => state.revocations++);
  provider.use(async (context, next) => {
    if (state.isDown) return void (context.status = 503);
    // It has no setting for the pause between two polls, which is 5 s.
    if (context.path === '/device/auth')
      return next().then(() => Object.assign(context.body as object, { interval: 0.1 }));
    if (!context.path.startsWith('/interaction/')) return next();
    const result = { login: { accountId: PERSON.sub }, consent: { grantId: await newGrant() } };
    context.redirect(await provider.interactionResult(context.req, context.res, result));
  });
  const server = provider.listen(port, '127.0.0.1');
  await once(server, 'listening');

  return {
    issuer,
    port,
    state,
    /** As the person does in a browser. */
    async confirmDevice(userCode: string) {
      const code = (await provider.DeviceCode.findByUserCode(userCode.replace('-', '')))!;
      await Object.assign(code, { accountId: PERSON.sub, grantId: await newGrant(), scope }).save();
    },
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
