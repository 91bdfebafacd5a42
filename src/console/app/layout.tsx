import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router';
import { MeDocument } from '../api/generated/operations.js';
import { useRead } from '../api/hooks.js';
import { endSession } from '../api/session.js';
import logo from '../logo.svg';
import { applyTheme, savedTheme, THEMES, type Theme } from './theme.js';

const SECTIONS: Record<string, Record<string, string>> = {
  Catalog: { '/templates': 'Templates', '/kinds': 'Kinds' },
  Editor: { '/editor/template': 'Write a template', '/editor/manifests': 'Check manifests' },
  Delivery: { '/fleet': 'Fleet', '/activity': 'Activity' },
  API: { '/reference/graphql': 'GraphQL explorer', '/reference/rest': 'REST reference' },
};

export function Layout(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => void scrollTo(0, 0), [pathname]);
  return (
    <div className="shell">
      <button className="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <aside className="sidebar">
        <Link to="/templates" className="brand">
          <img src={logo} alt="" /> Manifestry
        </Link>
        <nav aria-label="Main">
          {Object.entries(SECTIONS).map(([section, links]) => (
            <div key={section}>
              <p>{section}</p>
              {Object.entries(links).map(([path, label]) => (
                <NavLink key={path} to={path}>
                  {label}
                </NavLink>
              ))}
            </div>
          ))}
        </nav>
        <Account />
      </aside>
      <main ref={main} tabIndex={-1}>
        <Outlet />
      </main>
    </div>
  );
}

function Account(): ReactNode {
  const me = useRead(MeDocument, {}).data?.me;
  const [theme, setTheme] = useState(savedTheme);
  const roles = [...new Set(me?.grants.map(({ role }) => role.toLowerCase()))];
  const choose = (chosen: Theme): void => {
    applyTheme(chosen);
    setTheme(chosen);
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
          <strong>{me?.name}</strong>
          <small>{me && (roles.join(', ') || 'no role')}</small>
        </p>
        <button className="quiet" onClick={() => endSession()}>
          Sign out
        </button>
      </div>
    </div>
  );
}
