import Papa from 'papaparse';
import { simulateTutor } from '@earnest/core/gaming';
import { toCsv } from '@earnest/formats/output';
import { plainLogTable } from '@earnest/formats/tutor';
import { runCommand } from '../support/command';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

// More rows than one piece of an export holds.
const files = examFiles({ students: 2600 });
const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
const SUBMIT = `mutation ($input: ResponsesSubmitInput!) { responsesSubmit(input: $input) {
  dataset { id } run { id } userErrors { code field message } } }`;
let earnest, program, run, commandLine;

beforeAll(async () => {
  earnest = await startEarnest();
  program = await earnest.withRole('PROGRAM');
  run = await program.analyse(files);
  commandLine = runCommand(['difference', 'responses', '--items', 'items'], files);
});
afterAll(() => earnest.stop());

async function download(client, { id }, format = 'CSV') {
  const data = await client.query(`{ run(id: "${id}") { exportPath(format: ${format}) } }`);
  return (await client.fetch(data.run.exportPath)).text();
}

function responsesIn(row) {
  return Object.entries(row)
    .filter(([name]) => /^Q\d/.test(name))
    .map(([itemId, score]) => ({ itemId, score: Number(score) }));
}

describe('an export', () => {
  test("as CSV is the command line's table, byte for byte", async () => {
    expect(await download(program, run)).toBe(commandLine.stdout);
  });

  test('of a gaming run is too, whatever order the log came in', async () => {
    const ids = ['b', 'Z', 'é', 'a10', 'a9', '007'];
    const { log } = simulateTutor(
      { students: 30, lessons: 2, problems: 6 },
      (at) => ids[at % 6] + at,
    );
    const [header, ...lines] = toCsv(plainLogTable(log)).trimEnd().split('\n');
    const late = (line) => line.startsWith('007');
    const text = [header, ...lines.filter((line) => !late(line)), ...lines.filter(late)].join('\n');
    const gaming = await program.analyse(
      { log: text },
      { kind: 'TUTOR_LOG', analysis: { kind: 'GAMING' } },
    );
    expect(await download(program, gaming)).toBe(
      runCommand(['gaming', 'detect', 'log'], { log: text }).stdout,
    );
  });

  test('is in the audit log, with the students that it identified', async () => {
    const { auditEvents } = await earnest.admin.query(
      '{ auditEvents { nodes { action studentCount } } }',
    );
    expect(auditEvents.nodes).toContainEqual({ action: 'run.exported', studentCount: 2600 });
  });

  test('as JSON Lines has the same rows, typed', async () => {
    const lines = (await download(program, run, 'JSON_LINES')).trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(
      commandLine.rows.map((row) => ({
        student_id: row.student_id,
        flagged: row.flagged === 'true',
        strength: row.strength || null,
        log_bf: expect.closeTo(Number(row.log_bf), 7),
      })),
    );
  });

  test("for a researcher has the API's pseudonyms, in their order, and no id", async () => {
    const researcher = await earnest.withRole('RESEARCHER');
    const rows = rowsOf(await download(researcher, run));
    const page = await researcher.query(
      `{ run(id: "${run.id}") { results { nodes { pseudonym } } } }`,
    );
    expect(rows).toHaveLength(2600);
    expect(rows[0]).not.toHaveProperty('student_id');
    expect(rows.slice(0, 50)).toMatchObject(page.run.results.nodes);
  });

  test.each([
    ['/exports/runs/999/results.csv', 404],
    ['/exports/runs/x/results.csv', 404],
    ['/exports/runs/1/results.pdf', 404],
  ])('at %s is refused', async (path, status) => {
    expect((await program.fetch(path)).status).toBe(status);
  });
});

