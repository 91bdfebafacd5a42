import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router';
import { WaitingDocument } from '../api/generated/operations.js';
import { useRead } from '../api/hooks.js';
import { endSession } from '../api/session.js';
import logo from '../logo.svg';
import { useCaller, type Caller } from './caller.js';
import { dropWrittenFragment } from './fragment.js';
import { applyTheme, savedTheme, THEMES, type Theme } from './theme.js';
import { forgetWork } from './work.js';

/** By section and address. A page that would only refuse the caller has no label. */
const sectionsFor = ({ may, isAdmin }: Caller): Record<string, Record<string, string | false>> => ({
  Delivery: { '/fleet': 'Fleet', '/approvals': 'Approvals', '/activity': 'Activity', '/clusters': 'Clusters' },
  Catalog: {
    '/templates': 'Templates',
    '/kinds': 'Kinds',
    '/editor/template': may('author') && 'Write a template',
    '/editor/manifests': 'Check manifests',
  },
  Rules: { '/protections': 'Protections', '/policies': 'Policies', '/health-rules': 'Health rules' },
  Administration: {
    '/tokens': isAdmin && 'Tokens',
    '/webhooks': isAdmin && 'Webhooks',
    '/audit': may('admin') && 'Audit log',
  },
  API: { '/reference/graphql': 'GraphQL explorer', '/reference/rest': 'REST reference' },
});

export function Layout(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // On a phone. It closes when another page is shown.
  const [menuOpenAt, setMenuOpenAt] = useState<string>();
  const isMenuOpen = menuOpenAt === pathname;
  useEffect(() => void scrollTo(0, 0), [pathname]);
  return (
    <div className="shell">
      <aside className={isMenuOpen ? 'sidebar open' : 'sidebar'}>
        <button className="skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <div className="row spread">
          <Link to="/fleet" className="brand">
            <img src={logo} alt="" /> Manifestry
          </Link>
          <button
            className="menu"
            aria-expanded={isMenuOpen}
            onClick={() => setMenuOpenAt(isMenuOpen ? undefined : pathname)}
          >
            Menu
          </button>
        </div>
        <Sections onFollow={() => setMenuOpenAt(undefined)} />
        <Account />
      </aside>
      <main ref={main} tabIndex={-1}>
        <Outlet />
      </main>
    </div>
  );
}

function Sections({ onFollow }: { onFollow: () => void }): ReactNode {
  const caller = useCaller();
  const waiting = useRead(WaitingDocument, {}, { enabled: caller.may('approver'), refreshMs: 30_000 }).data;
  const count = waiting ? waiting.plans.totalCount + waiting.rollouts.totalCount : 0;
  return (
    <nav aria-label="Main">
      {Object.entries(sectionsFor(caller))
        .filter(([, links]) => Object.values(links).some(Boolean))
        .map(([section, links]) => (
          <div key={section}>
            <p>{section}</p>
            {Object.entries(links).map(
              ([path, label]) =>
                label && (
                  <NavLink key={path} to={path} onClick={onFollow}>
                    {label} {path === '/approvals' && count > 0 && <span className="badge warn">{count}</span>}
                  </NavLink>
                ),
            )}
          </div>
        ))}
    </nav>
  );
}

function Account(): ReactNode {
  const { name, roles } = useCaller();
  const [theme, setTheme] = useState(savedTheme);
  const choose = (chosen: Theme): void => {
    applyTheme(chosen);
    setTheme(chosen);
  };
  const signOut = (): void => {
    forgetWork();
    dropWrittenFragment();
    endSession();
  };
  return (
    <div className="account">
      <div className="segments" role="group" aria-label="Theme">
        {THEMES.map((one) => (
          <button key={one} aria-pressed={one === theme} onClick={() => choose(one)}>
            {one}
          </button>
        ))}
      </div>
      <div className="row spread">
        <p>
          <strong>{name}</strong>
          <small>{roles.join(', ') || 'no role'}</small>
        </p>
        <button className="quiet" onClick={signOut}>
          Sign out
        </button>
      </div>
    </div>
  );
}
