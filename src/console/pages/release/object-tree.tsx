import { useState, type ReactNode } from 'react';
import type { ReleaseKey } from '../../../core/manifest/index.js';
import {
  ReleaseTreeDocument,
  type Health,
  type ReleaseStatusQuery,
  type ReleaseTreeQuery,
} from '../../api/generated/operations.js';
import { current, useRead } from '../../api/hooks.js';
import { counted, ObjectName, State, Time } from '../../ui/labels.js';
import { Failed, Notice } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { TreePicture, type TreeNode } from './tree-picture.js';

type Status = NonNullable<ReleaseStatusQuery['release']>['objects'][number];
type Owned = NonNullable<ReleaseTreeQuery['release']>['tree'][number];
type Node = TreeNode & Pick<Status, 'namespace' | 'message'> & Partial<Pick<Status, 'reason'> & Pick<Owned, 'events'>>;

const ROOT = 'release';
const WORST_FIRST: Health[] = ['FAILED', 'UNKNOWN', 'MISSING', 'PROGRESSING', 'HEALTHY'];
/** Of one owner's objects. The unwell ones come first. */
const AT_ONCE = 12;

const idOf = ({ apiVersion, kind, namespace, name }: Status | Owned): string =>
  [apiVersion.replace(/\/?[^/]*$/, ''), kind, namespace, name].join(' ');
const byHealth = (a: Node, b: Node): number => WORST_FIRST.indexOf(a.health) - WORST_FIRST.indexOf(b.health);

/** The status has the release's own objects, missing ones too, and the tree what those own. */
function nodesOf(objects: readonly Status[], tree: readonly Owned[]): Node[] {
  const ids = new Map(tree.map((object) => [object.uid, idOf(object)]));
  const nodes = new Map<string, Node>(
    objects.map((object) => [idOf(object), { ...object, id: idOf(object), parent: ROOT }]),
  );
  for (const object of tree) {
    const [id, parent = ''] = [idOf(object), ids.get(object.owner ?? '')];
    const own = nodes.get(id);
    if (own) own.events = object.events;
    else if (nodes.has(parent)) nodes.set(id, { ...object, id, parent });
  }
  return [...nodes.values()];
}

export function ObjectTree({
  of: key,
  health,
  objects,
}: {
  of: ReleaseKey;
  health: Health;
  objects: Status[];
}): ReactNode {
  const tree = useRead(ReleaseTreeDocument, key, { refreshMs: 5000 });
  const [pickedId, setPickedId] = useState<string>();
  const [limit, setLimit] = useState(AT_ONCE);
  const all = nodesOf(objects, current(tree)?.release?.tree ?? []);

  const children = new Map<string | undefined, Node[]>();
  for (const node of all)
    children
      .set(node.parent, children.get(node.parent) ?? [])
      .get(node.parent)
      ?.push(node);
  const below = (id: string): Node[] => {
    const own = children.get(id) ?? [];
    return (own.length > limit ? own.toSorted(byHealth).slice(0, limit) : own).flatMap((node) => [
      node,
      ...below(node.id),
    ]);
  };
  const shown = below(ROOT);
  const unwell = objects.filter((object) => object.health !== 'HEALTHY');
  const picked =
    all.find(({ id }) => id === pickedId) ?? shown.toSorted(byHealth).find((node) => node.health !== 'HEALTHY');
  return (
    <>
      {unwell.slice(0, 3).map((object) => (
        <Notice key={idOf(object)} tone={object.health === 'PROGRESSING' ? 'busy' : 'warn'}>
          <ObjectName of={object} /> is {object.health.toLowerCase()}. {object.message} {object.reason}
        </Notice>
      ))}
      <Failed error={tree.error} retry={tree.refetch}>
        Pods and events are left out.
      </Failed>
      <TreePicture
        nodes={[{ id: ROOT, kind: 'Release', name: key.name, health }, ...shown]}
        picked={picked?.id}
        onPick={setPickedId}
      />
      {shown.length < all.length && (
        <p className="more row">
          <span className="muted">
            {shown.length} of {counted(all.length, 'object')}, the unwell ones first
          </span>
          <button onClick={() => setLimit(limit * 4)}>Show more</button>
        </p>
      )}
      <div className="details" aria-live="polite">
        {picked ? <Details {...picked} /> : <p className="muted">Choose an object to see its events.</p>}
      </div>
    </>
  );
}

function Details(node: Node): ReactNode {
  const { health, message, reason, events } = node;
  return (
    <>
      <p>
        <ObjectName of={node} /> <State of={health} /> {message} {reason}
      </p>
      {events?.length === 0 && <p className="muted">It has no events.</p>}
      {events?.length ? (
        <Table
          rows={events.map((event, index) => ({ ...event, index }))}
          keyOf={({ index }) => index}
          columns={{
            Event: (event) => (
              <>
                {event.reason} {event.type === 'Warning' && <State of="WARNING" />}
              </>
            ),
            Message: (event) => event.message,
            Times: ({ count }) => count,
            'Last seen': ({ lastSeenAt }) => lastSeenAt && <Time of={lastSeenAt} />,
          }}
        />
      ) : null}
    </>
  );
}
