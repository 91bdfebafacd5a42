import { useState, type ReactNode } from 'react';
import type { Operation } from '../../api/client.js';
import { WaitingForMeDocument, type ReviewFragment } from '../../api/generated/operations.js';
import { useAction, useRead } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { TextInput } from '../../ui/inputs.js';
import { counted, State, Time } from '../../ui/labels.js';

interface Approval {
  required: number;
  reviews: ReviewFragment[];
}

export function countApprovals({ required, reviews }: Approval): string {
  return `${reviews.filter(({ decision, counts }) => decision === 'APPROVED' && counts).length} of ${counted(required, 'approval')}`;
}

interface ReviewsProps<Subject> {
  approval: Approval & { protections: string[] };
  isWaiting: boolean;
  /** It has not run, so it can be rejected although it has its approvals. */
  isOpen: boolean;
  author: string;
  /** Of all the releases that it is about. */
  places: readonly { cluster: string; namespace: string }[];
  decisions: Record<'approve' | 'reject' | 'override', Operation<unknown, NoInfer<Subject> & { text: string }>>;
  subject: Subject;
}

/** Of a plan, or of a rollout's stage. */
export function Reviews<Subject extends { id: string }>({
  approval,
  isWaiting,
  isOpen,
  author,
  places,
  decisions,
  subject,
}: ReviewsProps<Subject>): ReactNode {
  const { name, may } = useCaller();
  const { reviews, protections } = approval;
  const [isApprover, isAdmin] = (['approver', 'admin'] as const).map(
    (role) => (isWaiting || isOpen) && places.every(({ cluster, namespace }) => may(role, { cluster, namespace })),
  );
  // Two callers may have one name, and the inbox goes by who they are.
  const isNamesake = author === name || reviews.some(({ createdBy }) => createdBy === name);
  const inbox = useRead(WaitingForMeDocument, {}, { enabled: isApprover && isNamesake }).data;
  const isForMe =
    !isNamesake || [inbox?.plans, inbox?.rollouts].some((list) => list?.nodes.some(({ id }) => id === subject.id));
  const button = (verb: keyof typeof decisions, label: string, className?: string): ReactNode => (
    <DialogButton label={label} className={className}>
      {(close) => (
        <Decision
          verb={label}
          operation={decisions[verb]}
          subject={subject}
          needsReason={verb === 'override'}
          onDone={close}
        />
      )}
    </DialogButton>
  );
  return (
    <div className="card padded stack">
      <div className="row spread">
        <p>
          <strong>{countApprovals(approval)}</strong>
          {protections.length > 0 && `, as the protection ${protections.join(' and ')} asks`}.{' '}
          {isWaiting && author === name && !isForMe && 'You made it, so others must approve it.'}
        </p>
        <div className="row">
          {isWaiting && isAdmin && button('override', 'Override')}
          {isApprover && button('reject', 'Reject')}
          {isWaiting && isApprover && isForMe && button('approve', 'Approve', 'primary')}
        </div>
      </div>
      {reviews.map(({ decision, createdBy, createdAt, comment, counts }) => (
        <p key={`${decision} ${createdBy} ${createdAt}`}>
          <State of={decision} /> by {createdBy}
          {!counts && ', who has lost that right'}, <Time of={createdAt} />
          {comment && `: ${comment}`}
        </p>
      ))}
    </div>
  );
}

function Decision<Subject>({
  verb,
  operation,
  subject,
  needsReason,
  onDone,
}: {
  verb: string;
  operation: Operation<unknown, NoInfer<Subject> & { text: string }>;
  subject: Subject;
  needsReason: boolean;
  onDone: () => void;
}): ReactNode {
  const [text, setText] = useState('');
  const decide = useAction(operation, onDone);
  return (
    <ActionForm
      action={decide}
      verb={verb}
      isDangerous={verb !== 'Approve'}
      onSubmit={() => decide.mutate({ ...subject, text })}
    >
      <TextInput
        label={needsReason ? 'Reason' : 'Comment'}
        hint={
          needsReason
            ? 'For an emergency. It then runs without its approvals, and the reason goes to the audit log.'
            : 'Optional.'
        }
        value={text}
        onChange={setText}
        required={needsReason}
      />
    </ActionForm>
  );
}
