import { readFileSync } from 'node:fs';
import { checkPage, launchBrowser, openPage, signInAs } from '../support/browser';
import { startEarnest } from '../support/earnest';
import { addPerson } from '../support/people';
import { filesInZip, PRIVATE, researchFiles } from '../support/research';

let earnest, browser, page;
/** Everything that the server sent to the researcher's browser from the API. */
const received = [];

beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest(), launchBrowser()]);
  await earnest.admin.analyse(researchFiles());
  page = await openPage(browser, earnest);
  await page.route('**/graphql', async (route) => {
    const response = await route.fetch();
    received.push(await response.text());
    await route.fulfill({ response });
  });
  await signInAs(page, await addPerson(earnest, { role: 'RESEARCHER' }));
});
afterAll(async () => {
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await Promise.all([browser.close(), earnest.stop()]);
});

async function check(name) {
  await checkPage(page, name);
  expect(await page.content()).not.toMatch(PRIVATE);
}

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const follow = (name) => page.getByRole('link', { name, exact: true }).first().click();

test('a researcher goes from three cohorts to the comparison and the bundle, and sees no name', async () => {
  await follow('Cohorts');
  await page.getByText('There are no cohorts yet').waitFor();
  const cohorts = [
    ['Grade 6', 'Grade', '6', 200],
    ['Grade 7', 'Grade', '7', 200],
    ['North school', 'Schools', 'North', 300],
  ];
  for (const [name, field, value, size] of cohorts) {
    await follow('New cohort');
    await page.getByLabel('Name').fill(name);
    await page.getByRole('combobox', { name: field }).click();
    await page.getByRole('option', { name: value, exact: true }).click();
    await page.keyboard.press('Escape');
    await page.getByText(`${size} students match.`).waitFor();
    if (field === 'Schools') await check('cohort-new');
    await press('Save cohort');
    await page.getByRole('link', { name }).waitFor();
  }
  await check('cohorts');

  await follow('Analyses');
  await follow('New analysis');
  await page.getByLabel('Name').fill('Exposed items by group');
  await check('analysis-new');
  await press('Save analysis');
  for (const [name] of cohorts) await page.getByRole('checkbox', { name }).check();
  await press('Run on 3 cohorts');
  await page.getByRole('link', { name: 'Compare cohorts' }).waitFor();
  await check('analysis');

  await follow('Compare cohorts');
  await page
    .getByRole('img', { name: /Grade 6: .*%.*Grade 7: .*North school: .*All together/ })
    .first()
    .waitFor();
  await page
    .getByText(/χ²\(2\) = /)
    .first()
    .waitFor();
  await page.getByRole('row', { name: 'Grade 6 North school 100' }).waitFor();
  await check('comparison');

  const downloading = page.waitForEvent('download');
  await press('Download the bundle of Grade 6');
  const files = filesInZip(readFileSync(await (await downloading).path()));
  expect(files['results.csv'].trim().split('\n')).toHaveLength(201);
  expect(files['methods.md']).toContain('Sinharay');
  expect(JSON.stringify(files)).not.toMatch(PRIVATE);

  await follow('Grade 6');
  await page.getByText(files['results.csv'].split('\n')[1].slice(0, 8)).first().waitFor();
  await check('cohort-run');
  expect(received.join()).toContain('pseudonym');
  expect(received.join()).not.toMatch(PRIVATE);
});
