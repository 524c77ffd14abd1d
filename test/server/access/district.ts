// The records that the roles are tried on, and what each role must never be shown.
import { apiClient, until } from '../../support/client';
import { examFiles } from '../../support/exams';
import { addPerson } from '../../support/people';
import { researchClient } from '../../support/research';

const FLAG =
  'id revision use student { id externalId name } result { id } school { id name } class { id }';

async function everything(client, list, selection) {
  const all = [];
  for (let info = { hasNextPage: true }; info.hasNextPage;) {
    const { [list]: page } = await client.query(
      `query ($after: String) { ${list}(first: 1000, after: $after) { nodes { ${selection} } pageInfo { hasNextPage endCursor } } }`,
      { after: info.endCursor },
    );
    all.push(...page.nodes);
    info = page.pageInfo;
  }
  return all;
}

const oneOfEachUse = (flags) => [...new Map(flags.map((flag) => [flag.use, flag])).values()];

/** Real imports that leave a name in an error, in a file's name and in a preview. */
async function addRealRecords(admin) {
  const files = examFiles({ students: 1000 });
  const uploadId = await admin.upload(
    'Pupil S0007 and others.csv',
    files.responses.replace(/(\nS0040.*)\d\n/, '$1S0040\n'),
  );
  const broken = await admin.analyse(
    {},
    { name: 'Broken', files: [{ role: 'responses', uploadId }] },
  );
  expect(broken.error).toContain('S0040');
  await admin.analyse(files);
  for (const [id, preview] of [
    ['S0001', false],
    ['S0002', true],
  ]) {
    const roster = `student_id,name,school\n${id},Pupil ${id},North\n`;
    const { dataset } = await admin.importFiles(
      { roster },
      { kind: 'ROSTER', name: 'Roster', preview },
    );
    const status = async () =>
      (await admin.query(`{ dataset(id: "${dataset.id}") { status } }`)).dataset.status;
    await until(async () => (await status()) === (preview ? 'PREVIEWED' : 'READY'));
  }
}

/** The simulated district, with a reviewer of one of its schools, beside a few real records. */
export async function seedDistrict(earnest) {
  const { admin } = earnest;
  const flags = await everything(admin, 'flags', FLAG);
  const students = await everything(admin, 'students', 'id externalId name school { id }');
  const classes = await everything(admin, 'classes', 'id school { id }');
  const { school } = flags.find(({ use }) => use === 'GAMING');
  const isOwn = (thing) => thing.school.id === school.id;
  const reviewer = await addPerson(earnest, { schools: [school.name] });
  const colleague = await addPerson(earnest, { role: 'ADMIN' });
  const ownFlags = oneOfEachUse(flags.filter(isOwn));
  await admin.mutate(
    'mutation ($input: FlagsAssignInput!) { flagsAssign(input: $input) { userErrors { message } } }',
    {
      input: {
        flags: ownFlags.map(({ id, revision }) => ({ id, revision })),
        assigneeId: colleague.id,
      },
    },
  );
  const runs = await everything(admin, 'runs', 'id cohort { id }');
  // Enough for a long page, in the test of statement counts.
  for (const [at, { id }] of classes.slice(0, 8).entries())
    await researchClient(admin).cohort(`One class ${at}`, { filter: { classIds: [id] } });
  await addRealRecords(admin);

  const ofStudents = (some) => some.flatMap(({ id, externalId, name }) => [id, externalId, name]);
  const elsewhere = (things) => things.filter((thing) => !isOwn(thing));
  return {
    school,
    overlappingRunIds: runs.filter(({ cohort }) => cohort).map(({ id }) => id),
    reviewerId: reviewer.id,
    ownFlags,
    otherFlags: oneOfEachUse(elsewhere(flags)),
    ownStudents: students.filter(isOwn),
    clients: {
      anonymous: apiClient(earnest.url),
      admin,
      reviewer: reviewer.client,
      program: await earnest.withRole('PROGRAM'),
      researcher: await earnest.withRole('RESEARCHER'),
    },
    secrets: {
      anonymous: [...ofStudents(students), colleague.email],
      admin: [],
      reviewer: [
        ...ofStudents(elsewhere(students)),
        ...elsewhere(flags).flatMap((flag) => [
          flag.id,
          flag.result.id,
          flag.school.id,
          flag.school.name,
        ]),
        ...elsewhere(classes).map(({ id }) => id),
        colleague.email,
      ],
      program: [colleague.email],
      researcher: [...ofStudents(students), ...flags.map(({ id }) => id), colleague.email],
    },
  };
}

const RECOGNISABLE =
  /SIM\d{4}|Sample Student \d{4}|\bS\d{4}\b|\w+ Middle School|[\w-]+@example\.org/g;

/** The names and ids in some text, including those inside cursors. */
export function identifiersIn(text) {
  const encoded = text.match(/(?<=")[\w+/-]{8,}=*(?=")/g) ?? [];
  const decoded = encoded.map((token) => Buffer.from(token, 'base64').toString('latin1'));
  return [...encoded, ...([text, ...decoded].join('\n').match(RECOGNISABLE) ?? [])];
}
