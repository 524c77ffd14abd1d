import { checkPage, csvFile, launchBrowser, openPage, signInAs } from '../support/browser';
import { startEarnest } from '../support/earnest';
import { tutorFiles } from '../support/tutor-logs';

let earnest, browser, page;
beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest(), launchBrowser()]);
  await earnest.createFirstAdmin();
  page = await openPage(browser, earnest);
  await signInAs(page);
});
afterAll(() => Promise.all([browser.close(), earnest.stop()]));

test('a tutor log goes from upload to a flag, its replay and its lesson', async () => {
  const files = tutorFiles({ lessons: 3 });
  await page.goto('/import?kind=TUTOR_LOG');
  await page
    .getByLabel(/^Tutor log/)
    .and(page.locator('[type=file]'))
    .setInputFiles(csvFile('log.csv', files.log));
  await page
    .getByLabel(/^(Classroom o|O)bservations/)
    .setInputFiles(csvFile('seen.csv', files.observations));
  await page.getByRole('button', { name: 'Check the files' }).click();
  await page.getByRole('button', { name: 'Import and analyse' }).click();
  await page.getByText('see which steps invite it').waitFor();
  await checkPage(page, 'gaming-run');

  await page.goto('/flags');
  await page
    .getByRole('link', { name: /^S0000/ })
    .first()
    .click();
  await page.getByText('This student may need help with this lesson').waitFor();
  await checkPage(page, 'gaming-flag');
  await page.getByRole('button', { name: 'Next' }).first().click();
  await page.getByText(/^Stretch 2 of/).waitFor();
  const rows = page.getByRole('table', { name: 'Actions in this stretch' }).locator('tbody tr');
  const whole = await rows.count();
  await page.getByRole('button', { name: 'Replay' }).click();
  expect(await rows.count()).toBeLessThan(whole);
  await rows.nth(1).waitFor();

  await page.getByText('See whether others do the same').getByRole('link').click();
  await page.getByRole('heading', { name: 'By skill' }).waitFor();
  await checkPage(page, 'lesson');
  await page.getByRole('navigation').getByRole('link', { name: 'Lessons' }).click();
  await page.getByText('3 lessons').waitFor();
  await checkPage(page, 'lessons');
});

test('a detector is trained, studied, exported and imported', async () => {
  await page.goto('/detectors');
  await page.getByRole('link', { name: 'Train a detector' }).click();
  await page.getByRole('button', { name: 'Start run' }).click();
  await page.getByRole('link', { name: 'Open the detector' }).click();
  await page.getByRole('button', { name: 'Run the transfer study' }).click();
  await page.getByRole('rowheader', { name: 'All but Area' }).waitFor();
  await checkPage(page, 'detector');

  const formula = await page.getByText(/^P\(gaming\)/).textContent();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export' }).click(),
  ]);
  await page.goto('/detectors');
  await page.getByLabel('Detector file').setInputFiles(await download.path());
  await page.getByText(/It was imported/).waitFor();
  expect(await page.getByText(/^P\(gaming\)/).textContent()).toBe(formula);
  await page.getByRole('button', { name: 'Detect gaming' }).click();
  await page.getByText('see which steps invite it').waitFor();
});
