import { checkPage, launchBrowser, openPage, signInAs } from '../support/browser';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

let earnest, browser;
beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest(), launchBrowser()]);
  await Promise.all([earnest.createFirstAdmin(), earnest.admin.analyse(examFiles())]);
});
afterAll(() => Promise.all([browser.close(), earnest.stop()]));

test('the explorer runs its examples, suggests fields and documents types, from this host alone', async () => {
  const page = await openPage(browser, earnest);
  const editor = (name) => page.getByRole('textbox', { name, exact: true });
  await signInAs(page);
  await page.getByRole('link', { name: 'API explorer' }).click();
  await page.getByRole('button', { name: 'Run query' }).click();
  await editor('Response').getByText('"resultCount": 600').waitFor();
  await checkPage(page, 'explorer');

  await editor('Query').fill('');
  await page.keyboard.type('{ flagCha');
  await page.getByRole('option', { name: /^flagChanges/ }).waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+Enter');
  await editor('Response').getByText('Cannot query field').waitFor();

  await editor('Variables').fill('{ first');
  await page.keyboard.press('Control+Enter');
  await page.getByRole('alert').getByText('not valid JSON').waitFor();

  await page.getByLabel('Example').selectOption('The strongest flags');
  expect(await editor('Variables').textContent()).toContain('"first": 5');
  await page.getByRole('button', { name: 'Run query' }).click();
  await editor('Response').getByText('"externalId"').first().waitFor();

  await page.getByRole('button', { name: 'RunConnection!' }).first().click();
  await page.getByRole('heading', { name: 'Reference: RunConnection' }).waitFor();
  await checkPage(page, 'explorer-type');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 800 });
  await checkPage(page, 'explorer-dark-phone');
});
