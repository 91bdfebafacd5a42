import type { ReactNode } from 'react';
import type { JsonObject } from '../../../core/json/index.js';
import { writeYaml } from '../../../core/yaml/index.js';
import { request } from '../../api/client.js';
import {
  HealthRulesDocument,
  OneHealthRuleDocument,
  RemoveHealthRuleDocument,
  SetHealthRulesDocument,
  type HealthRuleFragment as Rule,
} from '../../api/generated/operations.js';
import { usePages } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { useParameter } from '../../app/links.js';
import { forgetWork, useWork } from '../../app/work.js';
import { CodeEditor } from '../../code/code-editor.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { FileText } from '../../ui/file-input.js';
import { Search } from '../../ui/inputs.js';
import { Tag, Updated } from '../../ui/labels.js';
import { Page } from '../../ui/page.js';
import { Empty, Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useSave } from '../../ui/use-save.js';

const FIRST_RULE = `apiVersion: manifestry/v1
kind: HealthRule
spec:
  group: example.com
  kind: Database
  cases:
    - when: object.condition('Ready').status == 'True'
      health: healthy
    - health: progressing
      message: It is not ready yet.
`;

const withoutNulls = (fields: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

function fileOf({ group, kind, ignoreObservedGeneration, cases }: Rule): string {
  const spec = {
    group,
    kind,
    ignoreObservedGeneration,
    cases: cases.map((one) => withoutNulls({ ...one, health: one.health.toLowerCase() })),
  };
  return writeYaml({ apiVersion: 'manifestry/v1', kind: 'HealthRule', spec: withoutNulls(spec) });
}

export function HealthRulesPage(): ReactNode {
  const { isAdmin } = useCaller();
  const [search, setSearch] = useParameter('search');
  const none = <Empty title="No rule matches">A kind without a rule is judged by its conditions and its phase.</Empty>;
  const add = isAdmin && (
    <DialogButton label="Add health rules" className="primary">
      {(close) => <RuleForm onDone={close} />}
    </DialogButton>
  );
  const actionsOf = (rule: Rule): ReactNode => (
    <div className="row">
      <DialogButton label={isAdmin ? 'Edit' : 'Show'} title={`${isAdmin ? 'Edit' : 'Show'} the rule for ${rule.kind}`}>
        {(close) =>
          isAdmin ? <RuleForm rule={rule} onDone={close} /> : <CodeEditor label="Rule" value={fileOf(rule)} />
        }
      </DialogButton>
      {isAdmin && !rule.bundled && (
        <ConfirmButton
          verb="Remove"
          name={`the rule for ${rule.kind}`}
          operation={RemoveHealthRuleDocument}
          variables={{ group: rule.group, kind: rule.kind }}
        >
          The kind is then judged by its bundled rule if there is one, and otherwise by its conditions.
        </ConfirmButton>
      )}
    </div>
  );
  return (
    <Page
      title="Health rules"
      about="How the objects of a kind are judged, in every cluster. Your own rule replaces a bundled one."
      actions={add}
    >
      <Search label="Search rules" value={search} onChange={setSearch} />
      <div className="panel">
        <Paged pages={usePages(HealthRulesDocument, {}, ({ healthRules }) => healthRules)} empty={none}>
          {(all) => {
            const rules = all
              .filter(({ group, kind }) => `${kind}.${group}`.toLowerCase().includes(search.trim().toLowerCase()))
              .sort((a, b) => Number(a.bundled) - Number(b.bundled));
            if (rules.length === 0) return none;
            return (
              <Table
                key={search}
                rows={rules}
                keyOf={({ group, kind }) => `${kind}.${group}`}
                sortBy={{ Kind: ({ kind }) => kind, Group: ({ group }) => group }}
                columns={{
                  Kind: ({ kind }) => kind,
                  Group: ({ group }) => <code>{group || 'core'}</code>,
                  Updated: ({ updatedAt, updatedBy }) =>
                    updatedAt && updatedBy ? <Updated {...{ updatedAt, updatedBy }} /> : <Tag>bundled</Tag>,
                  Actions: actionsOf,
                }}
              />
            );
          }}
        </Paged>
      </div>
    </Page>
  );
}

/** Without a rule, it adds some. A draft keeps the text that it set out from, also if that changes meanwhile. */
function RuleForm({ rule, onDone }: { rule?: Rule; onDone: () => void }): ReactNode {
  const [key, stored] = rule ? [`health rule ${rule.kind}.${rule.group}`, fileOf(rule)] : ['health rules', FIRST_RULE];
  const [draft, setDraft] = useWork(key, { opened: stored, text: stored }, ({ opened, text }) => text !== opened);
  const { opened, text: rules } = draft;
  async function read(): Promise<string | undefined> {
    const found = rule && (await request(OneHealthRuleDocument, { group: rule.group, kind: rule.kind })).healthRule;
    return found ? fileOf(found) : undefined;
  }
  const { save, conflict } = useSave(SetHealthRulesDocument, rule && { opened, read }, ({ setHealthRules }) => {
    if (!setHealthRules.rules) return;
    forgetWork(key);
    onDone();
  });
  const isAsSent = save.variables?.input.rules === rules;
  return (
    <ActionForm
      action={save}
      verb="Save"
      findings={isAsSent ? save.data?.setHealthRules.findings : []}
      onSubmit={() => save.mutate({ input: { rules } })}
    >
      <FileText
        label="Health rules"
        hint="The first case that holds decides."
        value={rules}
        onChange={(text) => setDraft({ opened, text })}
      />
      {conflict}
    </ActionForm>
  );
}