test.each(['PROGRAM', 'RESEARCHER'])(
  'a %s pages through results either way, meeting each once',
  async (role) => {
    const client = await earnest.withRole(role);
    const walk = async (size, from, cursor, more) => {
      const pages = [];
      for (let info = { [more]: true }; info[more];) {
        const {
          run: { results },
        } = await client.query(
          `query ($at: String) { run(id: "${run.id}") { results(${size}: 25, ${from}: $at, filter: { flagged: true }) {
          totalCount nodes { rank pseudonym } pageInfo { ${cursor} ${more} } } } }`,
          { at: info[cursor] },
        );
        expect(results.totalCount).toBe(run.flaggedCount);
        pages.push(
          results.nodes.map(({ rank, pseudonym }) => pseudonym ?? String(rank).padStart(4)),
        );
        info = results.pageInfo;
      }
      return pages;
    };
    const forwards = (await walk('first', 'after', 'endCursor', 'hasNextPage')).flat();
    expect(forwards).toHaveLength(run.flaggedCount);
    expect(forwards).toEqual([...new Set(forwards)].sort());
    expect(
      (await walk('last', 'before', 'startCursor', 'hasPreviousPage')).reverse().flat(),
    ).toEqual(forwards);
  },
);

describe('scoring a sitting against a run', () => {
  const score = (responses, { id } = run) =>
    program.request(
      `query ($sitting: AnswersInput!) { run(id: "${id}") { score(sitting: $sitting) { flagged posterior values } } }`,
      { sitting: { responses } },
    );

  test("gives a student's answers the statistics that the run gave them", async () => {
    const strongest = commandLine.rows.findIndex((row) => row.strength === 'very strong');
    for (const at of [0, 1, strongest]) {
      const { data } = await score(responsesIn(rowsOf(files.responses)[at]).reverse());
      const { posterior, log_bf } = commandLine.rows[at];
      expect(data.run.score).toMatchObject({
        flagged: Number(posterior) >= 0.95,
        posterior: expect.closeTo(Number(posterior), 5),
        values: { log_bf: expect.closeTo(Number(log_bf), 6) },
      });
    }
  });

  test.each([
    [[{ itemId: 'Q99', score: 1 }], /Q99/],
    [
      [
        { itemId: 'Q01', score: 0 },
        { itemId: 'Q02', score: 3 },
      ],
      /^sitting\.responses\.1: /,
    ],
    [
      [
        { itemId: 'Q01', score: 2 },
        { itemId: 'Q02', score: 1 },
      ],
      /Count them from 0/,
    ],
    [[{ itemId: 'Q01', option: 'A' }], /key/],
    [[], /at least one response/],
  ])('refuses %j', async (responses, message) => {
    expect((await score(responses)).errors).toMatchObject([
      { message: expect.stringMatching(message), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  });
});

describe('submitting responses', () => {
  const small = examFiles({ students: 300, items: 30, compromised: 10, seed: 4 });
  const input = {
    name: 'Inline',
    idSource: 'inline',
    items: rowsOf(small.items).map((row) => ({
      itemId: row.item_id,
      compromised: row.compromised === '1',
    })),
    sittings: rowsOf(small.responses).map((row) => ({
      studentId: row.student_id,
      responses: responsesIn(row),
    })),
    analysis: { kind: 'PREKNOWLEDGE' },
    idempotencyKey: 'batch 1',
  };

  test('gives the results of the same exam as files, once however often it is sent', async () => {
    const answers = await Promise.all([1, 2, 3].map(() => program.mutate(SUBMIT, { input })));
    await program.finished(answers[0].run);
    answers.push(await program.mutate(SUBMIT, { input }));
    expect(answers).toEqual(Array(4).fill(answers[0]));
    const { stdout } = runCommand(['difference', 'responses', '--items', 'items'], small);
    expect(await download(program, answers[0].run)).toBe(stdout);

    const { responsesSubmit } = await program.query(SUBMIT, { input: { ...input, name: 'Other' } });
    expect(responsesSubmit.userErrors).toMatchObject([
      { code: 'CONFLICT', field: ['idempotencyKey'] },
    ]);
  });

  test('keeps ids and names as they were sent', async () => {
    const sittings = [
      ['007', 'O\'Neil, "Jo"'],
      ['7', '=Zoë; 李'],
      ['-7', 'Minus'],
    ].map(([studentId, name], at) => ({
      studentId,
      name,
      responses: [
        { itemId: 'A', score: at % 2 },
        { itemId: 'B', score: 1 },
      ],
    }));
    const submitted = await program.mutate(SUBMIT, {
      input: { name: 'Odd', idSource: 'odd', sittings, analysis: { kind: 'CALIBRATION' } },
    });
    await program.finished(submitted.run);
    const find = async (id, source) =>
      (
        await program.query(
          `{ studentByExternalId(externalId: "${id}", idSource: "${source}") { name } }`,
        )
      ).studentByExternalId;
    for (const { studentId, name } of sittings)
      expect(await find(studentId, 'odd')).toEqual({ name });
    expect(await find('007', 'default')).toBeNull();
  });

  test('reports a fault at its field', async () => {
    const sittings = structuredClone(input.sittings);
    sittings[41].responses[7].score = -3;
    const { responsesSubmit } = await program.query(SUBMIT, {
      input: { ...input, sittings, idempotencyKey: null },
    });
    expect(responsesSubmit).toMatchObject({
      dataset: null,
      userErrors: [{ code: 'INVALID', field: ['sittings', '41', 'responses', '7'] }],
    });
  });
});

describe('an idempotency key', () => {
  test('starts one run for each caller, however many requests race', async () => {
    const input = { kind: 'CALIBRATION', datasetId: run.dataset.id, idempotencyKey: 'run 1' };
    const runs = await Promise.all(Array.from({ length: 6 }, () => program.startRun(input)));
    expect(new Set(runs.map(({ id }) => id)).size).toBe(1);
    expect((await earnest.admin.startRun(input)).id).not.toBe(runs[0].id);
  });

  test('lets an upload and its import be sent again after the import is over', async () => {
    const put = (body) =>
      program.fetch('/uploads/again.csv', {
        method: 'PUT',
        body,
        headers: { 'Idempotency-Key': 'file 1' },
      });
    const { responses } = examFiles({ students: 200, seed: 5 });
    const send = async () => {
      const uploadId = (await (await put(responses)).json()).id;
      const input = {
        files: [{ role: 'responses', uploadId }],
        analysis: { kind: 'CALIBRATION' },
        idempotencyKey: 'import 1',
      };
      return program.importFiles({}, input);
    };
    const first = await send();
    await program.finished(first.run);
    expect(await send()).toEqual(first);
    expect((await put('other bytes')).status).toBe(409);
  });
});

// On the embedded database writers take turns anyway; with TEST_DATABASE_URL they really overlap.
test('a reader of flag changes ends with every flag as it is, whatever was being written', async () => {
  const mirror = new Map();
  let after = null;
  const readPage = async () => {
    const { flagChanges } = await program.query(
      'query ($after: String) { flagChanges(first: 20, after: $after) { nodes { id revision } pageInfo { endCursor } } }',
      { after },
    );
    for (const { id, revision } of flagChanges.nodes) mirror.set(id, revision);
    after = flagChanges.pageInfo.endCursor;
    return flagChanges.nodes.length;
  };
  while (await readPage());
  const ids = [...mirror.keys()];
  expect(ids.length).toBeGreaterThan(80);

  // Each flag gets one note, so a change that the reader missed is not hidden by a later one.
  const addNote = (id) =>
    earnest.admin.mutate(
      `mutation { flagNoteAdd(input: { id: "${id}", note: "Seen" }) { userErrors { message } } }`,
    );
  let writing = true;
  const writers = Promise.all([
    program.analyse(examFiles({ seed: 6 }), { name: 'Meanwhile' }),
    ...Array.from({ length: 8 }, async () => {
      while (ids.length > 0) await addNote(ids.pop());
    }),
  ]).finally(() => (writing = false));
  const before = new Map(mirror);
  while (writing) await readPage();
  await writers;
  while (await readPage());

  const { flags } = await program.query('{ flags(first: 1000) { nodes { id revision } } }');
  expect(mirror).toEqual(new Map(flags.nodes.map(({ id, revision }) => [id, revision])));
  expect(mirror.size).toBeGreaterThan(before.size);
  expect([...before].filter(([id, revision]) => mirror.get(id) === revision)).toEqual([]);
  expect(await readPage()).toBe(0);
});
