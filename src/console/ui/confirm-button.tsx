import type { ReactNode } from 'react';
import type { Operation } from '../api/client.js';
import { useAction } from '../api/hooks.js';
import { ActionForm, DialogButton } from './dialog.js';

interface ConfirmProps<Result, Variables> {
  verb: string;
  /** Of what it acts on. */
  name: string;
  operation: Operation<Result, Variables>;
  variables: NoInfer<Variables>;
  onDone?: () => unknown;
  /** What will follow. */
  children: ReactNode;
}

/** For what can't be undone. */
export function ConfirmButton<Result, Variables>(props: ConfirmProps<Result, Variables>): ReactNode {
  return (
    <DialogButton label={props.verb} title={`${props.verb} ${props.name}`}>
      {(close) => <Confirmation {...props} close={close} />}
    </DialogButton>
  );
}

function Confirmation<Result, Variables>({
  verb,
  operation,
  variables,
  onDone,
  close,
  children,
}: ConfirmProps<Result, Variables> & { close: () => void }): ReactNode {
  const action = useAction(operation, () => {
    close();
    onDone?.();
  });
  return (
    <ActionForm action={action} verb={verb} isDangerous onSubmit={() => action.mutate(variables)}>
      <p>{children}</p>
    </ActionForm>
  );
}
