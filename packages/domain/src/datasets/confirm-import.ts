import type { Dataset, Transaction } from '@earnest/db';
import { authorize, RequestError, required, visibleDatasets, type Caller } from '../access';
import { recordAudit } from '../audit';
import { deleteUploads, filesOf } from './dataset-files';
import { queueImport, withAnalysis, type AnalysisChoice, type Imported } from './import-dataset';

/** Stores a previewed import. Confirming one twice stores it once. */
export function confirmImport(
  caller: Caller,
  id: number,
  analysis?: AnalysisChoice | null,
): Promise<Imported> {
  return caller.db.prisma.$transaction(async (transaction) => {
    let dataset = await lockImport(caller, transaction, id);
    if (dataset.status === 'PREVIEWED') {
      dataset = await transaction.dataset.update({
        where: { id },
        data: { status: 'QUEUED', confirmed: true, progress: 0 },
      });
      await queueImport(caller, transaction, dataset);
    } else if (dataset.status === 'FAILED')
      throw new RequestError(
        'CONFLICT',
        'These files were refused. Correct them and send them again.',
      );
    else if (!dataset.confirmed)
      throw new RequestError(
        'CONFLICT',
        'The files are still being read. Confirm them once the preview is ready.',
      );
    return withAnalysis(caller, transaction, dataset, analysis);
  });
}

/** Forgets an import that was never confirmed, with its files. */
export function discardImport(caller: Caller, id: number): Promise<void> {
  return caller.db.prisma.$transaction(async (transaction) => {
    const dataset = await lockImport(caller, transaction, id);
    if (dataset.confirmed || (await transaction.run.count({ where: { datasetId: id } })) > 0)
      throw new RequestError(
        'CONFLICT',
        'This import has been confirmed, so it cannot be discarded.',
      );
    await transaction.dataset.delete({ where: { id } });
    await deleteUploads(transaction, filesOf(dataset));
    await recordAudit(
      caller,
      { action: 'dataset.discarded', detail: { datasetId: id } },
      transaction,
    );
  });
}

async function lockImport(caller: Caller, transaction: Transaction, id: number): Promise<Dataset> {
  authorize(caller, 'data:import');
  await transaction.$executeRaw`SELECT FROM "Dataset" WHERE id = ${id} FOR UPDATE`;
  const dataset = await transaction.dataset.findFirst({
    where: { ...visibleDatasets(caller), id },
  });
  return required(dataset, 'import. One that is not confirmed within a day is forgotten', ['id']);
}
