import {
  packWork,
  studentLessonKey,
  unpackLog,
  type Observation,
  type TutorData,
} from '@earnest/core/gaming';
import { readTutor, tutorReadingSettings } from '@earnest/formats/tutor';
import type { DatasetCodec, StoredDataset, Subjects } from './dataset-kind';
import { observedRecords, packObserved } from './observed-records';

export interface TutorLogContent {
  lessons: string[];
  actions: number;
  observations: number;
  /** The day of its last action, as 2026-10-05. */
  lastDay: string;
}

export const tutorLogCodec: DatasetCodec<TutorData> = {
  roles: ['log', 'observations'],
  settings: tutorReadingSettings,
  accumulates: true,

  async read(files, settings) {
    const { data, placements, notices } = await readTutor(
      { logs: [files.log], observations: files.observations },
      settings,
    );
    const { log, observations } = data;
    const records = packObserved(log, observations, (row) => packWork(log, row));
    const [schools, classes] = (['school', 'class'] as const).map((group) =>
      log.studentIds.map((id) => placements.get(id)?.[group] ?? ''),
    );
    return {
      content: {
        lessons: [...new Set(log.lessons)].sort(),
        actions: log.actions.time.length,
        observations: observations?.length ?? 0,
        lastDay: new Date(log.actions.time.reduce((a, b) => Math.max(a, b)))
          .toISOString()
          .slice(0, 10),
      } satisfies TutorLogContent,
      studentIds: log.studentIds,
      lessons: log.lessons,
      schools,
      classes,
      attributes: [],
      packed: records.packed,
      notices: [...notices, ...records.notices],
    };
  },

  unpack(datasets) {
    // An earlier export's other lessons may have been continued in exports that this run does not read.
    const lessons = new Set((datasets[datasets.length - 1].content as TutorLogContent).lessons);
    const records = datasets.flatMap((dataset) =>
      observedRecords(dataset)
        .map((record, at) => ({ ...record, dataset, at }))
        .filter(({ lesson }) => lessons.has(lesson)),
    );
    const newest = new Map<string, { dataset: StoredDataset; at: number }>();
    const observations = new Map<string, Observation>();
    for (const record of records) {
      const key = studentLessonKey(record.studentId, record.lesson);
      newest.set(key, record);
      if (record.observation) observations.set(key, record.observation);
    }
    const log = unpackLog(records);
    const sources = log.studentIds.flatMap(
      (id, row) => newest.get(studentLessonKey(id, log.lessons[row])) ?? [],
    );
    const column = (name: keyof Subjects): Int32Array =>
      Int32Array.from(sources, ({ dataset, at }) => dataset[name][at]);
    return {
      input: { log, observations: [...observations.values()] },
      subjects: {
        studentIds: column('studentIds'),
        lessonIds: column('lessonIds'),
        schoolIds: column('schoolIds'),
        classIds: column('classIds'),
      },
    };
  },
};
