// Not @rjsf/core 6: it draws 300 inputs for a small Deployment, in 70 ms on two cores, and its validator compiles
// schemas to code, which the content security policy forbids.
import { use, useRef, useState, type ReactNode } from 'react';
import { formatPath, type Path } from '../../core/json/index.js';
import type { Shape } from '../schema/shape.js';
import { FormContext, isWithin, messagesOf, type FieldProps } from './field-props.js';
import { ScalarField } from './scalar-field.js';
import { isTextByName } from './scalar-text.js';
import { isMap, memberAt, StoredSecret, Unreadable, withMember, type Row, type Value } from './values.js';

type Layout = 'object' | 'map' | 'list' | 'scalar' | 'yaml';

/** Of one object's fields, those past this many wait for a click unless they are set. */
const FIELDS_AT_ONCE = 100;

/** A value that does not fit its schema is shown as YAML, so that none of it is hidden. */
function layoutOf(shape: Shape, value: Value | undefined, path: Path = []): Layout {
  if (value instanceof Unreadable) return typeof value.typed === 'string' ? 'yaml' : 'map';
  const types = shape.types.filter((type) => type !== 'null');
  const mayBeMap = value === undefined || isMap(value);
  if (mayBeMap && shape.properties.length > 0) return 'object';
  if (mayBeMap && shape.entries) return 'map';
  if (shape.items && (value === undefined || Array.isArray(value))) return 'list';
  const isScalar =
    shape.choices !== undefined || (types.length > 0 && !types.includes('object') && !types.includes('array'));
  // A chart declares no type for a secret or a tag whose default is null.
  const isText = types.length === 0 && (shape.isSecret || value instanceof StoredSecret || isTextByName(path));
  return (isScalar || isText) && !isMap(value) && !Array.isArray(value) ? 'scalar' : 'yaml';
}

export function Field(given: FieldProps): ReactNode {
  const props = { ...given, isSecret: given.isSecret || given.shape.isSecret };
  const [layout] = useState(() => layoutOf(props.shape, props.value, props.path));
  if (layout === 'scalar' || layout === 'yaml') return <ScalarField {...props} asYaml={layout === 'yaml'} />;
  return <Group {...props} layout={layout} />;
}

