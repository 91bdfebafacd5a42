import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { createCache } from '../api/hooks.js';
import { useToken } from '../api/session.js';
import { ROUTES } from './routes.js';
import { SignIn } from './sign-in.js';

export function App({ signInError }: { signInError?: string }): ReactNode {
  const token = useToken();
  // By the token, so that nothing that one caller has seen stays for the next.
  return token === null ? <SignIn error={signInError} /> : <SignedIn key={token} />;
}

function SignedIn(): ReactNode {
  const [cache] = useState(createCache);
  const [router] = useState(() => createBrowserRouter(ROUTES));
  return (
    <QueryClientProvider client={cache}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  );
}
