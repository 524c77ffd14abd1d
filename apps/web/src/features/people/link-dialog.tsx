import type { ReactNode } from 'react';
import type { PersonOutcomeFragment } from '@/generated/graphql';
import { formatMoment } from '@/kit/format';
import { SecretDialog } from '@/kit/secret-dialog';

export function LinkDialog({
  outcome: { user, link },
  onClose,
}: {
  outcome: PersonOutcomeFragment;
  onClose: () => void;
}): ReactNode {
  if (!user || !link) return null;
  return (
    <SecretDialog
      title={`Send this link to ${user.name}`}
      label="One-time link"
      secret={location.origin + link.path}
      onClose={onClose}
    >
      Earnest sends no email, so pass it on privately: whoever opens it can sign in as them. It
      works once, until {formatMoment(link.expiresAt)}.
    </SecretDialog>
  );
}
