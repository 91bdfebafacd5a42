import { use, useMemo, useState, type ReactNode } from 'react';
import { formatPath, type Path } from '../../core/json/index.js';
import { CodeEditor, type Mark } from '../code/code-editor.js';
import type { Shape } from '../schema/shape.js';
import { Check, Search } from '../ui/inputs.js';
import { Empty, Notice } from '../ui/states.js';
import { FormContext } from './field-props.js';
import { Field, Properties } from './field.js';
import { findFields, pathIn, searchableFields, searchableName } from './find-fields.js';
import { changedPaths } from './rebase.js';
import { readText, textOf } from './values-text.js';
import { isMap, memberAt, Unreadable, withMember, type Values } from './values.js';

const FOUND_AT_ONCE = 50;

interface FormProps {
  shape: Shape;
  values: Values;
  onChange: (values: Values) => void;
}

export function ValuesForm(props: FormProps): ReactNode {
  const { shape, values, onChange } = props;
  const { stored } = use(FormContext);
  const [search, setSearch] = useState('');
  // As they were when it was ticked, so that a field stays while it is cleared and typed anew.
  const [changed, setChanged] = useState<Path[]>();
  const isSearching = search.trim() !== '';
  const fields = useMemo(() => (isSearching ? searchableFields(shape) : []), [shape, isSearching]);
  if (shape.properties.length === 0 && Object.keys(values).length === 0)
    return <Empty title="This template declares no parameters" />;

  function setPaths(): Path[] {
    const paths = [values, stored].flatMap((one) => changedPaths({}, one)).map((path) => upToMap(shape, path));
    return [...new Map(paths.map((path) => [formatPath(path), path])).values()];
  }
  const among = changed?.map((path) => ({ path, name: searchableName(path), description: '' }));
  const found = isSearching || among ? findFields(among ?? fields, search.trim()) : undefined;
  // A chart reads values for which it has no default, and those can be set by their paths.
  const named = among ? undefined : pathIn(shape, search.trim());
  const isOpenKey = named?.every(
    (step, depth) => typeof step === 'string' && !/\s/.test(step) && shape.at(named.slice(0, depth)).knows(step),
  );
  const undeclared = named && isOpenKey && shape.at(named).isUndeclared ? named : undefined;
  return (
    <>
      <div className="row padded ruled">
        <Search label="Search values" value={search} onChange={setSearch} />
        <Check
          label="Only what is changed"
          checked={changed !== undefined}
          onChange={(isOn) => setChanged(isOn ? setPaths() : undefined)}
        />
      </div>
      <div className="fields padded">
        {found ? (
          <>
            <Found {...props} paths={found} />
            {undeclared && (
              <>
                <small>No default declares {formatPath(undeclared)}, but it can be set:</small>
                <Found {...props} paths={[undeclared]} />
              </>
            )}
          </>
        ) : (
          <Properties path={[]} shape={shape} value={values} onChange={(next) => onChange(isMap(next) ? next : {})} />
        )}
      </div>
    </>
  );
}

/** A map's entries are shown together. */
function upToMap(shape: Shape, path: Path): Path {
  const depth = path.findIndex((_, index) => index > 0 && shape.at(path.slice(0, index)).properties.length === 0);
  return depth < 0 ? path : path.slice(0, depth);
}

function Found({ shape, values, onChange, paths }: FormProps & { paths: Path[] }): ReactNode {
  const [limit, setLimit] = useState(FOUND_AT_ONCE);
  if (paths.length === 0) return <Empty title="No value matches" />;
  return (
    <>
      {paths.slice(0, limit).map((path) => (
        <Field
          key={formatPath(path)}
          label={formatPath(path)}
          path={path}
          shape={shape.at(path)}
          value={memberAt(values, path)}
          onChange={(value) => onChange(withMember(values, path, value))}
          isSecret={path.some((_, depth) => shape.at(path.slice(0, depth)).isSecret)}
        />
      ))}
      {paths.length > limit && (
        <button type="button" onClick={() => setLimit(limit + FOUND_AT_ONCE)}>
          Show more of {paths.length - limit} fields
        </button>
      )}
    </>
  );
}

interface YamlProps {
  values: Values;
  /** The text, while it gives no values. */
  unreadable: Unreadable | undefined;
  onChange: (values: Values | Unreadable) => void;
}

export function ValuesYaml({ values, unreadable, onChange }: YamlProps): ReactNode {
  const { stored } = use(FormContext);
  const [text, setText] = useState(() =>
    typeof unreadable?.typed === 'string' ? unreadable.typed : Object.keys(values).length === 0 ? '' : textOf(values),
  );
  const marks = useMemo((): Mark[] => {
    const line = Number(/^Line (\d+)/.exec(unreadable?.message ?? '')?.[1]);
    return unreadable && line ? [{ severity: 'ERROR', message: unreadable.message, line }] : [];
  }, [unreadable]);

  function typed(next: string): void {
    setText(next);
    const read = readText(next, stored) ?? {};
    onChange(isMap(read) || read instanceof Unreadable ? read : new Unreadable('The values must be a map.', next));
  }

  return (
    <>
      <CodeEditor
        label="Values"
        value={text}
        onChange={typed}
        marks={marks}
        placeholder="Paste or write values as YAML."
      />
      {unreadable && <Notice tone="bad">{unreadable.message}</Notice>}
    </>
  );
}
