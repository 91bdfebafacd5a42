import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { use, useMemo, useState, type ReactNode } from 'react';
import { RouterProvider } from 'react-router/dom';
import { request } from '../api/client.js';
import { MeDocument } from '../api/generated/operations.js';
import { createCache } from '../api/hooks.js';
import { endSession, useSession } from '../api/session.js';
import { Failed, Loading } from '../ui/states.js';
import { CallerContext, callerOf } from './caller.js';
import { theRouter } from './routes.js';
import { SignIn } from './sign-in.js';
import { claimWork } from './work.js';

/** `signingIn` gives what went wrong, if the provider has just sent the browser back. */
export function App({ signingIn }: { signingIn: Promise<string | undefined> }): ReactNode {
  const signInError = use(signingIn);
  const session = useSession();
  // By the session, so that nothing that one caller has seen stays for the next.
  return session === null ? <SignIn error={signInError} /> : <SignedIn key={session} />;
}

export function SigningIn(): ReactNode {
  return (
    <main className="sign-in">
      <p className="loading" role="status">
        Signing in… <a href="/">Start again</a>
      </p>
    </main>
  );
}

function SignedIn(): ReactNode {
  const [cache] = useState(createCache);
  return (
    <QueryClientProvider client={cache}>
      <AsCaller />
    </QueryClientProvider>
  );
}

function AsCaller(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['caller'],
    async queryFn() {
      const { me } = await request(MeDocument, {});
      claimWork(me.id);
      return me;
    },
  });
  const caller = useMemo(() => data && callerOf(data), [data]);
  if (caller) {
    return (
      <CallerContext value={caller}>
        <RouterProvider router={theRouter()} />
      </CallerContext>
    );
  }
  return (
    <main className="sign-in">
      {error ? (
        <div className="card stack">
          <Failed error={error} retry={refetch} />
          <button onClick={() => endSession()}>Sign out</button>
        </div>
      ) : (
        <Loading />
      )}
    </main>
  );
}
