import { useId, type ReactNode } from 'react';

const open = (dialog: HTMLDialogElement | null): void => {
  if (!dialog || dialog.open) return;
  dialog.showModal();
  dialog.querySelector<HTMLElement>('input, select, textarea')?.focus();
};

/** The browser keeps the focus inside, closes it at Escape, and gives the focus back. */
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
  return (
    <dialog ref={open} onClose={onClose} aria-labelledby={id}>
      <header className="row spread">
        <h2 id={id}>{title}</h2>
        <button className="quiet" onClick={(event) => event.currentTarget.closest('dialog')?.close()}>
          Close
        </button>
      </header>
      <div className="stack">{children}</div>
    </dialog>
  );
}
