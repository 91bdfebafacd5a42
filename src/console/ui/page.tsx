import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface PageProps {
  title: string;
  /** The label and the address of the page above. */
  parent?: [string, string];
  badges?: ReactNode;
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, parent, badges, about, actions, children }: PageProps): ReactNode {
  return (
    <div className="page">
      <title>{`${title} · Manifestry`}</title>
      <header className="row spread">
        <div>
          {parent && (
            <Link className="crumb" to={parent[1]}>
              {parent[0]}
            </Link>
          )}
          <div className="row">
            <h1>{title}</h1>
            {badges}
          </div>
          {about && <p className="muted">{about}</p>}
        </div>
        <div className="row">{actions}</div>
      </header>
      {children}
    </div>
  );
}

export function Panel({
  title,
  actions,
  children,
}: {
  title: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="panel">
      <header className="row spread">
        <h2 className="row">{title}</h2>
        <div className="row">{actions}</div>
      </header>
      {children}
    </section>
  );
}
