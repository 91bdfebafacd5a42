import type { ReactNode } from 'react';
import { DependantsDocument, ImportsDocument, type ImportFragment } from '../../api/generated/operations.js';
import { usePages, useRead } from '../../api/hooks.js';
import { Origin, State } from '../../ui/labels.js';
import { Panel } from '../../ui/page.js';
import { Empty, Loaded, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';

const IMPORT_COLUMNS = {
  Alias: ({ alias }: ImportFragment) => <code>{alias}</code>,
  Status: ({ status, behind, latestVersion }: ImportFragment) => (
    <>
      <State of={status} />{' '}
      {behind && (
        <>
          <State of="BEHIND" /> <small>latest {latestVersion}</small>
        </>
      )}
    </>
  ),
};

export function TemplateImports({ template: name, version }: { template: string; version: string }): ReactNode {
  const dependants = usePages(DependantsDocument, { name }, ({ template }) => template?.dependants);
  return (
    <>
      <Panel title={`What ${version} imports`}>
        <Loaded query={useRead(ImportsDocument, { name, version })}>
          {({ template }) =>
            template?.version?.imports.length ? (
              <Table
                rows={template.version.imports}
                keyOf={({ alias }) => alias}
                columns={{ Template: (one) => <Origin {...one} />, ...IMPORT_COLUMNS }}
              />
            ) : (
              <Empty title="It imports nothing" />
            )
          }
        </Loaded>
      </Panel>
      <Panel title="Dependants, by their latest versions">
        <Paged pages={dependants} empty={<Empty title="No template imports this one" />}>
          {(rows) => (
            <Table
              rows={rows}
              keyOf={({ dependant, alias }) => `${dependant} ${alias}`}
              columns={{
                Dependant: ({ dependant, dependantVersion }) => (
                  <Origin template={dependant} version={dependantVersion} />
                ),
                Imports: (one) => <code>{one.version}</code>,
                ...IMPORT_COLUMNS,
              }}
            />
          )}
        </Paged>
      </Panel>
    </>
  );
}
