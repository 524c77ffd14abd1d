import type { AnalysisDefinition } from '../analysis';
import { itemCovariances } from '../calibration';
import { progressBetween } from '../common';
import { fitItems, itemTable, type Exam } from '../exam';
import { selectItems } from '../irt';
import { calibrationSettings } from './settings';

export const calibrationAnalysis: AnalysisDefinition<Exam, typeof calibrationSettings> = {
  kind: 'CALIBRATION',
  title: 'Item calibration',
  description: "Estimates each item's parameters, with standard errors.",
  reads: 'EXAM',
  raises: null,
  settings: calibrationSettings,

  run(exam, { model }, progress) {
    const { items, used, responses, calibration, notices } = fitItems(
      exam,
      model,
      progressBetween(progress, 0, 0.6),
    );
    progress(0.6, 'Computing standard errors');
    const isSupplied = used.map((item) => exam.items[item].parameters !== undefined);
    const covariances = calibration
      ? itemCovariances(selectItems(responses, used), calibration, isSupplied)
      : [];
    if (calibration && !covariances.some(Boolean)) {
      notices.push({
        code: 'no-standard-errors',
        message:
          'The responses do not determine every parameter, so there are no standard errors. Try a simpler model.',
      });
    }
    const byExamItem = items.map((_, item) => covariances[used.indexOf(item)]);
    return {
      tables: { items: itemTable(exam.items, items, byExamItem) },
      summary: {
        students: responses.studentCount,
        items: used.length,
        logLikelihood: calibration?.logLikelihood ?? null,
        iterations: calibration?.iterations ?? 0,
      },
      model: { items },
      notices,
    };
  },
};
