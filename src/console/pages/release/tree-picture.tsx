import { stratify, tree, type HierarchyPointLink, type HierarchyPointNode } from 'd3-hierarchy';
import { linkHorizontal } from 'd3-shape';
import { useSyncExternalStore, type ReactNode } from 'react';
import type { Health } from '../../api/generated/operations.js';
import { State, toneOf } from '../../ui/labels.js';

export interface TreeNode {
  id: string;
  /** Absent for the root. */
  parent?: string;
  kind: string;
  name: string;
  health: Health;
}

/** In pixels. */
const NODE = { width: 212, height: 52 };
const STEP = { across: NODE.width + 32, down: NODE.height + 10, indent: 24 };
const PHONE = matchMedia('(width < 760px)');

function onResize(listener: () => void): () => void {
  PHONE.addEventListener('change', listener);
  return () => PHONE.removeEventListener('change', listener);
}

type Link = HierarchyPointLink<TreeNode>;

const sideways = linkHorizontal<Link, [number, number]>()
  .source(({ source }) => [source.y + NODE.width, source.x + NODE.height / 2])
  .target(({ target }) => [target.y, target.x + NODE.height / 2]);

const indented = ({ source, target }: Link): string =>
  `M${source.y + STEP.indent / 2},${source.x + NODE.height} V${target.x + NODE.height / 2} H${target.y}`;

/** From left to right, and on a phone indented. Its buttons follow each other as the branches do, so it reads in order by keyboard. */
export function TreePicture({
  nodes,
  picked,
  onPick,
}: {
  nodes: TreeNode[];
  picked?: string;
  onPick: (id: string) => void;
}): ReactNode {
  const isPhone = useSyncExternalStore(onResize, () => PHONE.matches);
  const hierarchy = stratify<TreeNode>().parentId(({ parent }) => parent)(nodes);
  const root = tree<TreeNode>()
    .nodeSize([STEP.down, STEP.across])
    .separation(() => 1)(hierarchy);
  // To d3, x runs along a generation, which here is downward.
  const top = root.descendants().reduce((least, { x }) => Math.min(least, x), 0);
  const placed: HierarchyPointNode<TreeNode>[] = [];
  root.eachBefore((node, index) =>
    placed.push(
      Object.assign(node, isPhone ? { x: index * STEP.down, y: node.depth * STEP.indent } : { x: node.x - top }),
    ),
  );
  const size = {
    width: placed.reduce((most, { y }) => Math.max(most, y), 0) + NODE.width,
    height: placed.reduce((most, { x }) => Math.max(most, x), 0) + NODE.height,
  };
  const edge = isPhone ? indented : sideways;
  return (
    <div className="object-tree" role="group" aria-label="Objects and what they own">
      <div style={size}>
        <svg {...size} aria-hidden="true">
          {root.links().map((link) => (
            <path key={link.target.id} d={edge(link) ?? ''} />
          ))}
        </svg>
        {placed.map(({ data: { id, kind, name, health }, x, y, parent }) => (
          <button
            key={id}
            className={toneOf(health)}
            style={{ ...NODE, left: y, top: x }}
            title={parent ? `${name}, of ${parent.data.kind} ${parent.data.name}` : name}
            aria-pressed={id === picked}
            onClick={() => onPick(id)}
          >
            <span className="row spread">
              <small>{kind}</small> <State of={health} />
            </span>{' '}
            <span className="name">{name}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
