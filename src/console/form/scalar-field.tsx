import { use, useId, useState, type ChangeEvent, type ReactNode } from 'react';
import { exactInteger, stringifyJson, type Json } from '../api/json.js';
import { readYaml, writeYaml } from '../code/yaml.js';
import { describeShape, type Shape } from '../schema/shape.js';
import { FormFindings, type FieldProps } from './field-props.js';
import { isBelow } from './paths.js';

const shown = (value: Json | undefined): string =>
  value === undefined ? '' : typeof value === 'string' ? value : stringifyJson(value);

/** One input. With `asYaml` it takes any value. */
export function ScalarField({ asYaml, ...props }: FieldProps & { asYaml?: boolean }): ReactNode {
  const { label, path, shape, required, isMember } = props;
  const id = useId();
  const [unreadable, setUnreadable] = useState<string>();
  const findings = use(FormFindings).filter((finding) => finding.path === path || isBelow(finding.path, path));
  // A form that is not filled in yet has done nothing wrong.
  const messages = unreadable
    ? [unreadable]
    : findings.filter(({ code }) => code !== 'required' || !required).map(({ message }) => message);
  const own = {
    id,
    'aria-label': path,
    'aria-invalid': messages.length > 0,
    'aria-required': required,
    'aria-describedby': `${id}-about`,
  };
  const choices = shape.choices ?? (shape.types.join() === 'boolean' ? [true, false] : undefined);
  return (
    <div className={isMember ? 'field member' : 'field'}>
      {!isMember && (
        <label htmlFor={id}>
          {label} {required && <span className="required">required</span>}
        </label>
      )}
      <div>
        {choices ? (
          <Choice {...props} own={own} choices={choices} />
        ) : (
          <Typed {...props} own={own} asYaml={asYaml} onUnreadable={setUnreadable} />
        )}
        <div id={`${id}-about`}>
          {messages.map((message) => (
            <small key={message} className="problem">
              {message}
            </small>
          ))}
          {!isMember && shape.description && <small className="description">{shape.description}</small>}
        </div>
      </div>
    </div>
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

interface TypedProps extends FieldProps {
  own: object;
  asYaml?: boolean;
  onUnreadable: (message: string | undefined) => void;
}

function Typed({ own, asYaml, shape, value, onChange, onUnreadable, isMember, isSecret }: TypedProps): ReactNode {
  const [text, setText] = useState(() => (asYaml && value !== undefined ? writeYaml(value).trimEnd() : shown(value)));
  // An input drops line breaks, and a map's value is often a whole file.
  const [isLong] = useState(asYaml || isMember || text.includes('\n'));
  const preset = shape.get('default');

  function typed({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    setText(target.value);
    if (!asYaml) return onChange(target.value === '' && !isMember ? undefined : valueOf(target.value, shape));
    const reading = readYaml(target.value);
    onUnreadable('error' in reading ? reading.error : undefined);
    if ('value' in reading) onChange(reading.value);
  }

  const placeholder =
    preset === undefined || preset === '' ? `${describeShape(shape)}${asYaml ? ', as YAML' : ''}` : shown(preset);
  const common = { ...own, value: text, onChange: typed, placeholder, spellCheck: false, autoComplete: 'off' };
  // Not a password input, which would drop the line breaks of a pasted key.
  if (isSecret) return <textarea {...common} rows={1} className="secret" />;
  return isLong ? <textarea {...common} rows={1} /> : <input {...common} />;
}

/** Text that does not fit the type goes as it is, and the service says what is wrong with it. */
function valueOf(text: string, { types }: Shape): Json {
  if (/^-?(0|[1-9]\d*)$/.test(text) && (types.includes('integer') || types.includes('number')))
    return exactInteger(text);
  if (types.includes('string')) return text;
  if (types.includes('boolean') && (text === 'true' || text === 'false')) return text === 'true';
  return types.includes('number') && text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}
