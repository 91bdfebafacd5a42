import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { ReleaseKey } from '../../../core/manifest/index.js';
import { request } from '../../api/client.js';
import {
  PlanReleaseDocument,
  PlanRollbackDocument,
  PlanTestDocument,
  PlanUninstallDocument,
  ReleaseDocument,
  TemplateDocument,
} from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { toValues } from '../../app/links.js';
import { DialogButton } from '../../ui/dialog.js';
import { Select } from '../../ui/inputs.js';
import { Loaded } from '../../ui/states.js';
import { versionOption } from '../catalog/version-status.js';
import { PlanSteps, SYNC_SWITCHES } from '../delivery/plan-steps.js';

interface UpgradeProps {
  of: ReleaseKey;
  template: string;
  version: string;
  latest: string | null;
}

export function Upgrade(props: UpgradeProps): ReactNode {
  const { latest, version, of } = props;
  return (
    <DialogButton
      label="Upgrade"
      title={`Upgrade ${of.name}`}
      className={latest && latest !== version ? 'primary' : undefined}
    >
      {() => <UpgradeSteps {...props} />}
    </DialogButton>
  );
}

function UpgradeSteps({ of: key, template, version: own }: UpgradeProps): ReactNode {
  const [picked, setVersion] = useState<string>();
  return (
    <Loaded query={useRead(TemplateDocument, { name: template })}>
      {({ template: found }) => {
        // Newest first. Stored values migrate only upward, and the way down is a rollback.
        const all = found?.versions.nodes ?? [];
        const versions = all
          .slice(0, all.findIndex((one) => one.version === own) + 1 || undefined)
          .filter((one) => one.status !== 'WITHDRAWN' || one.version === own);
        // A release may be ahead of the latest, on a prerelease.
        const suggested = versions.find((one) => [own, found?.latest?.version].includes(one.version));
        const version = (versions.find((one) => one.version === picked) ?? suggested)?.version ?? own;
        const input = { ...key, template, version, keepValues: ['*'], keepOverlays: true };
        return (
          <PlanSteps
            switches={SYNC_SWITCHES}
            makePlan={async (options) => {
              const answer = await request(PlanReleaseDocument, { input: { ...input, ...options } });
              // Someone else's upgrade would turn this one into a downgrade.
              const now = (await request(ReleaseDocument, key)).release;
              if (now?.version !== own)
                throw new Error('The release has been synced to another version. Choose again.');
              return answer;
            }}
          >
            <Select
              label="Version"
              hint={`It is at ${own}.`}
              value={version}
              onChange={setVersion}
              options={versions.map(versionOption)}
              autoFocus
            />
            <p>
              Its values, secrets and overlays stay, and are migrated. You can also{' '}
              <Link to={toValues(key, template, version)}>change values for {version}</Link>.
            </p>
          </PlanSteps>
        );
      }}
    </Loaded>
  );
}

/** Drift is another manager's change, so restoring it takes Force. The plan shows each field that it takes back. */
export function Restore({
  of: key,
  revision,
  isDrift,
}: {
  of: ReleaseKey;
  revision: number;
  isDrift?: boolean;
}): ReactNode {
  return (
    <DialogButton
      label={isDrift ? 'Restore' : 'Roll back'}
      title={isDrift ? `Restore revision ${revision}` : `Roll back to revision ${revision}`}
    >
      {() => (
        <PlanSteps
          switches={SYNC_SWITCHES}
          ticked={{ force: isDrift }}
          makePlan={async (options) => {
            const answer = await request(PlanRollbackDocument, { input: { ...key, ...options, revision } });
            if (isDrift && (answer.planned.plan?.baseRevision ?? revision) !== revision)
              throw new Error(
                `The release has been synced since revision ${revision}, and restoring that would undo it.`,
              );
            return answer;
          }}
        />
      )}
    </DialogButton>
  );
}

export function Uninstall({ of: key }: { of: ReleaseKey }): ReactNode {
  return (
    <DialogButton label="Uninstall" title={`Uninstall ${key.name}`}>
      {() => (
        <PlanSteps
          switches={['orphan', 'allowDestroy', 'skipHooks']}
          makePlan={(options) => request(PlanUninstallDocument, { input: { ...key, ...options } })}
        />
      )}
    </DialogButton>
  );
}

export function RunTests({ of: key }: { of: ReleaseKey }): ReactNode {
  return (
    <DialogButton label="Run the tests">
      {() => (
        <PlanSteps
          switches={['adopt']}
          makePlan={(options) => request(PlanTestDocument, { input: { ...key, ...options } })}
        />
      )}
    </DialogButton>
  );
}
