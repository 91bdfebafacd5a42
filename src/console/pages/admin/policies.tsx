import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { isObject, leavesOf, valueAt } from '../../../core/json/index.js';
import { describeRelease } from '../../../core/manifest/index.js';
import { writeYamlStream } from '../../../core/yaml/index.js';
import { request } from '../../api/client.js';
import {
  OnePolicyDocument,
  PoliciesDocument,
  PolicyImpactDocument,
  RemovePolicyDocument,
  SetPoliciesDocument,
  type OnePolicyQuery,
  type PolicyImpactQuery,
} from '../../api/generated/operations.js';
import { usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { toRelease } from '../../app/links.js';
import { forgetWork, useWork } from '../../app/work.js';
import { CodeEditor } from '../../code/code-editor.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { FileText } from '../../ui/file-input.js';
import { Findings, hasErrors } from '../../ui/findings.js';
import { counted, Tags, Updated } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Failed, Notice, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useSave } from '../../ui/use-save.js';

function fileOf({ policy, bindings, parameters }: NonNullable<OnePolicyQuery['policy']>): string {
  return writeYamlStream([policy, ...bindings, ...parameters].filter(isObject));
}

export function PoliciesPage(): ReactNode {
  const { isAdmin } = useCaller();
  const add = isAdmin && (
    <DialogButton label="Add policies" className="primary">
      {(close) => <PolicyForm stored="" onDone={close} />}
    </DialogButton>
  );
  return (
    <Page
      title="Policies"
      about="ValidatingAdmissionPolicies that judge every render and plan, before any cluster does."
      actions={add}
    >
      <div className="panel">
        <Paged
          pages={usePages(PoliciesDocument, {}, ({ policies }) => policies)}
          empty={<Empty title="No policies yet" />}
        >
          {(policies) => (
            <Table
              rows={policies}
              keyOf={({ name }) => name}
              columns={{
                Policy: ({ name }) => name,
                Clusters: ({ clusterSelector }) => clusterSelector ?? 'all',
                Effect: ({ bindings }) => {
                  const effects = bindings.flatMap((binding) =>
                    leavesOf(valueAt(binding, ['spec', 'validationActions']) ?? null),
                  );
                  return effects.length === 0 ? (
                    'none, without a binding'
                  ) : (
                    <Tags of={[...new Set(effects.map(({ text }) => text))]} />
                  );
                },
                Updated: (policy) => <Updated {...policy} />,
                Actions: ({ name, ...policy }) => {
                  return (
                    <div className="row">
                      <DialogButton label={isAdmin ? 'Edit' : 'Show'} title={`${isAdmin ? 'Edit' : 'Show'} ${name}`}>
                        {(close) =>
                          isAdmin ? (
                            <PolicyForm name={name} stored={fileOf(policy)} onDone={close} />
                          ) : (
                            <CodeEditor label="Policy" value={fileOf(policy)} />
                          )
                        }
                      </DialogButton>
                      {isAdmin && (
                        <ConfirmButton verb="Remove" name={name} operation={RemovePolicyDocument} variables={{ name }}>
                          Its bindings and parameters go with it, and it judges nothing from then on.
                        </ConfirmButton>
                      )}
                    </div>
                  );
                },
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}

/** With a `name`, it edits that policy. A draft keeps the text that it set out from, also if that changes meanwhile. */
function PolicyForm({ name, stored, onDone }: { name?: string; stored: string; onDone: () => void }): ReactNode {
  const key = `policy ${name ?? ''}`;
  const [draft, setDraft] = useWork(key, { opened: stored, text: stored }, ({ opened, text }) => text !== opened);
  const { opened, text: policies } = draft;
  async function read(): Promise<string | undefined> {
    const found = (await request(OnePolicyDocument, { name: name ?? '' })).policy;
    return found ? fileOf(found) : undefined;
  }
  // It stays open for its warnings, and a second save must not take the first for someone else's.
  const [wasSaved, setSaved] = useState(false);
  const before = name && !wasSaved ? { opened, read } : undefined;
  const { save, conflict } = useSave(SetPoliciesDocument, before, ({ setPolicies: saved }) => {
    if (!saved.policies) return;
    forgetWork(key);
    setSaved(true);
    if (saved.findings.length === 0) onDone();
  });
  const trial = useMutation({ mutationFn: () => request(PolicyImpactDocument, { policies }), gcTime: 0 });
  function typed(text: string): void {
    setDraft({ opened, text });
    save.reset();
    trial.reset();
  }
  return (
    <ActionForm
      action={save}
      verb="Save"
      findings={save.data?.setPolicies.findings}
      onSubmit={() => save.mutate({ policies })}
      buttons={
        <button type="button" disabled={trial.isPending || policies.trim() === ''} onClick={() => trial.mutate()}>
          Try it on the fleet
        </button>
      }
    >
      <FileText
        label="Policies"
        hint="With their bindings and parameters. One that has a stored policy's name replaces it."
        value={policies}
        onChange={typed}
      />
      {conflict}
      <Failed error={trial.error} />
      {trial.data && <Trial {...trial.data.policyImpact} />}
      {save.data?.setPolicies.policies && <Notice tone="good">Saved, with these warnings.</Notice>}
    </ActionForm>
  );
}

function Trial({ checked, releases, findings }: PolicyImpactQuery['policyImpact']): ReactNode {
  if (hasErrors(findings)) return <Findings of={findings} />;
  const refused = releases.filter((release) => release.refused).length;
  return (
    <>
      <Notice tone={releases.length > 0 ? 'warn' : 'good'}>
        It would refuse {refused} of {counted(checked, 'release')}, and warn of {releases.length - refused}. Nothing is
        stored yet.
      </Notice>
      <Findings of={findings} />
      {releases.length > 0 && (
        <Table
          rows={releases}
          keyOf={describeRelease}
          sortBy={{ Release: describeRelease }}
          columns={{
            Release: (release) => <Link to={toRelease(release)}>{describeRelease(release)}</Link>,
            Findings: (release) => <Findings of={release.findings} />,
          }}
        />
      )}
    </>
  );
}
