import { readFileSync } from 'node:fs';
import { checkPage, launchBrowser, openPage, signInAs } from '../support/browser';
import { startEarnest } from '../support/earnest';
import { simulatedFiles } from '../support/simulated-files';

let earnest, browser, page;
beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest(), launchBrowser()]);
  await earnest.createFirstAdmin();
  page = await openPage(browser, earnest);
  await signInAs(page);
});
afterAll(() => Promise.all([browser.close(), earnest.stop()]));

async function openTab(name, chart) {
  await page.getByRole('tab', { name }).click();
  await page.getByRole('img', { name: chart }).first().waitFor();
}

test.each([
  ['PREKNOWLEDGE', { times: true }, /Exposed items took \d+% of the expected time/],
  ['ERASURE', { use: 'erasure' }, /who put \d+ or more right is under 1%/],
  ['GAIN', { use: 'gain' }, /Earlier sitting: ability/],
])(
  'a %s run shows its groups and checks, and leads to the evidence',
  async (kind, simulation, chart) => {
    const run = await earnest.admin.analyse(simulatedFiles(simulation), {
      name: kind,
      analysis: { kind },
    });
    await page.goto(`/runs/view?id=${encodeURIComponent(run.id)}`);
    await openTab('Groups', /\d of 24 groups stand out|1 of 4 groups stand out/);
    await page.getByLabel('Attribute').selectOption('class');
    await page.getByRole('row', { name: /School 1 \/ Class 1 .*Stands out/ }).waitFor();
    await checkPage(page, `groups-${kind}`);
    await openTab('Checks', /students lie beyond/);
    await checkPage(page, `checks-${kind}`);
    await page.getByRole('tab', { name: 'Students' }).click();
    await page.getByRole('table', { name: 'Results' }).getByRole('link').first().click();
    await page.getByRole('img', { name: chart }).waitFor();
    await page.getByText('Without the most telling answer').waitFor();
    await checkPage(page, `evidence-${kind}`);
  },
);

test('a new run explains a bad setting, and then compares known cases', async () => {
  const files = simulatedFiles({ seed: 2 });
  const ids = files.responses.match(/^S\d+/gm);
  files.students = [
    'student_id,reported',
    ...ids.map((id, at) => `${id},${Number(at % 20 === 0)}`),
  ].join('\n');
  const { dataset } = await earnest.admin.analyse(files, { name: 'Reported' });
  await page.goto(`/runs/new?datasetId=${encodeURIComponent(dataset.id)}`);
  await page.getByLabel('Known cases').fill('reported');
  await page.getByLabel('False discovery rate').fill('2');
  await page.getByRole('button', { name: 'Start run' }).click();
  await page.getByText(/The settings are not valid/).waitFor();
  await checkPage(page, 'new-run');
  await page.getByLabel('False discovery rate').fill('0.05');
  await page.getByRole('button', { name: 'Start run' }).click();
  await openTab('Known cases', /Already suspected: \d+ of 30\./);
  await checkPage(page, 'known-cases');
});

test('the study runs with no data, and its tables can be saved', async () => {
  await page.goto('/runs/new?kind=SIMULATION_STUDY');
  await page.getByLabel('Replications').fill('1');
  await page.getByLabel('Honest students').fill('1000');
  await page.getByLabel('Advantaged percents').fill('[10]');
  await page.getByRole('button', { name: 'Start run' }).click();
  await page
    .getByRole('img', { name: /Found at a false alarm rate/ })
    .first()
    .waitFor();
  await checkPage(page, 'study');
  await page.getByRole('tab', { name: 'Tables' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV' }).click();
  const lines = readFileSync(await (await saved).path(), 'utf8').split('\r\n');
  expect(lines.map((line) => line.split(',')[0])).toEqual(['compromised', '10', '20', '30']);
});