/** Its fields are drawn when it is opened. */
function Group({ layout, ...props }: FieldProps & { layout: Layout }): ReactNode {
  const { label, path, shape, value, onChange, required, isMember } = props;
  const [isOpen, setOpen] = useState(Boolean(required) || value !== undefined);
  const [timesCleared, setTimesCleared] = useState(0);
  const below = use(FormContext).problems.filter(
    (problem) => isWithin(problem.path, path) && !(problem.isMissing && required),
  );
  const own = below.filter((problem) => problem.path.length === path.length && !(value instanceof Unreadable));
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
        {!isOpen && below.length > 0 && <span className="badge bad">{messagesOf(below).length}</span>}
        {!isMember && shape.description && <small className="description">{shape.description}</small>}
      </summary>
      {isOpen && (
        <div className="fields" key={timesCleared}>
          {messagesOf(own).map((message) => (
            <small key={message} className="problem">
              {message}
            </small>
          ))}
          {layout === 'object' ? <Properties {...props} /> : <Members {...props} hasKeys={layout === 'map'} />}
          {!isMember && (!required || value === undefined) && (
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

export function Properties({
  path,
  shape,
  value,
  onChange,
  required,
  isMember,
  isSecret,
}: Omit<FieldProps, 'label'>): ReactNode {
  const { properties } = shape;
  const [keysAtFirst] = useState(() => new Set(Object.keys(isMap(value) ? value : {})));
  const [limit, setLimit] = useState(FIELDS_AT_ONCE);
  const declared = new Set(properties.map(({ name }) => name));
  const undeclared = [...keysAtFirst].filter((key) => !declared.has(key));
  const shown = properties.filter(({ name }, index) => index < limit || keysAtFirst.has(name));

  function change(name: string, inner: Value | undefined): void {
    const next = withMember(value, [name], inner);
    onChange(Object.keys(next).length === 0 && !isMember && !required ? undefined : next);
  }

  return (
    <>
      {[...shown, ...undeclared.map((name) => ({ name, shape: shape.below(name), required: false }))].map(
        ({ name, ...member }) => (
          <Field
            key={name}
            {...member}
            label={name}
            path={[...path, name]}
            value={memberAt(value, [name])}
            onChange={(inner) => change(name, inner)}
            isSecret={isSecret}
          />
        ),
      )}
      {shown.length < properties.length && (
        <button type="button" onClick={() => setLimit(limit + FIELDS_AT_ONCE)}>
          Show more of {properties.length - shown.length} fields
        </button>
      )}
    </>
  );
}

function rowsOf(value: Value | undefined): readonly Row[] {
  if (value instanceof Unreadable) return typeof value.typed === 'string' ? [] : value.typed;
  const members = isMap(value) || Array.isArray(value) ? Object.entries(value) : [];
  return members.map(([key, item], id) => ({ id, key, value: item }));
}

function faultOfKey(row: Row, rows: readonly Row[]): string | undefined {
  if (row.key === '') return 'This entry needs a key.';
  return rows.find(({ key }) => key === row.key) === row ? undefined : 'An earlier entry has this key.';
}

/** A list's items or a map's entries. */
function Members({
  label,
  path,
  shape,
  value,
  onChange,
  required,
  isMember,
  isSecret,
  hasKeys,
}: FieldProps & { hasKeys: boolean }): ReactNode {
  const inner = (hasKeys ? shape.entries : shape.items) ?? shape;
  const [rows, setRows] = useState(() => rowsOf(value));

  function replace(next: readonly Row[]): void {
    setRows(next);
    const fault = hasKeys ? next.map((row) => faultOfKey(row, next)).find(Boolean) : undefined;
    if (fault) onChange(new Unreadable(fault, next));
    else if (next.length === 0 && !isMember && !required) onChange(undefined);
    else onChange(hasKeys ? Object.fromEntries(next.map((row) => [row.key, row.value])) : next.map((row) => row.value));
  }
  const edit = (row: Row, change: Partial<Row>): void =>
    replace(rows.map((one) => (one === row ? { ...one, ...change } : one)));
  const add = (): void => replace([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, key: '', value: blank(inner) }]);
  const adder = useRef<HTMLButtonElement>(null);
  function remove(row: Row): void {
    replace(rows.filter((one) => one !== row));
    // The button that has the focus goes with its row.
    adder.current?.focus();
  }

  return (
    <>
      {rows.map((row, index) => {
        const own = [...path, hasKeys ? row.key : index];
        const fault = hasKeys ? faultOfKey(row, rows) : undefined;
        return (
          <div className="member-row" key={row.id}>
            {hasKeys && (
              <div>
                <input
                  aria-label={`Key ${index + 1} of ${formatPath(path)}`}
                  aria-invalid={fault !== undefined}
                  placeholder="key"
                  spellCheck={false}
                  value={row.key}
                  onChange={(event) => edit(row, { key: event.target.value })}
                />
                {fault && <small className="problem">{fault}</small>}
              </div>
            )}
            <Field
              label={hasKeys ? 'value' : `${label}[${index}]`}
              path={own}
              shape={inner}
              value={row.value}
              onChange={(item) => edit(row, { value: item === undefined ? blank(inner) : item })}
              isMember
              isSecret={isSecret}
            />
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${formatPath(own)}`}
              onClick={() => remove(row)}
            >
              ✕
            </button>
          </div>
        );
      })}
      <button type="button" ref={adder} onClick={add}>
        Add to {label}
      </button>
    </>
  );
}

function blank(shape: Shape): Value {
  const layout = layoutOf(shape, undefined);
  if (layout === 'scalar') return shape.choices?.[0] ?? (shape.types.join() === 'boolean' ? false : '');
  return layout === 'list' ? [] : {};
}
