import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { KindDocument } from '../../api/generated/operations.js';
import { useRead } from '../../api/hooks.js';
import { to, useParameter } from '../../app/links.js';
import { FieldTree } from '../../schema/field-tree.js';
import { Shape } from '../../schema/shape.js';
import { Tag } from '../../ui/labels.js';
import { Page, Panel } from '../../ui/page.js';
import { Empty, Loaded } from '../../ui/states.js';

export function KindPage(): ReactNode {
  const { group = '', version = '', kind: name = '' } = useParams();
  const [kubernetes] = useParameter('kubernetes');
  const apiVersion = group === 'core' ? version : `${group}/${version}`;
  const found = useRead(KindDocument, { apiVersion, kind: name, kubernetes: kubernetes || undefined });
  const known = found.data?.kind;
  return (
    <Page
      title={name}
      parent={['Kinds', '/kinds']}
      badges={
        <>
          <Tag>{apiVersion}</Tag> {known && <Tag>{known.namespaced ? 'namespaced' : 'cluster-scoped'}</Tag>}
        </>
      }
      about={known?.description}
      actions={
        known && (
          <Link className="button primary" to={to`/templates/${known.template}`}>
            Open its stock template
          </Link>
        )
      }
    >
      <Loaded query={found}>
        {({ kind }) =>
          kind ? (
            <Panel title="Fields">
              <div className="padded">
                <FieldTree shape={Shape.of(kind.schema)} open={['spec']} />
              </div>
            </Panel>
          ) : (
            <Empty title="This kind is not known">If it is a custom resource, import its CRD.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
