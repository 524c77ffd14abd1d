import type { AnalysisDefinition } from '../analysis';
import { indexes, numberColumn } from '../common';
import {
  changeFitTable,
  changeResidual,
  erasureIndex,
  erasureSums,
  firstScores,
  fitHonestChanges,
  splitAnswers,
  tallyChanges,
  tamperingLogFactor,
  type Tally,
} from '../erasures';
import { fitItems, type Exam } from '../exam';
import type { ExamUse } from './exam-use';
import { runUse } from './run-use';
import { flaggingSettings } from './settings';

/** Set 2 is each student's own changed answers. */
export const erasureUse: ExamUse = {
  kind: 'ERASURE',
  settings: flaggingSettings,

  fit(exam, model, progress) {
    // First answers, because tampering would make items look easy.
    const responses = { ...exam.responses, scores: firstScores(exam) };
    const fitted = fitItems({ items: exam.items, responses }, model, progress);
    return { ...fitted, pair: splitAnswers(exam, fitted.items) };
  },

  pair: splitAnswers,

  weigh({ exam, pair, found, settings }, _progress, stored) {
    const tallies = tallyChanges(exam, pair);
    const changes = stored?.changes ?? fitHonestChanges(tallies, settings.prevalence);
    const byStudent = (valueOf: (tally: Tally) => number): Float64Array => {
      const values = pair.blank();
      for (const tally of tallies) {
        const value = valueOf(tally);
        for (const student of tally.students) values[student] = value;
      }
      return values;
    };
    const logFactors = byStudent((tally) => tamperingLogFactor(changes, tally));
    const sums = erasureSums(pair, found.theta1);
    const own = Array.from(indexes(pair.studentCount), (student) => erasureIndex(sums, [student]));
    const { secure, suspect } = pair;
    const tampering = logFactors.map((log, student) => (suspect.answered[student] > 0 ? log : NaN));
    return {
      logFactors,
      evidence: byStudent((tally) => changeResidual(changes, tally)),
      describe: (members) => erasureIndex(sums, members),
      statuses: Array.from(suspect.answered, (changed, student) =>
        changed > 0 ? 'ok' : secure.answered[student] > 0 ? 'no_changes' : 'no_answers',
      ),
      baseline: { changes },
      columns: [
        numberColumn('changes', suspect.answered),
        numberColumn(
          'first_wrong',
          byStudent(({ wrong }) => wrong),
        ),
        numberColumn(
          'wrong_to_right',
          byStudent(({ improved }) => improved),
        ),
        numberColumn(
          'edi',
          own.map(({ edi }) => edi),
        ),
        numberColumn(
          'edi_corrected',
          own.map(({ edi_corrected }) => edi_corrected),
        ),
        numberColumn('p_exact', sums.pExact),
        numberColumn('log_bf_tampering', tampering),
      ],
      rankings: { log_bf_tampering: tampering },
      summary: { honestRate: changes.rate },
      tables: { change_fit: changeFitTable(tallies, changes) },
      notices: [],
    };
  },
};

export const erasureAnalysis: AnalysisDefinition<Exam, typeof flaggingSettings> = {
  kind: 'ERASURE',
  title: 'Changed answers',
  description: 'Finds students and groups with far more wrong-to-right changes than is ordinary.',
  reads: 'EXAM',
  raises: 'ERASURE',
  settings: flaggingSettings,
  run: (exam, settings, progress) => runUse(erasureUse, exam, settings, progress),
};
