import type { Database, Prisma, Run, Transaction } from '@earnest/db';
import { authorize, may, RequestError, required, visibleRuns, type Caller } from '../access';
import { recordAudit } from '../audit';
import { endWaitingRuns } from './queue-run';

export const UNFINISHED: Prisma.RunWhereInput = { status: { in: ['QUEUED', 'RUNNING'] } };

/** The worker notices within a moment, and stops its thread. */
export function cancelRun(caller: Caller, id: number): Promise<Run> {
  authorize(caller, 'runs:start');
  const research = may(caller, 'flags:read') ? undefined : true;
  return caller.db.prisma.$transaction(async (transaction) => {
    required(
      await transaction.run.findFirst({ where: { AND: [visibleRuns(caller), { id, research }] } }),
      'run that you may cancel',
      ['id'],
    );
    const run = await endRun(transaction, id, { status: 'CANCELLED' });
    if (!run) throw new RequestError('CONFLICT', 'This run has already finished.', ['id']);
    await recordAudit(caller, { action: 'run.cancelled', detail: { runId: id } }, transaction);
    return run;
  });
}

export async function failRun({ prisma }: Database, id: number, error: string): Promise<void> {
  await prisma.$transaction((transaction) => endRun(transaction, id, { status: 'FAILED', error }));
}

async function endRun(
  transaction: Transaction,
  id: number,
  outcome: Prisma.RunUpdateManyMutationInput,
): Promise<Run | undefined> {
  const [run] = await transaction.run.updateManyAndReturn({
    where: { id, ...UNFINISHED },
    data: { ...outcome, stage: null, finishedAt: new Date() },
  });
  if (!run) return undefined;
  const error =
    run.error && `The run that was to fit the common item parameters failed. ${run.error}`;
  await endWaitingRuns(transaction, { parametersRunId: id }, { status: run.status, error });
  await transaction.result.deleteMany({ where: { runId: id } });
  await transaction.runPart.deleteMany({ where: { runId: id } });
  return run;
}
