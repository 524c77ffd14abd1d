import type { AnalysisDefinition } from '../analysis';
import { indexes, InputError, numberColumn, tableOfRows, type Table } from '../common';
import { scoredSet, SetPair } from '../differencing';
import {
  changeResidual,
  erasureIndex,
  erasureSums,
  fitHonestChanges,
  honestLogMass,
  tallyCounts,
  tamperingLogFactor,
  type ChangeCounts,
  type HonestChanges,
} from '../erasures';
import { categoryScores, fitItems, scoredWith, type Exam } from '../exam';
import { MISSING, type Item } from '../irt';
import type { ExamUse } from './exam-use';
import { runUse } from './run-use';
import { flaggingSettings } from './settings';

const MOST_CHANGES_SHOWN = 20;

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
    const counts = countChanges(exam, pair);
    const changes = stored?.changes ?? fitHonestChanges(counts, settings.prevalence);
    const [logFactors, evidence] = [pair.blank(), pair.blank()];
    for (const { wrong, improved, students } of tallyCounts(counts)) {
      const logFactor = tamperingLogFactor(changes, improved, wrong);
      for (const student of students) {
        logFactors[student] = logFactor;
        evidence[student] = changeResidual(changes, improved, wrong);
      }
    }
    const sums = erasureSums(pair, found.theta1);
    const own = Array.from(indexes(pair.studentCount), (student) => erasureIndex(sums, [student]));
    const { secure, suspect } = pair;
    const tampering = logFactors.map((log, student) => (suspect.answered[student] > 0 ? log : NaN));
    return {
      logFactors,
      evidence,
      describe: (members) => erasureIndex(sums, members),
      statuses: Array.from(suspect.answered, (changed, student) =>
        changed > 0 ? 'ok' : secure.answered[student] > 0 ? 'no_changes' : 'no_answers',
      ),
      baseline: { changes },
      columns: [
        numberColumn('changes', suspect.answered),
        numberColumn('first_wrong', counts.firstWrong),
        numberColumn('wrong_to_right', counts.wrongToRight),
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
      tables: { change_fit: changeFitTable(counts, changes) },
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

function firstScores({ initialScores }: Exam): Uint8Array {
  if (initialScores) return initialScores;
  throw new InputError('Changed answers need the first answers too. Add the file that holds them.');
}

function splitAnswers(exam: Exam, items: readonly (Item | null)[]): SetPair {
  const first = firstScores(exam);
  const final = scoredWith(exam.items, items, exam.responses);
  // Filling in a blank is no change of answer.
  const wasChanged = (at: number): boolean =>
    first[at] !== MISSING && (exam.changed?.[at] === 1 || first[at] !== exam.responses.scores[at]);
  const [kept, changed] = [false, true].map((wanted) =>
    scoredSet(items, {
      ...final,
      scores: final.scores.map((score, at) => (wasChanged(at) === wanted ? score : MISSING)),
    }),
  );
  return new SetPair(kept, changed);
}

/** With partial credit, any answer short of full marks is wrong, and any rise improves it. */
function countChanges(exam: Exam, pair: SetPair): ChangeCounts {
  const { scores, itemCount } = exam.responses;
  const first = firstScores(exam);
  const { items, positions } = pair.suspectSet;
  const tops = items.map((item) => Math.max(...categoryScores(item)));
  const counts = { firstWrong: pair.blank(), wrongToRight: pair.blank() };
  for (let student = 0; student < pair.studentCount; student++) {
    if (pair.secure.answered[student] + pair.suspect.answered[student] === 0) continue;
    let [wrong, improved] = [0, 0];
    for (let column = 0; column < tops.length; column++) {
      const at = student * itemCount + positions[column];
      if (first[at] >= tops[column] || scores[at] === MISSING) continue;
      wrong++;
      if (scores[at] > first[at]) improved++;
    }
    counts.firstWrong[student] = wrong;
    counts.wrongToRight[student] = improved;
  }
  return counts;
}

/** How many students improved each number of answers, beside the honest model. The last row means "or more". */
function changeFitTable(counts: ChangeCounts, honest: HonestChanges): Table {
  const rows = Array.from(indexes(MOST_CHANGES_SHOWN + 1), (count) => ({
    wrong_to_right: count,
    observed: 0,
    expected_honest: 0,
  }));
  const rowOf = (count: number): (typeof rows)[number] => rows[Math.min(count, MOST_CHANGES_SHOWN)];
  for (const { wrong, improved, students } of tallyCounts(counts)) {
    rowOf(improved).observed += students.length;
    for (let count = 0; count <= wrong; count++) {
      rowOf(count).expected_honest +=
        students.length * Math.exp(honestLogMass(honest, count, wrong));
    }
  }
  return tableOfRows(rows);
}
