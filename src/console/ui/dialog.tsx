// The browser's own dialog keeps the focus inside, closes at Escape, makes the page inert and gives the focus back. A library
// would rebuild that with scripts and with inline styles, which the content security policy forbids.
import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Findings, type Finding } from './findings.js';
import { Form } from './inputs.js';
import { Failed } from './states.js';

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const own = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = own.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('input, select, textarea')?.focus();
    return () => dialog?.close();
  }, []);
  return createPortal(
    <dialog ref={own} onClose={(event) => event.target === event.currentTarget && onClose()} aria-labelledby={id}>
      <div className="title row spread">
        <h2 id={id}>{title}</h2>
        <button className="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      <div className="stack">{children}</div>
    </dialog>,
    document.body,
  );
}

interface DialogButtonProps {
  label: string;
  /** Also the button's name for screen readers, so it begins with the label. By default it is the label. */
  title?: string;
  className?: string;
  disabled?: boolean;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, className, disabled, children }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" className={className} disabled={disabled} aria-label={title} onClick={() => setOpen(true)}>
        {label}…
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface ActionFormProps {
  action: { error: Error | null; isPending: boolean };
  onSubmit: () => void;
  verb: string;
  isDangerous?: boolean;
  disabled?: boolean;
  findings?: readonly Finding[];
  /** Beside the one that submits. */
  buttons?: ReactNode;
  children?: ReactNode;
}

/** A dialog's fields, what went wrong, and its button, which takes no second click. */
export function ActionForm({
  action,
  onSubmit,
  verb,
  isDangerous,
  disabled,
  findings,
  buttons,
  children,
}: ActionFormProps): ReactNode {
  // The action says that it is pending only a moment later.
  const isSubmitted = useRef(false);
  useEffect(() => void (isSubmitted.current = action.isPending));
  function submit(): void {
    if (isSubmitted.current) return;
    isSubmitted.current = true;
    onSubmit();
  }
  return (
    <Form className="stack" onSubmit={submit}>
      {/* What is typed while the answer is awaited would be lost, or taken for what was sent. */}
      <fieldset className="contents" role="none" disabled={action.isPending}>
        {children}
      </fieldset>
      <Failed error={action.error} />
      <Findings of={findings} />
      <footer className="row">
        {buttons}
        <button className={isDangerous ? 'danger' : 'primary'} disabled={disabled || action.isPending}>
          {action.isPending ? `${verb}…` : verb}
        </button>
      </footer>
    </Form>
  );
}
