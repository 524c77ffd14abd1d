import type { Detector as Formula, TrainingModel } from '@earnest/core/gaming';
import type { Detector, Run, Transaction } from '@earnest/db';
import { detectorFromJson } from '@earnest/formats/tutor';
import { authorize, cleanName, type Caller } from '../access';
import { recordAudit } from '../audit';

const TRAINING_KINDS = ['GAMING_TRAINING', 'FEATURE_TRAINING'];

/** Keeps the detector of a finished training run, under its dataset's name. Other runs have none. */
export async function saveTrainedDetector(
  transaction: Transaction,
  run: Run,
  model: unknown,
): Promise<void> {
  if (!TRAINING_KINDS.includes(run.kind) || run.datasetId === null) return;
  const { name } = await transaction.dataset.findUniqueOrThrow({
    where: { id: run.datasetId },
    select: { name: true },
  });
  await addVersion(
    transaction,
    { name, sample: run.sample, runId: run.id },
    (model as TrainingModel).detector,
  );
}

/** `file` is the text of an exported detector. */
export function importDetector(
  caller: Caller,
  request: { name: string; file: string },
): Promise<Detector> {
  authorize(caller, 'runs:start');
  const name = cleanName(request.name, 'name');
  const formula = detectorFromJson(request.file);
  return caller.db.prisma.$transaction(async (transaction) => {
    const detector = await addVersion(transaction, { name, sample: caller.sample }, formula);
    await recordAudit(
      caller,
      { action: 'detector.imported', detail: { detectorId: detector.id } },
      transaction,
    );
    return detector;
  });
}

async function addVersion(
  transaction: Transaction,
  { name, sample, runId }: { name: string; sample: boolean; runId?: number },
  formula: Formula,
): Promise<Detector> {
  // Two versions of one name take turns at numbering.
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`detector ${name}`}))`;
  const { _max: latest } = await transaction.detector.aggregate({
    where: { name, sample },
    _max: { version: true },
  });
  return transaction.detector.create({
    data: { name, sample, runId, formula, version: (latest.version ?? 0) + 1 },
  });
}
