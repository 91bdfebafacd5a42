import { useState, type ReactNode } from 'react';
import { stringifyJson } from '../../core/yaml/index.js';
import { describeShape, type Member, type Shape } from './shape.js';

const FACTS = ['default', 'format', 'pattern', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];

/** The fields of an object, of a list's or a map's objects, or of each of its forms. */
function membersOf(shape: Shape, depth = 0): Member[] {
  const { properties, branches } = shape;
  if (properties.length > 0 || depth > 3) return properties;
  const inner = shape.items ?? shape.entries;
  if (inner) return membersOf(inner, depth + 1);
  const forms = branches.filter((branch) => branch.properties.length > 0);
  return forms.map((form, index) => ({ name: `(form ${index + 1})`, shape: form, required: false }));
}

/** Branches are drawn when they are opened: a schema may be vast, or refer to itself. */
export function FieldTree({ shape, open = [] }: { shape: Shape; open?: string[] }): ReactNode {
  const members = membersOf(shape);
  if (members.length === 0) return <p className="muted">{describeShape(shape)}</p>;
  return (
    <ul className="tree">
      {members.map((member) => (
        <Branch key={member.name} {...member} startsOpen={open.includes(member.name)} />
      ))}
    </ul>
  );
}

function Branch({ name, shape, required, startsOpen }: Member & { startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const facts = FACTS.flatMap((fact) =>
    shape.get(fact) === undefined ? [] : `${fact} ${stringifyJson(shape.get(fact))}`,
  );
  const choices = shape.choices ?? shape.items?.choices;
  if (choices) facts.unshift(choices.map((choice) => stringifyJson(choice)).join(' | '));
  const heading = (
    <>
      <code>{name}</code> <span className="type">{describeShape(shape)}</span>{' '}
      {required && <span className="required">required</span>}{' '}
      {facts.length > 0 && <small className="facts">{facts.join(', ')}</small>}
      {shape.description && <span className="description">{shape.description}</span>}
    </>
  );
  if (membersOf(shape).length === 0) return <li className="leaf">{heading}</li>;
  return (
    <li>
      <details
        open={isOpen}
        onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
      >
        <summary>{heading}</summary>
        {isOpen && <FieldTree shape={shape} />}
      </details>
    </li>
  );
}
