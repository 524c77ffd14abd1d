import { checkPage, csvFile, launchBrowser, openPage } from '../support/browser';
import { ADMIN, startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

let earnest, browser, page;
beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest({ args: ['--demo'] }), launchBrowser()]);
  page = await openPage(browser, earnest);
});
afterAll(() => Promise.all([browser.close(), earnest.stop()]));

test('a stranger is sent to sign in', async () => {
  await page.goto('/flags');
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await checkPage(page, 'sign-in');
});

test('the set-up link leads to the sample district, and a flag to its evidence', async () => {
  await page.goto(earnest.setupLink);
  await page.getByLabel('Name').fill(ADMIN.name);
  await page.getByLabel('Email').fill(ADMIN.email);
  await page.getByLabel('Password').fill(ADMIN.password);
  await page.getByRole('button', { name: 'Create admin' }).click();
  await page.getByText('Simulated sample district.').waitFor();
  await page.getByRole('navigation').getByRole('link', { name: 'Flags' }).click();
  await checkPage(page, 'flags');
  await page
    .getByRole('row', { name: /Exposed items/ })
    .first()
    .getByRole('link')
    .first()
    .click();
  await page.getByRole('img', { name: /Secure items: ability/ }).waitFor();
  await page.getByRole('img', { name: /gap is larger than that of over 99%/ }).waitFor();
  await checkPage(page, 'flag');
});

test('on paper, no chart loses its axis', async () => {
  await page.emulateMedia({ media: 'print' });
  const overflows = await page
    .locator('div[role=img]')
    .evaluateAll((charts) =>
      charts.map((chart) => chart.firstChild.clientHeight - chart.clientHeight),
    );
  await page.emulateMedia({ media: null });
  expect(overflows.length).toBeGreaterThan(2);
  expect(overflows.filter((pixels) => pixels > 0)).toEqual([]);
});

test('after a lost connection, one press brings back the page and its simulated label', async () => {
  await page.route('**/graphql', (route) => route.abort());
  await page.goto('/flags');
  const retry = page.getByRole('button', { name: 'Try again' });
  await retry.waitFor();
  await page.unroute('**/graphql');
  await retry.click();
  await page.getByRole('table', { name: 'Flags' }).waitFor();
  expect(await page.getByText('Simulated sample district.').count()).toBe(1);
});

test('an exam with nobody to flag says so, and still ranks its students', async () => {
  const files = examFiles({ prevalence: 0 });
  await page.goto('/import');
  await page.getByLabel('Test name').fill('Algebra');
  await page.getByLabel(/^Responses$/).setInputFiles(csvFile('scores.csv', files.responses));
  await page.getByLabel(/^Items/).setInputFiles(csvFile('items.csv', files.items));
  await checkPage(page, 'import');
  await page.getByRole('button', { name: 'Check the files' }).click();
  await page.getByText('How the files were read').waitFor();
  await checkPage(page, 'import-preview');
  await page.getByRole('button', { name: 'Import and analyse' }).click();
  await page.getByText('Nobody is flagged').waitFor();
  await page.getByText('600 results').waitFor();
  expect(await page.getByText('Simulated sample district.').count()).toBe(0);
  await checkPage(page, 'run');
});
