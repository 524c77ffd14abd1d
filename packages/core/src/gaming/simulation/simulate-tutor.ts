import * as z from 'zod';
import { parseSettings } from '../../analysis';
import { clamp, logistic, mean, Random } from '../../stats';
import { LogBuilder } from '../log/log-builder';
import type { Observation } from '../log/observation';
import type { TutorLog } from '../log/tutor-log';
import { solveStep } from './solve-step';
import { drawLesson, type TutorLesson } from './tutor-lessons';
import { drawStudent, type StudentKind, type TutorStudent } from './tutor-students';

const share = z.number().min(0).max(1);

export const tutorSimulationSettings = z.object({
  students: z.int().min(1).max(1_000_000).default(120).describe('The number of students.'),
  lessons: z
    .int()
    .min(1)
    .max(200)
    .default(4)
    .describe('The number of lessons. Everyone takes each.'),
  problems: z
    .int()
    .min(1)
    .max(200)
    .default(25)
    .describe('The mean number of problems done in a lesson.'),
  harmful: share
    .default(0.12)
    .describe('The share of students who game steps that they do not know.'),
  harmless: share.default(0.15).describe('The share of students who game steps that they know.'),
  observations: z
    .int()
    .min(1)
    .max(1000)
    .default(15)
    .describe('How often each student is observed in a lesson.'),
  seed: z.int().default(1).describe('The same seed gives the same data.'),
});

export interface TutorTruth {
  kind: StudentKind;
  /** The share of the student's actions that were gaming. */
  gamingShare: number;
}

/** `observations` and `truth` have one entry for each row of the log. */
export interface SimulatedTutor {
  log: TutorLog;
  observations: Observation[];
  truth: TutorTruth[];
}

const FIRST_LESSON = Date.UTC(2026, 8, 14, 9);
const WEEK = 7 * 24 * 3_600_000;

/** Honest, struggling and fast students, and two kinds who game, as an observer would sample them. */
export function simulateTutor(
  given: z.input<typeof tutorSimulationSettings> = {},
  studentIdAt = (index: number): string => `S${String(index + 1).padStart(6, '0')}`,
): SimulatedTutor {
  const settings = parseSettings(tutorSimulationSettings, given);
  const random = new Random(settings.seed);
  const lessons = Array.from({ length: settings.lessons }, (_, index) => drawLesson(random, index));
  const builder = new LogBuilder();
  const facts = new Map<string, { observation: Observation; truth: TutorTruth }>();
  for (let index = 0; index < settings.students; index++) {
    const [studentId, student] = [studentIdAt(index), drawStudent(random, settings)];
    lessons.forEach((lesson, week) => {
      const problems = Math.ceil(settings.problems * (0.5 + random.uniform()));
      const row = builder.rowFor(studentId, lesson.name);
      const { gamingShare, ...tests } = takeLesson(
        random,
        student,
        lesson,
        problems,
        builder,
        row,
        week,
      );
      const sightings = Array.from({ length: settings.observations }, () =>
        Number(random.chance(gamingShare)),
      );
      const frequency = mean(sightings);
      const seenAs = student.kind === 'harmful' ? 'GAMED-HURT' : 'GAMED-NOT-HURT';
      const category = frequency > 0 ? seenAs : 'NON-GAMING';
      facts.set(`${studentId}\n${lesson.name}`, {
        observation: { studentId, lesson: lesson.name, frequency, category, ...tests },
        truth: { kind: student.kind, gamingShare },
      });
    });
  }
  const log = builder.finish();
  const byRow = log.studentIds.flatMap((id, row) => facts.get(`${id}\n${log.lessons[row]}`) ?? []);
  return {
    log,
    observations: byRow.map((each) => each.observation),
    truth: byRow.map((each) => each.truth),
  };
}

function takeLesson(
  random: Random,
  student: TutorStudent,
  { name, skills }: TutorLesson,
  problems: number,
  builder: LogBuilder,
  row: number,
  week: number,
): { gamingShare: number; pretest: number; posttest: number } {
  const knows = skills.map(({ ease }) => random.chance(logistic(ease + student.ability)));
  const test = (): number =>
    Math.round(100 * clamp(random.normal(0.1 + 0.8 * mean(knows.map(Number)), 0.08), 0, 1)) / 100;
  const pretest = test();
  const first = builder.count;
  let [time, gamed] = [FIRST_LESSON + week * WEEK + 1000 * random.below(600), 0];
  for (let number = 1; number <= problems; number++) {
    const problem = `${name}, problem ${number}`;
    skills.forEach((skill, k) => {
      const actions = solveStep(random, student, skill, knows[k]);
      for (const { outcome, answer, hint, seconds, isGaming } of actions) {
        time += 1000 * seconds;
        gamed += Number(isGaming);
        const [step, { widget }] = [`Step ${k + 1}`, skill];
        builder.add(row, {
          time,
          seconds,
          problem,
          step,
          skill: skill.name,
          answer,
          view: 1,
          outcome,
          widget,
          hint,
          serial: 0,
        });
      }
      const attention = actions[actions.length - 1].isGaming ? 0.1 : 1;
      knows[k] ||= random.chance(skill.learn * student.learning * attention);
    });
  }
  return { gamingShare: gamed / (builder.count - first), pretest, posttest: test() };
}
