import { useState, type ReactNode } from 'react';
import { request } from '../api/client.js';
import { MeDocument } from '../api/generated/operations.js';
import { startSession, whySessionEnded } from '../api/session.js';
import { SETTINGS } from '../api/settings.js';
import { beginSignIn } from '../api/single-sign-on.js';
import logo from '../logo.svg';
import { Check, Form, TextInput } from '../ui/inputs.js';
import { Notice } from '../ui/states.js';

export function SignIn({ error: earlier }: { error?: string }): ReactNode {
  const [token, setToken] = useState('');
  const [remember, setRemember] = useState(false);
  const [error, setError] = useState(whySessionEnded() ?? earlier);
  const attempt = (work: Promise<void>): void => void work.catch((failure: Error) => setError(failure.message));

  async function withToken(): Promise<void> {
    const trimmed = token.trim();
    if (!/^[!-~]+$/.test(trimmed)) throw new Error('A token is one word of ASCII characters.');
    await request(MeDocument, {}, { token: trimmed });
    startSession(trimmed, remember);
  }

  return (
    <main className="sign-in">
      <title>Sign in · Manifestry</title>
      <Form className="card stack" onSubmit={() => attempt(withToken())}>
        <h1 className="brand">
          <img src={logo} alt="" /> Manifestry
        </h1>
        <p className="muted">Render, validate, diff and sync Kubernetes manifests.</p>
        {error && <Notice tone="bad">{error}</Notice>}
        {SETTINGS.signOn && (
          <button type="button" className="primary" onClick={() => attempt(beginSignIn(remember))}>
            Sign in with single sign-on
          </button>
        )}
        <TextInput
          label="Token"
          type="password"
          value={token}
          onChange={setToken}
          required
          autoFocus
          hint="The service printed an admin token at its first start."
        />
        <Check label="Stay signed in on this device" checked={remember} onChange={setRemember} />
        <button className={SETTINGS.signOn ? '' : 'primary'}>Sign in</button>
      </Form>
    </main>
  );
}
