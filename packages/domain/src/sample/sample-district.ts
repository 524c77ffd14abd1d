import type { Database } from '@earnest/db';
import { authorize, systemCaller, type Caller } from '../access';
import { recordAudit } from '../audit';
import { readSetting, writeSetting } from '../settings';
import { addSampleExams } from './sample-exams';
import { sampleSettled } from './sample-import';
import { addSampleLessons } from './sample-lessons';
import { addSampleResearch } from './sample-research';
import { addSampleReviews } from './sample-reviews';

/** In order; each finishes before the next starts. */
const SAMPLE_STEPS: ((caller: Caller) => Promise<void>)[] = [
  addSampleExams,
  addSampleLessons,
  addSampleResearch,
  addSampleReviews,
];

const STATE = 'sampleDistrict';
type State = 'loaded' | 'removed';

/** Loads and analyses the simulated district, unless that was done before or an admin has removed it. */
export async function loadSampleDistrict(db: Database): Promise<void> {
  if (await readSetting<State>(db, STATE)) return;
  const caller = systemCaller(db, true);
  // An earlier start may have been stopped part of the way through.
  await deleteSampleRows(caller);
  for (const step of SAMPLE_STEPS) {
    await step(caller);
    await sampleSettled(caller);
  }
  await writeSetting(db, STATE, 'loaded' satisfies State);
}

export async function removeSampleDistrict(caller: Caller): Promise<void> {
  authorize(caller, 'installation:manage');
  await deleteSampleRows(caller);
  await writeSetting(caller.db, STATE, 'removed' satisfies State);
  await recordAudit({ ...caller, sample: false }, { action: 'sample.removed' });
}

export async function hasSampleDistrict(db: Database): Promise<boolean> {
  return (await readSetting<State>(db, STATE)) === 'loaded';
}

/** Unless a request says which it wants, it sees the sample only until real data has been imported. */
export async function showsSample({ prisma }: Database, wanted?: boolean): Promise<boolean> {
  if (wanted === false) return false;
  const [{ shown }] = await prisma.$queryRaw<{ shown: boolean }[]>`
    SELECT EXISTS (SELECT FROM "Setting" WHERE key = ${STATE} AND value = '"loaded"')
      AND (${wanted === true} OR NOT EXISTS (SELECT FROM "Dataset" WHERE NOT sample)) AS shown`;
  return shown;
}

async function deleteSampleRows({ db }: Caller): Promise<void> {
  const where = { sample: true };
  await db.prisma.$transaction(async (transaction) => {
    await transaction.flag.deleteMany({ where });
    await transaction.detector.deleteMany({ where });
    await transaction.run.deleteMany({ where });
    await transaction.dataset.deleteMany({ where });
    await transaction.analysis.deleteMany({ where });
    await transaction.cohort.deleteMany({ where });
    await transaction.student.deleteMany({ where });
    await transaction.class.deleteMany({ where });
    await transaction.school.deleteMany({ where });
    await transaction.test.deleteMany({ where });
    await transaction.lesson.deleteMany({ where });
    await transaction.setting.deleteMany({ where: { key: 'sampleResearchPolicy' } });
    await transaction.auditEvent.deleteMany({ where });
  });
}
