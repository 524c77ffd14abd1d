import { countOf, indexesWhere, InputError, type Notice } from '../../common';
import { mean } from '../../stats';
import { actionFeatures, FEATURE_NAMES } from '../evidence/features';
import { lessonNorms, normFinder } from '../evidence/lesson-norms';
import { gapNotices } from '../evidence/log-gaps';
import type { FeatureTable, Observation, TutorData } from '../log/observation';
import { actionsAt, rowsByName } from '../log/tutor-log';
import { hasUsableTimes, workAt } from '../log/work';
import { observedCases, type CategorySettings } from './observed-cases';
import { selectCases, startsOf, type TrainingSet } from './training-set';

export interface Prepared {
  set: TrainingSet;
  notices: Notice[];
}

/** The features of every observed student's actions. Norms come from all students, observed or not. */
export function prepareLog({ log, observations }: TutorData, settings: CategorySettings): Prepared {
  const { notices, ...observed } = observedCases(log, observations, settings);
  const timed = indexesWhere(observed.rows, (row) => hasUsableTimes(actionsAt(log, row)));
  const untimed = observed.rows.length - timed.length;
  if (untimed > 0 && timed.length === 0) {
    throw new InputError(
      'The log has no usable times, and gaming cannot be told from struggling without them. Export it with durations, or with times to the second.',
    );
  }
  if (untimed > 0) {
    const message = `Left out: ${countOf(untimed, 'student-lesson')} without usable times.`;
    notices.push({ code: 'no-usable-times', message });
  }
  const rows = timed.map((at) => observed.rows[at]);
  const cases = timed.map((at) => observed.cases[at]);
  const starts = startsOf(rows.map((row) => log.starts[row + 1] - log.starts[row]));
  const columns = FEATURE_NAMES.map(() => new Float32Array(starts[rows.length]));
  const lessonRows = rowsByName(log.lessons);
  for (const [lesson, members] of rowsByName(cases.map((each) => each.lesson))) {
    const normsOf = normFinder(lessonNorms(log, lessonRows.get(lesson) ?? [], true));
    for (const at of members) {
      const work = workAt(log, rows[at]);
      actionFeatures(work, normsOf(work)).forEach((values, k) =>
        columns[k].set(values, starts[at]),
      );
    }
  }
  return {
    set: { reads: 'tutor-log', names: FEATURE_NAMES, columns, cases, starts },
    notices: [...notices, ...gapNotices(log)],
  };
}

/** Labels on rows are used if there are any. Otherwise the observations are. */
export function prepareTable(table: FeatureTable, settings: CategorySettings): Prepared {
  const { names, columns, starts, labels } = table;
  if (!labels && !table.observations) {
    throw new InputError(
      'The table has no "label" column and there are no observations. Add one or the other.',
    );
  }
  const observations = labels ? codedShares(table, labels) : table.observations;
  const { rows, cases, notices } = observedCases(table, observations, settings);
  const all: TrainingSet = { reads: 'feature-table', names, columns, starts, labels, cases: [] };
  if (labels && table.observations) {
    notices.push({
      code: 'unused-observations',
      message: 'The rows have labels, so the observations were not used.',
    });
  }
  return { set: { ...selectCases(all, rows), cases }, notices };
}

function codedShares(
  { studentIds, lessons, starts }: FeatureTable,
  labels: Float32Array,
): Observation[] {
  return studentIds.flatMap((studentId, at) => {
    const frequency = mean(
      labels.subarray(starts[at], starts[at + 1]).filter((label) => label >= 0),
    );
    const category = frequency > 0 ? 'GAMED-HURT' : 'NON-GAMING';
    return Number.isNaN(frequency) ? [] : { studentId, lesson: lessons[at], frequency, category };
  });
}
