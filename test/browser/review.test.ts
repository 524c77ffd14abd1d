import { readFileSync } from 'node:fs';
import { checkPage, csvFile, launchBrowser, openPage, signInAs } from '../support/browser';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { addPerson } from '../support/people';
import { addNote, flagsOf } from '../support/review';

const exam = examFiles();
const [header, ...rows] = exam.responses
  .trim()
  .split('\n')
  .map((line) => line.split(','));
// The roster alone gives names, schools and classes. Every name is markup or a formula.
const scores = [header, ...rows]
  .map(([id, , , , ...answers]) => [id, ...answers].join())
  .join('\n');
const roster = [
  'student_id,name,school,class',
  ...rows.map(([id, , school, group]) =>
    [id, school === 'North' ? `<b>O'Neil</b> ${id}` : `=1+1 ${id}`, school, group].join(),
  ),
].join('\n');

let earnest, browser, page, northern, southern;
beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest(), launchBrowser()]);
  await earnest.createFirstAdmin();
  page = await openPage(browser, earnest);
  await signInAs(page);
});
afterAll(() => Promise.all([browser.close(), earnest.stop()]));

const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
const follow = (name) =>
  page.getByRole('main').getByRole('link', { name, exact: true }).first().click();
const see = (text) =>
  page.getByRole('main').getByText(text).filter({ visible: true }).first().waitFor();
const heading = (name) => page.getByRole('heading', { name, exact: true }).waitFor();
const view = (section, { id }) => `/${section}?id=${encodeURIComponent(id)}`;

