import { useId, useState, type ComponentProps, type ReactNode } from 'react';

interface Labelled {
  label: string;
  hint?: string;
  /** What is wrong with the value. */
  problem?: string;
  value: string;
  onChange: (value: string) => void;
}

type Own<Tag extends 'input' | 'textarea'> = Labelled & Omit<ComponentProps<Tag>, keyof Labelled>;

export function TextInput({ label, hint, problem, onChange, ...rest }: Own<'input'>): ReactNode {
  return (
    <Control label={label} hint={hint} problem={problem}>
      {(ids) => (
        <input
          {...ids}
          autoComplete="off"
          spellCheck={false}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Control>
  );
}

export function TextArea({ label, hint, onChange, ...rest }: Own<'textarea'>): ReactNode {
  return (
    <Control label={label} hint={hint}>
      {(ids) => (
        <textarea
          {...ids}
          className="tall"
          spellCheck={false}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Control>
  );
}

/** An option is a value, or a value and its label. */
export function Select({
  label,
  hint,
  value,
  onChange,
  options,
  autoFocus,
}: Labelled & { options: (string | [string, string])[]; autoFocus?: boolean }): ReactNode {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option));
  // Or the browser would show the first option, while another value is sent.
  if (!pairs.some(([own]) => own === value)) pairs.push([value, value]);
  return (
    <Control label={label} hint={hint}>
      {(ids) => (
        <select {...ids} autoFocus={autoFocus} value={value} onChange={(event) => onChange(event.target.value)}>
          {pairs.map(([own, shown]) => (
            <option key={own} value={own}>
              {shown}
            </option>
          ))}
        </select>
      )}
    </Control>
  );
}

export function Control({
  label,
  hint,
  problem,
  children,
}: Pick<Labelled, 'label' | 'hint' | 'problem'> & {
  children: (ids: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }) => ReactNode;
}): ReactNode {
  const id = useId();
  const note = problem ?? hint;
  return (
    <div className="control">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': note && `${id}-note`, 'aria-invalid': problem !== undefined })}
      {note && (
        <small id={`${id}-note`} className={problem && 'problem'}>
          {note}
        </small>
      )}
    </div>
  );
}

export function Search({ label, value, onChange }: Labelled): ReactNode {
  return (
    <input
      className="search"
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function Check({
  label,
  hint,
  checked,
  onChange,
}: {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

export function Segments({
  label,
  value,
  onChange,
  options,
  disabled,
}: Labelled & { options: Record<string, string>; disabled?: boolean }): ReactNode {
  return (
    <div className="segments" role="group" aria-label={label}>
      {Object.entries(options).map(([own, shown]) => (
        <button
          key={own}
          type="button"
          aria-pressed={own === value}
          disabled={disabled && own !== value}
          onClick={() => onChange(own)}
        >
          {shown}
        </button>
      ))}
    </div>
  );
}

export function Form({
  onSubmit,
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => void }): ReactNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

/** Browsers give a page the clipboard only over HTTPS and on loopback. */
export function CopyButton({ text, disabled }: { text: string; disabled?: boolean }): ReactNode {
  const [copied, setCopied] = useState<string>();
  if (!isSecureContext) return null;
  return (
    <button
      type="button"
      disabled={disabled}
      onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text))}
    >
      {copied === text ? 'Copied' : 'Copy'}
    </button>
  );
}

export function KubernetesVersion({ value, onChange }: Pick<Labelled, 'value' | 'onChange'>): ReactNode {
  return (
    <input
      className="version"
      aria-label="Kubernetes version"
      aria-invalid={faultOfVersion(value) !== undefined}
      placeholder="Kubernetes: newest"
      value={value}
      onChange={(event) => onChange(event.target.value.trim())}
    />
  );
}

/** Also while it is half typed. */
export function faultOfVersion(text: string): string | undefined {
  return /^(v?1\.\d\d.*)?$/.test(text) ? undefined : `“${text}” is no Kubernetes version. Write one such as 1.31.`;
}

/** What was typed with commas or blanks between. */
export function wordsIn(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}
