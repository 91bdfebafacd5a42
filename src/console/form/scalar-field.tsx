import { use, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { formatPath, type Json } from '../../core/json/index.js';
import { describeShape } from '../schema/shape.js';
import { FormContext, isWithin, messagesOf, type FieldProps } from './field-props.js';
import { scalarOf, shown, textOfScalar } from './scalar-text.js';
import { readText, textOf } from './values-text.js';
import { memberAt, StoredSecret, Unreadable } from './values.js';

const MOST_ROWS = 10;

/** One input. With `asYaml` it takes any value. */
export function ScalarField({ asYaml, ...props }: FieldProps & { asYaml?: boolean }): ReactNode {
  const { label, path, shape, value, onChange, required, isMember } = props;
  const id = useId();
  const { problems, stored } = use(FormContext);
  // In a list the same place may be another item's by now.
  const [secret] = useState(() =>
    [value, path.some((step) => typeof step === 'number') ? undefined : memberAt(stored, path)].find(
      (one) => one instanceof StoredSecret,
    ),
  );
  // A form that is not filled in yet has done nothing wrong.
  const [wasSet, setWasSet] = useState(false);
  if (value !== undefined && !wasSet) setWasSet(true);
  const isMissed = problems.some((problem) => problem.isMissing && isWithin(path, problem.path));
  const messages =
    value instanceof Unreadable
      ? [value.message]
      : required && value === undefined && isMissed
        ? wasSet
          ? ['This is required.']
          : []
        : messagesOf(problems.filter((problem) => isWithin(problem.path, path)));
  const own = {
    id,
    'aria-label': formatPath(path),
    'aria-invalid': messages.length > 0,
    'aria-required': required,
    'aria-describedby': `${id}-about`,
  };
  const choices = secret
    ? undefined
    : (shape.choices ?? (shape.types.join() === 'boolean' ? [true, false] : undefined));
  return (
    <div className={isMember ? 'field member' : 'field'}>
      {!isMember && (
        <label htmlFor={id}>
          {label} {required && <span className="required">required</span>}
        </label>
      )}
      <div>
        {choices && !asYaml ? (
          <Choice {...props} own={own} choices={choices} />
        ) : (
          <Typed {...props} own={own} asYaml={asYaml} secret={secret} />
        )}
        <div id={`${id}-about`}>
          {messages.map((message) => (
            <small key={message} className="problem">
              {message}
            </small>
          ))}
          {secret && <SecretState {...{ secret, value, onChange, isMember }} name={formatPath(path)} />}
          {!isMember && shape.description && <small className="description">{shape.description}</small>}
        </div>
      </div>
    </div>
  );
}

function SecretState({
  secret,
  name,
  value,
  onChange,
  isMember,
}: Pick<FieldProps, 'value' | 'onChange' | 'isMember'> & { secret: StoredSecret; name: string }): ReactNode {
  if (value !== undefined && !(value instanceof StoredSecret))
    return <small>This replaces the stored secret. Clear it to keep that.</small>;
  const [says, verb, next] = value ? ['is kept', 'Remove', undefined] : ['will be removed', 'Keep', secret];
  return (
    <small>
      The stored secret {says}.{' '}
      {!isMember && (
        <button type="button" className="link" aria-label={`${verb} the stored ${name}`} onClick={() => onChange(next)}>
          {verb}
        </button>
      )}
    </small>
  );
}

function Choice({ own, choices, shape, value, onChange }: FieldProps & { own: object; choices: Json[] }): ReactNode {
  const options = value === undefined || choices.map(shown).includes(shown(value)) ? choices : [...choices, value];
  const preset = shape.get('default');
  const index = value === undefined ? -1 : options.map(shown).indexOf(shown(value));
  return (
    <select
      {...own}
      className={index < 0 ? 'unset' : ''}
      value={index}
      onChange={(event) => onChange(options[Number(event.target.value)])}
    >
      <option value={-1}>{preset === undefined ? 'unset' : `${shown(preset)} (default)`}</option>
      {options.map((option, at) => (
        <option key={at} value={at}>
          {shown(option)}
        </option>
      ))}
    </select>
  );
}

function firstText(
  { value, shape, path }: Pick<FieldProps, 'value' | 'shape' | 'path'>,
  asYaml: boolean | undefined,
): string {
  if (value === undefined || value instanceof StoredSecret) return '';
  if (value instanceof Unreadable) return typeof value.typed === 'string' ? value.typed : '';
  return asYaml ? textOf(value).replace(/^([^\n]*)\n$/, '$1') : textOfScalar(value, shape, path);
}

/** Always a text area, since an input turns the line breaks of a pasted key or script into blanks. */
function Typed({
  own,
  asYaml,
  secret,
  path,
  shape,
  value,
  onChange,
  isMember,
  isSecret,
}: FieldProps & { own: object; asYaml?: boolean; secret?: StoredSecret }): ReactNode {
  const { stored } = use(FormContext);
  const [text, setText] = useState(() => firstText({ value, shape, path }, asYaml));
  const lines = text.split('\n').length;
  const preset = shape.get('default');

  function typed(next: string): void {
    setText(next);
    if (next === '' && (secret || !isMember)) onChange(secret);
    else onChange(asYaml ? readText(next, stored) : scalarOf(next, shape, path));
  }

  // Out of habit, Enter would end a name or a password with a line break. Shift-Enter makes a first one.
  const holdEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.shiftKey && !asYaml && lines === 1) event.preventDefault();
  };
  const hint =
    preset === undefined || preset === '' ? `${describeShape(shape)}${asYaml ? ', as YAML' : ''}` : shown(preset);
  return (
    <textarea
      {...own}
      className={isSecret || secret ? 'secret' : undefined}
      rows={Math.min(lines, MOST_ROWS)}
      value={text}
      placeholder={value instanceof StoredSecret ? 'Stored. Type to replace it.' : hint}
      spellCheck={false}
      autoComplete="off"
      onKeyDown={holdEnter}
      onChange={(event) => typed(event.target.value)}
    />
  );
}
