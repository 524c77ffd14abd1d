import { readFileSync } from 'node:fs';
import { checkPage, launchBrowser, openPage, signInAs } from '../support/browser';
import { ADMIN, startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { invite } from '../support/people';
import { startProvider } from '../support/provider';

const NAME = "<b>O'Neil</b>";
let earnest, browser, provider, admin;
beforeAll(async () => {
  provider = await startProvider(ADMIN.email);
  [earnest, browser] = await Promise.all([startEarnest({ env: provider.env }), launchBrowser()]);
  provider.register(earnest.url);
  await earnest.createFirstAdmin();
  await earnest.admin.analyse(examFiles({ students: 100, items: 30, compromised: 10 }));
  admin = await openPage(browser, earnest);
  await signInAs(admin);
});
afterAll(() => Promise.all([browser.close(), earnest.stop(), provider.stop()]));

afterEach(async () => {
  for (const context of browser.contexts()) if (context !== admin.context()) await context.close();
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function actOn(name, action) {
  await press(admin, `Actions for ${name}`);
  await admin.getByRole('menuitem', { name: action }).click();
}

test('an invited reviewer chooses a password, changes it, and is out once disabled', async () => {
  await admin.goto('/people');
  await press(admin, 'Invite someone');
  const dialog = admin.getByRole('dialog');
  await dialog.getByLabel('Name').fill(NAME);
  await dialog.getByLabel('Email').fill('oneil@example.org');
  await dialog.getByPlaceholder('Add a school').fill('Nor');
  await admin.getByRole('option', { name: 'North' }).click();
  await dialog.getByLabel('Name').focus();
  await checkPage(admin, 'invite');
  await press(admin, 'Create invitation');
  const link = await admin.getByLabel('One-time link').inputValue();
  await checkPage(admin, 'invitation-link');
  await press(admin, 'Done');

  const reviewer = await openPage(browser, earnest);
  await reviewer.goto(link);
  await reviewer.getByRole('heading', { name: `Welcome, ${NAME}` }).waitFor();
  await checkPage(reviewer, 'welcome');
  await reviewer.getByLabel('New password').fill('my first long password');
  await press(reviewer, 'Set password and sign in');
  await press(reviewer, NAME);
  await reviewer.getByRole('menuitem', { name: 'Your account' }).click();
  await reviewer.getByLabel('Current password').fill('my first long password');
  await reviewer.getByLabel('New password').fill('my second long password');
  await press(reviewer, 'Change password');
  await reviewer.getByText('Your password is changed').waitFor();
  await reviewer.getByText('North', { exact: true }).waitFor();
  await checkPage(reviewer, 'account');

  await admin.reload();
  await actOn(NAME, 'Disable');
  await press(admin, 'Disable');
  await admin.getByRole('cell', { name: 'Disabled' }).waitFor();
  expect(await admin.locator(':focus').getAttribute('aria-label')).toBe(`Actions for ${NAME}`);
  await checkPage(admin, 'people');
  await reviewer.reload();
  await reviewer.getByRole('heading', { name: 'Sign in' }).waitFor();
  await reviewer.goto(link);
  await reviewer.getByRole('heading', { name: 'This link no longer works' }).waitFor();
});

test('single sign-on admits only an identity that came with an invitation', async () => {
  const arrive = async (path, subject) => {
    const page = await openPage(browser, earnest);
    await page.goto(path);
    await press(page, 'Continue with District ID');
    await page.getByLabel('Account').fill(subject);
    await press(page, 'Continue');
    return page;
  };
  const refusal = async (path, subject) =>
    (await arrive(path, subject)).getByRole('main').getByRole('alert').textContent();

  // The provider vouches that each of these has the admin's email address.
  const stranger = await arrive('/sign-in', 'ravi');
  await stranger.getByText('not connected to anyone').waitFor();
  await checkPage(stranger, 'sign-in-refused');
  expect(await refusal('/sign-in', '')).toMatch(/did not confirm/);

  const ravi = await invite(earnest, { name: 'Ravi', role: 'PROGRAM' });
  await (await arrive(ravi.path, 'ravi')).getByRole('button', { name: 'Ravi' }).waitFor();
  const again = await arrive('/account', 'ravi');
  await again.getByText('You use single sign-on').waitFor();
  expect(await refusal((await invite(earnest)).path, 'ravi')).toMatch(/belongs to another/);

  await earnest.admin.mutate(
    'mutation ($id: ID!) { userUpdate(id: $id, input: { disabled: true }) { userErrors { message } } }',
    ravi,
  );
  expect(await refusal('/sign-in', 'ravi')).toMatch(/disabled/);
  await again.goto('/auth/sso/callback?code=made-up&state=made-up');
  await again.getByText('begun in another browser').waitFor();
});

test('a token is shown once, works, and stops when revoked', async () => {
  await admin.goto('/tokens');
  await press(admin, 'New token');
  await admin.getByLabel('Name').fill('Nightly upload');
  await checkPage(admin, 'new-token');
  await press(admin, 'Create token');
  const program = earnest.withToken(await admin.getByLabel('Token', { exact: true }).inputValue());
  expect(await program.query('{ viewer { role } }')).toEqual({ viewer: { role: 'PROGRAM' } });
  await press(admin, 'Done');
  await press(admin, 'Revoke Nightly upload');
  await press(admin, 'Revoke');
  await admin.getByRole('cell', { name: 'Revoked' }).waitFor();
  await checkPage(admin, 'tokens');
  await expect(program.query('{ viewer { role } }')).rejects.toThrow(/UNAUTHENTICATED/);
});

test('the audit log is filtered by student', async () => {
  const { students } = await earnest.admin.query('{ students(first: 1) { nodes { name } } }');
  await admin.goto('/audit');
  await admin.getByRole('cell', { name: `Disabled ${NAME}` }).waitFor();
  await checkPage(admin, 'audit');
  await admin.getByPlaceholder('Any student').fill(students.nodes[0].name);
  await admin.getByRole('option', { name: students.nodes[0].name }).first().click();
  await admin.getByRole('cell', { name: `Disabled ${NAME}` }).waitFor({ state: 'detached' });
  await admin.getByRole('row', { name: /First admin token.*Saw names/ }).waitFor();
  await checkPage(admin, 'audit-student');
});

test('a student is exported, and erased only once their id is typed', async () => {
  const { students } = await earnest.admin.query(
    '{ students(first: 1) { nodes { id externalId } } }',
  );
  const [{ id, externalId }] = students.nodes;
  await admin.goto(`/students/view?id=${encodeURIComponent(id)}`);
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    press(admin, 'Export the whole record'),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).student).toMatchObject({
    externalId,
  });
  await press(admin, 'Erase this student');
  await admin.getByLabel('To confirm').fill('someone else');
  await press(admin, 'Erase for good');
  await admin.getByText('Nothing was erased').waitFor();
  await checkPage(admin, 'erase');
  await admin.getByLabel('To confirm').fill(externalId);
  await press(admin, 'Erase for good');
  await admin.getByText('99 students').waitFor();
});
