import type { ReactNode } from 'react';
import { CopyButton } from './inputs.js';
import { Notice } from './states.js';

/** A new token or signing secret, of which the service keeps no readable copy for anyone. */
export function SecretOnce({ noun, secret, onDone }: { noun: string; secret: string; onDone: () => void }): ReactNode {
  return (
    <>
      <Notice tone="warn">Copy the {noun} now. Nothing shows it again.</Notice>
      <pre className="command">{secret}</pre>
      <footer className="row">
        <CopyButton text={secret} />
        <button className="primary" autoFocus onClick={onDone}>
          Done
        </button>
      </footer>
    </>
  );
}
