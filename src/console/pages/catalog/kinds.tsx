import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ImportKindsDocument, KindsDocument } from '../../api/generated/operations.js';
import { TYPING, useAction, usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { query, to, useParameter } from '../../app/links.js';
import { useWork } from '../../app/work.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { FileText } from '../../ui/file-input.js';
import { faultOfVersion, KubernetesVersion, Search } from '../../ui/inputs.js';
import { Tag } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Notice, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';

export function KindsPage(): ReactNode {
  const [search, setSearch] = useParameter('search');
  const [typedVersion, setVersion] = useParameter('kubernetes');
  const [kubernetes, fault] = [typedVersion || undefined, faultOfVersion(typedVersion)];
  const pages = usePages(KindsDocument, { search, kubernetes }, ({ kinds }) => kinds, { ...TYPING, enabled: !fault });
  const importing = useCaller().isAdmin && <DialogButton label="Import CRDs">{() => <ImportForm />}</DialogButton>;
  return (
    <Page
      title="Kinds"
      about="What manifests are judged by: the built-in kinds of Kubernetes, and those of CRDs."
      actions={importing}
    >
      <div className="row">
        <Search label="Search kinds" value={search} onChange={setSearch} />
        <KubernetesVersion value={typedVersion} onChange={setVersion} />
      </div>
      {fault && <Notice tone="bad">{fault}</Notice>}
      <div className="panel" hidden={fault !== undefined}>
        <Paged pages={pages} empty={<Empty title="No kind matches">If it is a custom resource, import its CRD.</Empty>}>
          {(kinds) => (
            <Table
              rows={kinds}
              keyOf={({ apiVersion, kind }) => `${apiVersion} ${kind}`}
              columns={{
                Kind: ({ group, version, kind, custom }) => (
                  <>
                    <Link to={to`/kinds/${group || 'core'}/${version}/${kind}` + query({ kubernetes })}>{kind}</Link>{' '}
                    {custom && <Tag>CRD</Tag>}
                  </>
                ),
                'API version': ({ apiVersion }) => <code>{apiVersion}</code>,
                Scope: ({ namespaced }) => (namespaced ? 'Namespace' : 'Cluster'),
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}

function ImportForm(): ReactNode {
  const [crds, setCrds] = useWork<string>('CRDs', '');
  const importing = useAction(ImportKindsDocument);
  const { kinds, findings } = (importing.variables?.input.crds === crds && importing.data?.importKinds) || {};
  return (
    <ActionForm
      action={importing}
      verb="Import"
      findings={findings}
      onSubmit={() => importing.mutate({ input: { crds } })}
    >
      <FileText
        label="CustomResourceDefinitions"
        hint="As YAML or JSON. Each kind gets a stock template."
        value={crds}
        onChange={setCrds}
      />
      {kinds && <Notice tone="good">Imported {[...new Set(kinds.map(({ kind }) => kind.kind))].join(', ')}.</Notice>}
    </ActionForm>
  );
}
