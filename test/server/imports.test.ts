import { lines, workbookOf, zipOf } from '../../packages/formats/test/support/files';
import { until } from '../support/client';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

let earnest, admin;
beforeAll(async () => {
  earnest = await startEarnest();
  admin = earnest.admin;
});
afterAll(() => earnest.stop());

const DATASET = `query ($id: ID!) { dataset(id: $id) {
  id status error recordCount notices { code message } files { name }
  preview { figures { label value } columns rows suggestedAnalysis deactivated { externalId } } } }`;
const CONFIRM = `mutation ($id: ID!, $analysis: DatasetAnalysisInput) {
  datasetConfirm(id: $id, analysis: $analysis) { dataset { id } run { id } userErrors { code message } } }`;
const DISCARD = 'mutation ($id: ID!) { datasetDiscard(id: $id) { userErrors { code } } }';

const settled = ({ id }) =>
  until(async () => {
    const { dataset } = await admin.query(DATASET, { id });
    return !['QUEUED', 'IMPORTING'].includes(dataset.status) && dataset;
  });
const send = async (files, input) => settled((await admin.importFiles(files, input)).dataset);
const confirm = async ({ id }) => settled((await admin.mutate(CONFIRM, { id })).dataset);
const figuresOf = ({ preview }) =>
  Object.fromEntries(preview.figures.map(({ label, value }) => [label, value]));

async function studentsOf(idSource) {
  const { students } = await admin.query(
    'query ($idSource: String) { students(filter: { idSource: $idSource }) { nodes { externalId name active school { id name } } } }',
    { idSource },
  );
  return Object.fromEntries(students.nodes.map((student) => [student.externalId, student]));
}

describe('a previewed exam', () => {
  test('stores nothing until it is confirmed, and is hidden from researchers', async () => {
    const dataset = await send(examFiles({ students: 100 }), {
      preview: true,
      idSource: 'preview',
    });
    expect(figuresOf(dataset)).toEqual({
      Students: 100,
      'New students': 100,
      Items: 50,
      'Exposed items': 20,
      Schools: 2,
    });
    expect(dataset.preview.suggestedAnalysis).toBe('PREKNOWLEDGE');
    expect(await studentsOf('preview')).toEqual({});

    const researcher = await earnest.withRole('RESEARCHER');
    expect((await researcher.query(DATASET, { id: dataset.id })).dataset).toBeNull();
    expect((await researcher.request(CONFIRM, { id: dataset.id })).errors[0].extensions.code).toBe(
      'FORBIDDEN',
    );

    const { run } = await admin.mutate(CONFIRM, {
      id: dataset.id,
      analysis: { kind: 'PREKNOWLEDGE' },
    });
    expect(await admin.finished(run)).toMatchObject({ status: 'SUCCEEDED', resultCount: 100 });
    expect(await settled(dataset)).toMatchObject({ status: 'READY', preview: null });
    expect((await researcher.query(DATASET, { id: dataset.id })).dataset).toMatchObject({
      notices: [],
      files: [{ name: 'responses' }, { name: 'items' }],
    });
    expect((await admin.query(DISCARD, { id: dataset.id })).datasetDiscard.userErrors).toEqual([
      { code: 'CONFLICT' },
    ]);
  });

  test('shows a workbook of options as scores, and can be discarded', async () => {
    const responses = await workbookOf([
      ['Spring'],
      ['Student ID', 'Name', 'Q1', 'Q2'],
      ['KEY', null, 'A', 'B'],
      ['007', '=1+1', 'A', 'NA'],
    ]);
    const dataset = await send({ responses }, { preview: true });
    expect(dataset.preview).toMatchObject({
      columns: ['Student id', 'Name', 'Q1', 'Q2'],
      rows: [['007', '=1+1', '1', '']],
    });
    await admin.mutate(DISCARD, { id: dataset.id });
    expect((await admin.query(DATASET, { id: dataset.id })).dataset).toBeNull();
  });

  test('keeps its upload when another import of that upload is discarded', async () => {
    const uploadId = await admin.upload('shared.csv', lines('id,Q1,Q2', 'a,1,0', 'b,0,1'));
    const files = [{ role: 'responses', uploadId }];
    const first = await send({}, { files, preview: true, idSource: 'first' });
    const second = await send({}, { files, preview: true, idSource: 'second' });
    await admin.mutate(DISCARD, { id: first.id });
    expect(await confirm(second)).toMatchObject({ status: 'READY', recordCount: 2 });
    await expect(send({}, { files, idSource: 'third' })).rejects.toThrow(/upload the file again/);
  });

  test('is refused as on the command line, and goes through with the setting that the message names', async () => {
    const files = { responses: lines('id,Q1,Q2', 'a,1,0', 'b,9,1') };
    const refused = await send(files, { preview: true });
    expect(refused.error).toMatch(/responses.csv, row 3, column "Q1": "9" .*missing-codes/);
    expect((await admin.query(CONFIRM, { id: refused.id })).datasetConfirm.userErrors[0].code).toBe(
      'CONFLICT',
    );
    const input = { settings: { missingCodes: '9' }, idSource: 'codes' };
    const previewed = await send(files, { ...input, preview: true });
    // A program that sends the same files outright takes over the preview.
    expect(await send(files, input)).toMatchObject({
      id: previewed.id,
      status: 'READY',
      recordCount: 2,
    });
  });
});

