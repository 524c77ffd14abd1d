import { countOf } from '@earnest/core/common';
import { systemCaller } from '../access';
import { recordAudit } from '../audit';
import { deactivateStudents, planRoster, rosterSettings, storeRoster } from '../roster';
import { hold, publish, type ClaimedImport } from './import-claim';
import { previewRoster, type ImportPreview } from './preview';

const STALE_PREVIEW = {
  code: 'preview-changed',
  message:
    'The students changed after the preview was made, and more would now be deactivated. Look again, then confirm.',
};

/** Previews or stores a roster. */
export async function importRoster({
  db,
  compute,
  dataset,
  request,
  reading,
  inStep,
}: ClaimedImport): Promise<void> {
  const { deactivate, ...settings } = rosterSettings.parse(dataset.settings);
  const { roster, notices } = await compute('readRoster', { ...request, settings }, reading);
  const plan = await planRoster(db.prisma, dataset, roster, { deactivate });
  const { deactivatedIds } = plan;
  // Another import may have come between preview and confirmation. Nobody is deactivated unseen.
  const seen = dataset.preview && new Set((dataset.preview as ImportPreview).deactivatedIds);
  if (!dataset.confirmed || (seen && deactivatedIds.some((id) => !seen.has(id))))
    return hold(
      db,
      dataset,
      previewRoster(roster, plan),
      dataset.confirmed ? [STALE_PREVIEW, ...notices] : notices,
    );
  await storeRoster(dataset, roster, inStep);
  await inStep(1, async (transaction) => {
    await deactivateStudents(transaction, dataset, deactivatedIds);
    const detail = { datasetId: dataset.id };
    if (deactivatedIds.length > 0)
      await recordAudit(
        systemCaller(db, dataset.sample),
        { action: 'students.deactivated', studentIds: deactivatedIds, detail },
        transaction,
      );
    const message = `Added ${countOf(plan.newStudents, 'student')}, reactivated ${plan.reactivated} and deactivated ${deactivatedIds.length}.`;
    await publish(transaction, dataset, [{ code: 'roster-changes', message }, ...notices], {
      recordCount: roster.students.length,
    });
  });
}
