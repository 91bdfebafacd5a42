import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { ImportKindsDocument, KindsDocument } from '../../api/generated/operations.js';
import { useAction, usePages, useSettled } from '../../api/hooks.js';
import { query, to, useParameter } from '../../app/links.js';
import { Dialog } from '../../ui/dialog.js';
import { Findings } from '../../ui/findings.js';
import { Form, KubernetesVersion, Search, TextArea, wholeVersion } from '../../ui/inputs.js';
import { Tag } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Failed, Notice, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';

export function KindsPage(): ReactNode {
  const [search, setSearch] = useParameter('search');
  const [typedVersion, setVersion] = useParameter('kubernetes');
  const [isImporting, setImporting] = useState(false);
  const kubernetes = wholeVersion(typedVersion);
  const pages = usePages(KindsDocument, useSettled({ search, kubernetes }), ({ kinds }) => kinds, { steady: true });
  return (
    <Page
      title="Kinds"
      about="What manifests are judged by: the built-in kinds of Kubernetes, and those of CRDs."
      actions={<button onClick={() => setImporting(true)}>Import CRDs…</button>}
    >
      <div className="row">
        <Search label="Search kinds" value={search} onChange={setSearch} />
        <KubernetesVersion value={typedVersion} onChange={setVersion} />
      </div>
      <div className="panel">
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
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}

function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [crds, setCrds] = useState('');
  const importing = useAction(ImportKindsDocument);
  const { kinds, findings } = importing.data?.importKinds ?? {};
  return (
    <Dialog title="Import CRDs" onClose={onClose}>
      <Form className="stack" onSubmit={() => importing.mutate({ input: { crds } })}>
        <TextArea
          label="CustomResourceDefinitions"
          hint="As YAML or JSON. Each kind gets a stock template."
          value={crds}
          onChange={setCrds}
          required
        />
        <Failed error={importing.error} />
        <Findings of={findings} />
        {kinds && <Notice tone="good">Imported {[...new Set(kinds.map(({ kind }) => kind.kind))].join(', ')}.</Notice>}
        <footer className="row">
          <button className="primary" disabled={importing.isPending}>
            Import
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
