import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatPath } from '../../../core/json/index.js';
import { describeRelease } from '../../../core/manifest/index.js';
import type { ReleaseQuery } from '../../api/generated/operations.js';
import type { Action } from '../../api/hooks.js';
import { query, toRelease } from '../../app/links.js';
import { changedPaths } from '../../form/rebase.js';
import { Failed, Notice } from '../../ui/states.js';
import { isAt, isReadable, stillOmitted, type Form, type Subject } from './open-form.js';

interface NoticesProps {
  subject: Subject;
  form: Form;
  /** The release, once it is read. */
  now: ReleaseQuery['release'] | undefined;
  catching: Action<Form, NonNullable<ReleaseQuery['release']>>;
}

const MOST_NAMED = 8;

function listed(paths: readonly string[]): string {
  return (
    paths.slice(0, MOST_NAMED).join(', ') + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '')
  );
}

/** What there is to know about where the values come from. */
export function FormNotices({ subject, form, now, catching }: NoticesProps): ReactNode {
  const { release } = subject;
  const { base, values, version, undone = [], overruled = [], uncompared = [] } = form;
  const omitted = stillOmitted(form);
  const changed = base ? changedPaths(base.values, values).map(formatPath) : [];
  return (
    <>
      {release && base && (
        <Notice tone="plain">
          These are the values of <Link to={toRelease(release)}>{describeRelease(release)}</Link>, revision{' '}
          {base.revision}
          {base.version !== version && `, carried from ${base.version} to ${version}`}.{' '}
          {changed.length > 0 && `You have changed ${listed(changed)}.`}
        </Notice>
      )}
      {release && !base && (
        <Notice tone="warn">
          There is no release {describeRelease(release)} of this template, so the form begins empty.
        </Notice>
      )}
      {base && now === null && (
        <Notice tone="bad">The release has been uninstalled since you opened its values.</Notice>
      )}
      {release && base && now && !isAt(base, now) && (
        <Notice
          tone="warn"
          action={
            <button
              className="primary"
              disabled={catching.isPending || !isReadable(form)}
              onClick={() => catching.mutate(now)}
            >
              Keep both changes
            </button>
          }
        >
          The release has been {base.releaseId === now.id ? 'synced' : 'uninstalled and installed again'} since you
          opened its values, and deploying them now would undo that.{' '}
          <Link to={toRelease(release) + query({ diff: String(now.revision) })}>See revision {now.revision}</Link>.
        </Notice>
      )}
      <Failed error={catching.error} />
      {undone.length > 0 && (
        <Notice tone="warn">
          Your change to {listed(undone)} is undone: that holds stored secrets, and the release may have others there
          now.
        </Notice>
      )}
      {overruled.length > 0 && (
        <Notice tone="warn">You have both changed {listed(overruled)}, and your change holds.</Notice>
      )}
      {uncompared.length > 0 && (
        <Notice tone="warn">
          Your change to {listed(uncompared)} holds. Secrets can't be compared here, so check that the other sync has
          set no new one.
        </Notice>
      )}
      {form.hasDeadLink && (
        <Notice tone="warn">This link is for an earlier release of this name, so its values are not used.</Notice>
      )}
      {omitted.length > 0 && (
        <Notice tone="warn">
          A link holds no secret, and no key that the template does not know. This one leaves out {listed(omitted)}.
        </Notice>
      )}
    </>
  );
}
