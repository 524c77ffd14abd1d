import { strFromU8, unzipSync } from 'fflate';
import { simulateExam } from '@earnest/core/simulation';
import { examFileTables } from '@earnest/formats/exam';
import { toCsv } from '@earnest/formats/output';

/** Matches any name, outside id or private attribute in `researchFiles`. */
export const PRIVATE = /Pupil|KID-|sensitive-/i;

/**
 * 600 simulated students in grades 6 to 8 and two schools. North has a class of 7, `support` is
 * not for researchers, and three students have the rare `track` "solo".
 */
export function researchFiles(settings = {}) {
  const { exam, hadAdvantage } = simulateExam({
    students: 600,
    items: 40,
    compromised: 15,
    prevalence: 0.08,
    advantage: 3,
    ...settings,
  });
  const column = (name, value) => ({ name, values: exam.studentIds.map((_, at) => value(at)) });
  exam.studentIds = exam.studentIds.map((_, at) => `KID-${at}`);
  exam.attributes = [
    column('name', (at) => `Pupil ${at}`),
    column('school', (at) => (at < 300 ? 'North' : 'South')),
    column('class', (at) => (at < 7 ? 'Tiny' : `Room ${at % 4}`)),
    column('grade', (at) => String(6 + (at % 3))),
    column('support', (at) => `sensitive-${hadAdvantage[at] ? 'yes' : 'no'}`),
    column('suspected', (at) => String(hadAdvantage[at])),
    column('track', (at) => (at < 3 ? 'solo' : 'usual')),
  ];
  return Object.fromEntries(
    Object.entries(examFileTables(exam)).map(([role, table]) => [role, toCsv(table)]),
  );
}

/** A zip's files as text, by name. */
export function filesInZip(bytes) {
  return Object.fromEntries(
    Object.entries(unzipSync(new Uint8Array(bytes))).map(([name, content]) => [
      name,
      strFromU8(content),
    ]),
  );
}

const TYPES = {
  cohortCreate: 'cohort { id size }',
  analysisCreate: 'analysis { id }',
  analysisRun: 'runs { id }',
  researchPolicyUpdate: '',
};

/** The research operations of one client. A refusal is thrown, with its message. */
export function researchClient(client) {
  const send = (name, type, input) =>
    client.mutate(
      `mutation ($input: ${type}!) { ${name}(input: $input) { ${TYPES[name]} userErrors { message } } }`,
      { input },
    );
  const research = {
    ...client,
    cohort: async (name, input) =>
      (await send('cohortCreate', 'CohortCreateInput', { name, ...input })).cohort,
    analysis: async (kind, settings) =>
      (await send('analysisCreate', 'AnalysisCreateInput', { name: kind, kind, settings }))
        .analysis,
    allow: (attributes) => send('researchPolicyUpdate', 'ResearchPolicyInput', { attributes }),
    async start(analysis, dataset, cohorts, more = {}) {
      const input = {
        analysisId: analysis.id,
        datasetId: dataset?.id,
        cohortIds: cohorts.map(({ id }) => id),
        ...more,
      };
      return (await send('analysisRun', 'AnalysisRunInput', input)).runs;
    },
    run: async (...request) =>
      Promise.all((await research.start(...request)).map((run) => client.finished(run))),
    read: async ({ id }, fields) =>
      (await client.query(`query ($id: ID!) { run(id: $id) { ${fields} } }`, { id })).run,
    async bundle(run) {
      const response = await client.fetch((await research.read(run, 'bundlePath')).bundlePath);
      if (!response.ok) throw new Error(await response.text());
      return filesInZip(await response.arrayBuffer());
    },
  };
  return research;
}

export const having = (name, ...values) => ({ filter: { attributes: [{ name, values }] } });