async function exported() {
  await press('Export');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV file' }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

async function takeStep(action, text) {
  await press(action);
  await page.getByLabel(/^(Reason|Details)/).fill(text);
  await press(action);
  await page.getByRole('listitem').getByText(text).waitFor();
}

test('from an empty installation, a roster and an exam lead to the overview', async () => {
  await see('Import results');
  await checkPage(page, 'overview-empty');
  await follow('Import a roster');
  await page.locator('input[name=roster]').setInputFiles(csvFile('roster.csv', roster));
  await press('Check the files');
  await press('Import');
  await see('Added 600 students');

  await page.goto('/import?kind=EXAM');
  await page.getByLabel('Test name').fill('Algebra');
  await page.locator('input[name=responses]').setInputFiles(csvFile('scores.csv', scores));
  await page.locator('input[name=items]').setInputFiles(csvFile('items.csv', exam.items));
  await press('Check the files');
  await press('Import and analyse');
  await see('600 results');

  const flags = await flagsOf(earnest.admin);
  [northern, southern] = ['North', 'South'].map((name) =>
    flags.filter(({ school }) => school.name === name),
  );
  await page.goto('/');
  await see('Tests by school');
  await checkPage(page, 'overview');
  await page
    .getByRole('row', { name: /^North/ })
    .getByRole('link', { name: /of/ })
    .click();
  await see(`${northern.length} flags`);
  await see('School: North');
});

test('a flag is reviewed to a decision, without overwriting a colleague', async () => {
  await follow(northern[0].student.name);
  await see('What was seen');
  await takeStep('Start review', 'Checking the key.');
  await takeStep('Record that the student was told', 'Letter sent.');
  await press('Confirm');
  await page.getByLabel(/^Reason/).fill('Admitted <i>freely</i>.');
  await addNote(earnest.admin, northern[0], `Sat beside ${southern[0].student.name}.`);
  await press('Confirm');
  await see('This flag has changed since you loaded it');
  await see('Sat beside');
  await checkPage(page, 'flag-conflict');
  await press('Confirm');
  await page.getByRole('listitem').getByText('Admitted <i>freely</i>.').waitFor();
});

test('its report has the evidence, the decision and the fingerprint, and names nobody else', async () => {
  await follow('Case report');
  await see('Data fingerprint');
  await checkPage(page, 'report');
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  await page.emulateMedia({ media: null });
  for (const text of [
    northern[0].student.name,
    'What was seen',
    'Admitted <i>freely</i>.',
    'False discovery rate',
  ])
    expect(printed).toContain(text);
  expect(printed).toMatch(/Responses file\s+[\da-f]{64}/);
  expect(rows.map(([id]) => id).filter((id) => printed.includes(id))).toEqual([
    northern[0].student.externalId,
  ]);
  expect(printed).not.toMatch(/simulated|Overview/i);
});

test('flags are found, assigned and dismissed in bulk, and exported as text', async () => {
  await page.goto('/flags');
  await page.getByRole('searchbox').fill('=1+1');
  await page.waitForURL(/search=/);
  await page.reload();
  await see(`${southern.length} flags`);
  const selectAll = page.getByLabel('Select every flag on this page');
  await selectAll.check();
  await press('More filters');
  await checkPage(page, 'flags-selected');
  await press('Assign');
  await page.getByRole('dialog').getByLabel('Assignee').selectOption('Test Admin');
  await press('Assign');
  await page.getByRole('cell', { name: 'Test Admin' }).first().waitFor();
  await selectAll.check();
  await press('Dismiss');
  await page
    .getByRole('dialog')
    .getByLabel(/^Reason/)
    .fill('The key was wrong.');
  await press('Dismiss');
  await page.getByRole('cell', { name: 'Dismissed' }).first().waitFor();
  const lines = (await exported()).trim().split('\n').slice(1);
  expect(lines).toEqual(
    southern.map(() => expect.stringMatching(/"'=1\+1 .*dismissed,Test Admin,.*The key was wrong/)),
  );
});

test('a mistyped filter in the address is named as such, and can be cleared', async () => {
  await page.goto('/flags?statuses=OPNE');
  await see('Part of this address is not valid');
  await checkPage(page, 'flags-bad-address');
  await follow('Clear the filters');
  await see(`${northern.length + southern.length} flags`);
});

test('a flag leads to its student, class, school and test', async () => {
  await page.goto(view('flags/view', northern[0]));
  await follow('Student record');
  await see('Tests and lessons');
  await checkPage(page, 'student');
  await follow('North');
  await see(`${northern.length} of 300 sittings`);
  await checkPage(page, 'school');
  await follow('Class 1');
  await heading('Class 1');
  await see('100 students');
  await see('of 100 sittings');
  await checkPage(page, 'class');
  await follow('Algebra');
  await see('of 600 sittings');
  await checkPage(page, 'test');
});

test('a reviewer cannot reach another school by URL, search, count or export', async () => {
  const reviewer = await addPerson(earnest, { schools: ['North'] });
  page = await openPage(browser, earnest);
  await signInAs(page, reviewer);
  await see('Tests by class');
  await checkPage(page, 'overview-reviewer');
  expect(await page.getByRole('main').innerText()).not.toMatch(/South|=1\+1|600/);

  const [other] = southern;
  const elsewhere = {
    'flags/view': other,
    'flags/report': other,
    'students/view': other.student,
    'schools/view': other.school,
    'results/view': other.result,
  };
  for (const [section, thing] of Object.entries(elsewhere)) {
    await page.goto(view(section, thing));
    await see('There is no such');
  }
  for (const [list, filter] of [
    ['flags', { schoolId: other.school.id }],
    ['flags', { search: other.student.externalId }],
    ['students', { search: '=1+1' }],
  ]) {
    await page.goto(`/${list}?${new URLSearchParams(filter)}`);
    await see(`No ${list} match`);
  }
  await page.goto('/flags');
  await see(`${northern.length} flags`);
  const file = await exported();
  expect([file.match(/,North,/g).length, file.includes('South')]).toEqual([northern.length, false]);

  await page.goto(view('flags/report', northern[0]));
  await see('Data fingerprint');
  await see('What was seen');
});

test('a researcher starts at their analyses, and a wrong address says so', async () => {
  page = await openPage(browser, earnest);
  await signInAs(page, await addPerson(earnest, { role: 'RESEARCHER' }));
  await page.waitForURL(/\/analyses$/);
  await page.goto('/no-such-page');
  await heading('There is no such page');
  await checkPage(page, 'not-found');
});
