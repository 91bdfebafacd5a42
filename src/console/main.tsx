import { Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { keepRenewing } from './api/renewal.js';
import { currentToken } from './api/session.js';
import { finishSignIn } from './api/single-sign-on.js';
import { App, SigningIn } from './app/app.js';
import { applyTheme, savedTheme } from './app/theme.js';
import { guardWork } from './app/work.js';
import './styles/base.css';
import './styles/code.css';
import './styles/controls.css';
import './styles/data.css';
import './styles/form.css';
import './styles/layout.css';
import './styles/pictures.css';

applyTheme(savedTheme());
guardWork(() => currentToken() !== null);
const signingIn = finishSignIn().finally(keepRenewing);
const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <Suspense fallback={<SigningIn />}>
      <App signingIn={signingIn} />
    </Suspense>,
  );
}