test('the templates of every kind import together', async () => {
  const { datasetFormats } = await admin.query(
    '{ datasetFormats { kind files { role template } } }',
  );
  for (const { kind, files } of datasetFormats) {
    const contents = Object.fromEntries(files.map(({ role, template }) => [role, template]));
    expect(await send(contents, { kind, preview: true })).toMatchObject({
      error: null,
      status: 'PREVIEWED',
    });
  }
});

describe('a roster', () => {
  const roster = (idSource, rows, more = {}) =>
    send(
      { roster: lines('student_id,name,school,class', ...rows) },
      { kind: 'ROSTER', name: 'Roster', idSource, ...more },
    );
  const activeIn = async (idSource) =>
    Object.values(await studentsOf(idSource)).flatMap(({ active, externalId }) =>
      active ? externalId : [],
    );
  const [ANN, BO, CY, DI] = ['a,Ann,North,7A', 'b,Bo,North,7A', 'c,Cy,South,7A', 'd,Di,North,7B'];

  test('previews whom it would deactivate, spares other schools, and can be undone', async () => {
    await roster('plain', [ANN, BO, CY]);
    const next = await roster('plain', [ANN, DI], { preview: true });
    expect(next.preview.deactivated).toEqual([{ externalId: 'b' }]);
    expect(figuresOf(next)).toMatchObject({ 'New students': 1, 'To deactivate': 1 });
    expect(await activeIn('plain')).toEqual(['a', 'b', 'c']);
    await confirm(next);
    expect(await activeIn('plain')).toEqual(['a', 'c', 'd']);
    expect((await roster('plain', [ANN, DI])).id).toBe(next.id);

    await roster('plain', [ANN, BO, CY]);
    expect(await activeIn('plain')).toEqual(['a', 'b', 'c']);
    await roster('plain', [ANN], { settings: { deactivate: 'all-schools' } });
    expect(await activeIn('plain')).toEqual(['a']);
  });

  test('asks again if more would be deactivated than its preview showed', async () => {
    await roster('stale', [ANN]);
    const previewed = await roster('stale', [ANN, CY], { preview: true });
    await roster('stale', [ANN, BO]);
    expect(await confirm(previewed)).toMatchObject({
      status: 'PREVIEWED',
      preview: { deactivated: [{ externalId: 'b' }] },
    });
    expect(await activeIn('stale')).toEqual(['a', 'b']);
  });

  test('from OneRoster shares its schools and classes with exams that name them', async () => {
    const idSource = 'oneroster';
    const exam = (id) =>
      send(
        { responses: lines('id,school,class,Q1,Q2', `${id},North High,Algebra,1,0`) },
        { idSource },
      );
    await exam('007');
    const before = await studentsOf(idSource);
    const zip = zipOf({
      'orgs.csv': lines('sourcedId,name,type', 's1,North High,school'),
      'users.csv': lines(
        'sourcedId,givenName,familyName,identifier,password',
        'u1,Ann,Lee,007,hunter2',
        'u2,Bo,Ray,009,hunter2',
      ),
      'roles.csv': lines('userSourcedId,role,orgSourcedId', 'u1,student,s1', 'u2,student,s1'),
      'classes.csv': lines('sourcedId,title,schoolSourcedId', 'c1,Algebra,s1'),
      'enrollments.csv': lines(
        'userSourcedId,classSourcedId,role,beginDate',
        'u2,c1,student,2024-09-02',
      ),
    });
    expect(await send({ roster: zip }, { kind: 'ROSTER', idSource })).toMatchObject({
      error: null,
      recordCount: 2,
    });
    await exam('008');

    const { school } = before['007'];
    expect(await studentsOf(idSource)).toMatchObject({
      '007': { name: 'Ann Lee', school },
      '008': { school },
      '009': { school },
    });
    const { classes } = await admin.query('{ classes { nodes { id name } } }');
    const [algebra, ...twins] = classes.nodes.filter(({ name }) => name === 'Algebra');
    expect(twins).toEqual([]);
    const { students } = await admin.query(
      'query ($id: ID) { students(filter: { classId: $id }) { totalCount } }',
      { id: algebra.id },
    );
    expect(students.totalCount).toBe(3);
  });
});
