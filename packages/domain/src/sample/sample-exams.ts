import { indexes } from '@earnest/core/common';
import { selectSittings, type Exam } from '@earnest/core/exam';
import { simulateExam, type ExamSimulationSettings } from '@earnest/core/simulation';
import { examFileTables } from '@earnest/formats/exam';
import type { Caller } from '../access';
import { importSample } from './sample-import';
import { SAMPLE_STUDENT_COUNT, sampleStudents } from './sample-students';

interface SampleExam {
  name: string;
  kind: string;
  daysAgo: number;
  /** How many students come before the classes where the advantaged ones sit together. */
  firstSeat: number;
  simulation: Partial<ExamSimulationSettings> & { students: number };
}

const DAY_MS = 86_400_000;
const REPORTED = 'proctor_report';

const EXAMS: SampleExam[] = [
  // Earlier sittings of the benchmark, so that there is a trend to show.
  ...[220, 125, 65].map((daysAgo, at) => ({
    name: 'Mathematics benchmark',
    kind: 'PREKNOWLEDGE',
    daysAgo,
    firstSeat: 0,
    simulation: {
      students: 800,
      items: 40,
      prevalence: 0.01 + 0.005 * at,
      advantage: 3,
      seed: 21 + at,
    },
  })),
  {
    name: 'Reading, autumn to spring',
    kind: 'GAIN',
    daysAgo: 70,
    firstSeat: 125,
    simulation: {
      use: 'gain',
      students: 1200,
      items: 45,
      prevalence: 0.02,
      advantage: 2.8,
      clustered: 0.4,
      seed: 13,
    },
  },
  {
    name: 'Science paper test',
    kind: 'ERASURE',
    daysAgo: 36,
    firstSeat: 450,
    simulation: {
      use: 'erasure',
      students: 1200,
      items: 50,
      prevalence: 0.025,
      clustered: 0.8,
      seed: 12,
    },
  },
  {
    name: 'Mathematics benchmark',
    kind: 'PREKNOWLEDGE',
    daysAgo: 3,
    firstSeat: 0,
    simulation: {
      students: SAMPLE_STUDENT_COUNT,
      items: 60,
      prevalence: 0.025,
      advantage: 2.5,
      clustered: 0.4,
      times: true,
      speedUp: 1.35,
      outOfTimeShare: 0.02,
      seed: 11,
    },
  },
];

/** Exams for each of the paper's three uses. */
export async function addSampleExams(caller: Caller): Promise<void> {
  for (const sample of EXAMS) {
    const { name, kind, daysAgo } = sample;
    const exam = sampleExam(sample);
    const settings = kind === 'PREKNOWLEDGE' ? { knownCases: REPORTED } : {};
    await importSample(
      caller,
      {
        kind: 'EXAM',
        name: `${name} (simulated)`,
        takenOn: new Date(Date.now() - daysAgo * DAY_MS),
        analysis: { kind, settings },
      },
      examFileTables(exam),
    );
  }
}

/** Seats the simulated students in the district's own classes. */
function sampleExam({ kind, firstSeat, simulation }: SampleExam): Exam {
  const { exam, hadAdvantage } = simulateExam({ ...simulation, schools: 1 });
  const classes = exam.attributes.find(({ name }) => name === 'class')?.values ?? [];
  const byClass = [...indexes(simulation.students)].sort((left, right) =>
    classes[left].localeCompare(classes[right]),
  );
  const seated = byClass.map((_, seat) => byClass.at(seat - firstSeat) ?? 0);
  const district = sampleStudents(simulation.students);
  if (kind === 'PREKNOWLEDGE') {
    // Proctors notice half of the advantaged students, and suspect a few others wrongly.
    const values = seated.map((student) =>
      student % (hadAdvantage[student] ? 2 : 300) === 0 ? '1' : '0',
    );
    district.attributes.push({ name: REPORTED, values });
  }
  return { ...selectSittings(exam, seated), ...district };
}
