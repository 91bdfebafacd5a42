import { stratify, tree, type HierarchyPointLink, type HierarchyPointNode } from 'd3-hierarchy';
import { linkHorizontal } from 'd3-shape';
import type { ReactNode } from 'react';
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
const NODE = { width: 232, height: 52 };
const STEP = { across: NODE.width + 40, down: NODE.height + 10 };

/** From left to right. Its buttons follow each other as the branches do, so it reads in order by keyboard. */
export function TreePicture({
  nodes,
  picked,
  onPick,
}: {
  nodes: TreeNode[];
  picked?: string;
  onPick: (id: string) => void;
}): ReactNode {
  const hierarchy = stratify<TreeNode>().parentId(({ parent }) => parent)(nodes);
  const root = tree<TreeNode>()
    .nodeSize([STEP.down, STEP.across])
    .separation(() => 1)(hierarchy);
  const placed: HierarchyPointNode<TreeNode>[] = [];
  root.eachBefore((node) => placed.push(node));
  const top = placed.reduce((least, { x }) => Math.min(least, x), 0);
  const size = {
    width: root.height * STEP.across + NODE.width,
    height: placed.reduce((most, { x }) => Math.max(most, x), 0) - top + NODE.height,
  };
  const edge = linkHorizontal<HierarchyPointLink<TreeNode>, [number, number]>()
    .source(({ source }) => [source.y + NODE.width, source.x - top + NODE.height / 2])
    .target(({ target }) => [target.y, target.x - top + NODE.height / 2]);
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
            style={{ ...NODE, left: y, top: x - top }}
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
