// Not @rjsf/core 6: it draws 300 inputs for a small Deployment, in 70 ms on two cores, and its validator compiles
// schemas to code, which the content security policy forbids.
import { use, useState, type ReactNode } from 'react';
import { fieldOf, isObject, type Json, type JsonObject } from '../api/json.js';
import type { Shape } from '../schema/shape.js';
import { FormFindings, type FieldProps } from './field-props.js';
import { isBelow, pathTo } from './paths.js';
import { ScalarField } from './scalar-field.js';

type Layout = 'object' | 'map' | 'list' | 'scalar' | 'yaml';

/** A value that does not fit its schema is shown as YAML, so that none of it is hidden. */
function layoutOf(shape: Shape, value: Json | undefined): Layout {
  const types = shape.types.filter((type) => type !== 'null');
  const isMap = value === undefined || isObject(value);
  if (isMap && shape.properties.length > 0) return 'object';
  if (isMap && shape.entries) return 'map';
  if (shape.items && (value === undefined || Array.isArray(value))) return 'list';
  const isScalar =
    shape.choices !== undefined || (types.length > 0 && !types.includes('object') && !types.includes('array'));
  return isScalar && (typeof value !== 'object' || value === null) ? 'scalar' : 'yaml';
}

export function Field(given: FieldProps): ReactNode {
  const props = { ...given, isSecret: given.isSecret || given.shape.isSecret };
  const [layout] = useState(() => layoutOf(props.shape, props.value));
  if (layout === 'scalar' || layout === 'yaml') return <ScalarField {...props} asYaml={layout === 'yaml'} />;
  return <Group {...props} layout={layout} />;
}

/** Its fields are drawn when it is opened. */
function Group({ layout, ...props }: FieldProps & { layout: Layout }): ReactNode {
  const { label, path, shape, value, onChange, required, isMember } = props;
  const [isOpen, setOpen] = useState(Boolean(required) || value !== undefined);
  const [timesCleared, setTimesCleared] = useState(0);
  const findings = use(FormFindings).filter(({ code }) => code !== 'required' || !required);
  const own = findings.filter((finding) => finding.path === path);
  const hidden = isOpen ? [] : findings.filter((finding) => finding.path === path || isBelow(finding.path, path));
  const clear = (): void => {
    onChange(undefined);
    setTimesCleared(timesCleared + 1);
  };
  return (
    <details
      className="group"
      open={isOpen}
      onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>
        {label} {required && <span className="required">required</span>}{' '}
        {value !== undefined && !isOpen && <span className="tag">set</span>}{' '}
        {hidden.length > 0 && <span className="badge bad">{hidden.length}</span>}
        {!isMember && shape.description && <small className="description">{shape.description}</small>}
      </summary>
      {isOpen && (
        <div className="fields" key={timesCleared}>
          {own.map(({ message }) => (
            <small key={message} className="problem">
              {message}
            </small>
          ))}
          {layout === 'object' ? <Properties {...props} /> : <Members {...props} isMap={layout === 'map'} />}
          {!isMember && !required && (
            <button
              type="button"
              className="link"
              onClick={value === undefined ? () => onChange(layout === 'list' ? [] : {}) : clear}
            >
              {value === undefined ? `Set ${label} empty` : `Unset ${label}`}
            </button>
          )}
        </div>
      )}
    </details>
  );
}

export function Properties({ path, shape, value, onChange, isMember, isSecret }: Omit<FieldProps, 'label'>): ReactNode {
  const map = isObject(value) ? value : {};
  const { properties } = shape;
  const [undeclared] = useState(() => Object.keys(map).filter((key) => !properties.some(({ name }) => name === key)));

  function change(name: string, inner: Json | undefined): void {
    const next: JsonObject = { ...map, [name]: inner ?? null };
    if (inner === undefined) delete next[name];
    onChange(Object.keys(next).length === 0 && !isMember ? undefined : next);
  }

  return [...properties, ...undeclared.map((name) => ({ name, shape: shape.below(name), required: false }))].map(
    ({ name, ...member }) => (
      <Field
        key={name}
        {...member}
        label={name}
        path={pathTo(path, name)}
        value={fieldOf(map, name)}
        onChange={(inner) => change(name, inner)}
        isSecret={isSecret}
      />
    ),
  );
}

interface Row {
  id: number;
  key: string;
  value: Json;
}

/** A list's items or a map's entries. An entry counts once it has a key. */
function Members({
  label,
  path,
  shape,
  value,
  onChange,
  isMember,
  isSecret,
  isMap,
}: FieldProps & { isMap: boolean }): ReactNode {
  const inner = (isMap ? shape.entries : shape.items) ?? shape;
  const [rows, setRows] = useState<Row[]>(() =>
    Object.entries(value ?? {}).map(([key, item], id) => ({ id, key, value: item as Json })),
  );

  function replace(next: Row[]): void {
    setRows(next);
    const counting = isMap ? next.filter(({ key }) => key !== '') : next;
    if (counting.length === 0 && !isMember) onChange(undefined);
    else
      onChange(
        isMap ? Object.fromEntries(counting.map((row) => [row.key, row.value])) : counting.map((row) => row.value),
      );
  }
  const edit = (row: Row, change: Partial<Row>): void =>
    replace(rows.map((one) => (one === row ? { ...one, ...change } : one)));
  const add = (): void => replace([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, key: '', value: blank(inner) }]);

  return (
    <>
      {rows.map((row, index) => {
        const own = pathTo(path, isMap ? row.key : index);
        const isReplaced = isMap && row.key !== '' && rows.findLast(({ key }) => key === row.key) !== row;
        return (
          <div className="member-row" key={row.id}>
            {isMap && (
              <div>
                <input
                  aria-label={`Key ${index + 1} of ${path}`}
                  aria-invalid={isReplaced}
                  placeholder="key"
                  spellCheck={false}
                  value={row.key}
                  onChange={(event) => edit(row, { key: event.target.value })}
                />
                {isReplaced && <small className="problem">A later entry has this key.</small>}
              </div>
            )}
            <Field
              label={isMap ? 'value' : `${label}[${index}]`}
              path={own}
              shape={inner}
              value={row.value}
              onChange={(item) => edit(row, { value: item ?? blank(inner) })}
              isMember
              isSecret={isSecret}
            />
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${own}`}
              onClick={() => replace(rows.filter((one) => one !== row))}
            >
              ✕
            </button>
          </div>
        );
      })}
      <button type="button" onClick={add}>
        Add to {label}
      </button>
    </>
  );
}

function blank(shape: Shape): Json {
  const layout = layoutOf(shape, undefined);
  if (layout === 'scalar') return shape.choices?.[0] ?? (shape.types.join() === 'boolean' ? false : '');
  return layout === 'list' ? [] : {};
}
