import { readFileSync } from 'node:fs';
import { checkPage, csvFile, launchBrowser, openPage, signInAs } from '../support/browser';
import { startEarnest } from '../support/earnest';

let earnest, browser, page;
beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest(), launchBrowser()]);
  await earnest.createFirstAdmin();
  page = await openPage(browser, earnest);
  await signInAs(page);
});
afterAll(() => Promise.all([browser.close(), earnest.stop()]));

const press = (name) => page.getByRole('button', { name, exact: true }).click();

test('a refused exam keeps its form, and goes through with a missing code', async () => {
  await page.goto('/import');
  await page.getByLabel('Test name').fill('Algebra');
  await page
    .getByLabel(/^Responses$/)
    .setInputFiles(csvFile('scores.csv', 'id;name;Q1;Q2\n007;<b>O’Neil</b>;1;0\n008;=1+1;9;1\n'));
  await press('Check the files');
  await page.getByText('scores.csv, row 3, column "Q1"').waitFor();
  await page.getByText('How to read the files').click();
  await checkPage(page, 'import-refused');

  await page.getByLabel('Missing codes').fill('9');
  await press('Check the files');
  await page.getByRole('cell', { name: '<b>O’Neil</b>' }).waitFor();
  await page.getByText('Not treated as items in scores.csv: name.').waitFor();
  await press('Discard and go back');
  await page.getByText('scores.csv', { exact: true }).waitFor();
  expect(await page.getByLabel('Test name').inputValue()).toBe('Algebra');
});

test('a roster made from the template, then one that deactivates a student', async () => {
  await page.goto('/import');
  await page.getByText('Roster', { exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Template: roster' }).click(),
  ]);
  const template = readFileSync(await download.path(), 'utf8');
  const check = async (text) => {
    await page.locator('input[name=roster]').setInputFiles(csvFile('roster.csv', text));
    await press('Check the files');
  };
  await check(template);
  await press('Import');
  await page.getByText('Added 2 students').waitFor();

  await page.goto('/import?kind=ROSTER');
  await check(template.replace(/S002.*\r\n/, ''));
  await page
    .getByRole('table', { name: 'Students who would be deactivated' })
    .getByText('Second Student')
    .waitFor();
  await checkPage(page, 'roster-preview');
  await press('Import and deactivate 1 student');
  await page.getByText('deactivated 1.').waitFor();
  await checkPage(page, 'dataset');
  await page.getByRole('main').getByRole('link', { name: 'Datasets' }).click();
  await page.getByText('3 datasets').waitFor();
  await checkPage(page, 'datasets');
});
