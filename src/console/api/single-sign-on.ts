import { ApiError, request } from './client.js';
import { MeDocument } from './generated/operations.js';
import { startSession } from './session.js';
import { SETTINGS } from './settings.js';

const PENDING = 'manifestry.sign-on';
const CALLBACK = '/signed-in';

interface Pending {
  verifier: string;
  state: string;
  returnTo: string;
  remember: boolean;
}

/** The authorization code flow with PKCE. It leaves the page. */
export async function beginSignIn(remember: boolean): Promise<void> {
  const { clientId, scope, issuer } = SETTINGS.signOn ?? {};
  if (!clientId || !scope || !issuer)
    throw new Error('The identity provider does not answer. Load the page again to retry.');
  if (!isSecureContext) throw new Error('Single sign-on needs the console to be served over HTTPS.');
  const oauth = await import('oauth4webapi');
  const pending: Pending = {
    verifier: oauth.generateRandomCodeVerifier(),
    state: oauth.generateRandomState(),
    returnTo: location.href,
    remember,
  };
  sessionStorage.setItem(PENDING, JSON.stringify(pending));
  const url = new URL(issuer.authorization_endpoint);
  const parameters = {
    client_id: clientId,
    redirect_uri: location.origin + CALLBACK,
    response_type: 'code',
    scope,
    state: pending.state,
    code_challenge: await oauth.calculatePKCECodeChallenge(pending.verifier),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  location.assign(url);
}

/** If the provider has just sent the browser back, signs in and returns to the page that was asked for. Gives what went wrong. */
export async function finishSignIn(): Promise<string | undefined> {
  if (location.pathname !== CALLBACK) return undefined;
  const answer = new URL(location.href);
  const pending = JSON.parse(sessionStorage.getItem(PENDING) ?? 'null') as Pending | null;
  sessionStorage.removeItem(PENDING);
  history.replaceState(null, '', pending?.returnTo ?? '/');
  if (!pending) return 'This sign-in did not begin in this tab. Try again.';
  try {
    startSession(await acceptedToken(await redeem(answer, pending)), pending.remember);
    return undefined;
  } catch (error) {
    const cause = answer.searchParams.get('error_description') ?? (error instanceof Error ? error.message : '');
    return `Single sign-on failed: ${cause}`;
  }
}

async function redeem(answer: URL, { state, verifier }: Pending): Promise<string[]> {
  const { clientId, issuer } = SETTINGS.signOn ?? {};
  if (!clientId || !issuer) throw new Error('The identity provider does not answer.');
  const oauth = await import('oauth4webapi');
  const client = { client_id: clientId };
  // The service takes an issuer without TLS only on loopback.
  const options = { [oauth.allowInsecureRequests]: issuer.issuer.startsWith('http:') };
  const parameters = oauth.validateAuthResponse(issuer, client, answer, state);
  const response = await oauth.authorizationCodeGrantRequest(
    issuer,
    client,
    oauth.None(),
    parameters,
    location.origin + CALLBACK,
    verifier,
    options,
  );
  const tokens = await oauth.processAuthorizationCodeResponse(issuer, client, response);
  return [tokens.access_token, ...(tokens.id_token ? [tokens.id_token] : [])];
}

/** Some providers put the audience and the groups in the access token, and others only in the ID token. */
async function acceptedToken(tokens: string[]): Promise<string> {
  let refusal: unknown;
  let withoutGrants: string | undefined;
  for (const token of tokens) {
    try {
      if ((await request(MeDocument, {}, { token })).me.grants.length > 0) return token;
      withoutGrants = token;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 401) throw error;
      refusal = error;
    }
  }
  if (withoutGrants === undefined) throw refusal;
  return withoutGrants;
}
