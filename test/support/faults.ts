import { setTimeout } from 'node:timers/promises';
import { Random } from '@earnest/core/stats';
import { until } from './client';
import { examFiles } from './exams';

export const STUDENTS = 6000;
export const files = examFiles({ students: STUDENTS, items: 30, compromised: 12 });

/** Each submission has its own students, so that its rows can be counted. */
export async function submit(client, name) {
  return (
    await client.importFiles(files, { name, idSource: name, analysis: { kind: 'PREKNOWLEDGE' } })
  ).run;
}

export async function inspect(client, { id }) {
  const { run, flags } = await client.query(
    `query ($id: ID!) {
      flags(filter: { runId: $id }) { totalCount }
      run(id: $id) { status stage flaggedCount dataset { status idSource } results { totalCount } }
    }`,
    { id },
  );
  return { ...run, flags: flags.totalCount };
}

/** Waits for a run, checking all the while that it shows all of its results or none. */
export async function expectWhole(client, run, flagCount?) {
  for (;;) {
    const seen = await inspect(client, run);
    expect([0, STUDENTS]).toContain(seen.results.totalCount);
    if (!['QUEUED', 'RUNNING'].includes(seen.status)) break;
    await setTimeout(100);
  }
  const { status, results, flags, flaggedCount, dataset } = await inspect(client, run);
  const { students } = await client.query(
    'query ($source: String) { students(filter: { idSource: $source }) { totalCount } }',
    { source: dataset.idSource },
  );
  expect([status, results.totalCount, students.totalCount, flags]).toEqual([
    'SUCCEEDED',
    STUDENTS,
    STUDENTS,
    flagCount ?? flaggedCount,
  ]);
  expect(flags).toBeGreaterThan(0);
  return flags;
}

const PHASES = [
  ({ dataset }) => dataset.status !== 'QUEUED',
  ({ status }) => status !== 'QUEUED',
  ({ status, stage }) => stage === 'Storing results' || status === 'SUCCEEDED',
];
const LONGEST_DELAY_MS = [300, 150, 40];

/** Resolves a seeded moment after the run's import, computation or storing has begun, taking the three in turn. */
export async function reachMoment(client, run, round) {
  const phase = round % PHASES.length;
  await until(async () => PHASES[phase](await inspect(client, run)), 15);
  await setTimeout(new Random(round).below(LONGEST_DELAY_MS[phase]));
}
