import {
  getNamedType,
  isEnumType,
  isScalarType,
  isUnionType,
  type GraphQLArgument,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import { useState, type ReactNode } from 'react';
import { Segments } from '../../ui/inputs.js';
import { Panel } from '../../ui/page.js';

interface Member {
  name: string;
  description?: string | null;
  type?: GraphQLType;
  args?: readonly GraphQLArgument[];
}

const ROOTS = { Query: 'Queries', Mutation: 'Mutations', Subscription: 'Subscriptions' };

export function SchemaDocs({ schema }: { schema: GraphQLSchema }): ReactNode {
  const [trail, setTrail] = useState(['Query']);
  const name = trail.at(-1) ?? '';
  const type = schema.getType(name);
  const hasNoFields = !type || isScalarType(type) || isUnionType(type);
  const members: readonly Member[] = hasNoFields
    ? []
    : isEnumType(type)
      ? type.getValues()
      : Object.values<Member>(type.getFields());
  const link = (to: GraphQLType): ReactNode => (
    <button className="link type" onClick={() => setTrail([...trail, getNamedType(to).name])}>
      {String(to)}
    </button>
  );
  return (
    <Panel
      title={trail.length === 1 ? 'Schema' : name}
      actions={trail.length > 1 && <button onClick={() => setTrail(trail.slice(0, -1))}>Back</button>}
    >
      <div className="padded stack scrolls" key={name}>
        {trail.length === 1 && (
          <Segments label="Operations" value={name} onChange={(root) => setTrail([root])} options={ROOTS} />
        )}
        {type?.description && <p className="muted">{type.description}</p>}
        {members.map((member) => (
          <div key={member.name} className="member-docs">
            <code>
              <strong>{member.name}</strong>
            </code>{' '}
            {member.type && link(member.type)}
            {member.description && <small>{member.description}</small>}
            {member.args?.map((argument) => (
              <div key={argument.name} className="argument">
                <code>{argument.name}</code> {link(argument.type)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}
