import type { Prisma, Run, Transaction } from '@earnest/db';
import { SupersededError } from '../jobs';

type Changes = Prisma.RunUncheckedUpdateManyInput;

/** False if the run was cancelled, or a later delivery of its job has taken over. */
export async function updateIfOwned(
  transaction: Transaction,
  { id, attempt }: Run,
  changes: Changes,
): Promise<boolean> {
  const { count } = await transaction.run.updateMany({
    where: { id, attempt, status: 'RUNNING' },
    data: { attempt, ...changes },
  });
  return count > 0;
}

/** Also locks the run, so that it stays owned until the transaction ends. */
export async function assertOwned(
  transaction: Transaction,
  run: Run,
  changes: Changes = {},
): Promise<void> {
  if (!(await updateIfOwned(transaction, run, changes))) throw new SupersededError();
}
