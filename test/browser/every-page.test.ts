import { readdirSync } from 'node:fs';
import { checkPage, launchBrowser, openPage, signInAs } from '../support/browser';
import { startEarnest } from '../support/earnest';

const PHONE = { width: 390, height: 800 };
/** Found from the source, so that no new page can be left out. */
const ROUTES = readdirSync('apps/web/src/app', { recursive: true })
  .filter((file) => file.endsWith('page.tsx'))
  .map((file) => `/${file.replace('(signed-in)/', '').replace(/\/?page\.tsx$/, '')}`);

let earnest, browser, ids;
beforeAll(async () => {
  [earnest, browser] = await Promise.all([startEarnest({ args: ['--demo'] }), launchBrowser()]);
  await earnest.createFirstAdmin();
  const lists = [
    'flags',
    'students',
    'schools',
    'classes',
    'tests',
    'lessons',
    'datasets',
    'detectors',
    'cohorts',
    'analyses',
    'runs',
  ];
  const found = await earnest.admin
    .query(`{ ${lists.map((list) => `${list}(first: 1) { nodes { id } }`).join(' ')}
    results: flags(first: 1) { nodes { result { id } } } }`);
  ids = Object.fromEntries(
    Object.entries(found).map(([list, { nodes }]) => [list, nodes[0].id ?? nodes[0].result.id]),
  );
});
afterAll(() => Promise.all([browser.close(), earnest.stop()]));

test.each([
  ['light', { colorScheme: 'light' }],
  ['dark-phone', { colorScheme: 'dark', viewport: PHONE }],
])(
  'every page is accessible and fits the screen: %s',
  async (look, options) => {
    const page = await openPage(browser, earnest, options);
    await signInAs(page);
    const faults = [];
    for (const route of [...ROUTES, '/no-such-page']) {
      const id = /\/(view|report|edit)$/.test(route) && ids[route.split('/')[1]];
      await page.goto(id ? `${route}?id=${encodeURIComponent(id)}` : route);
      await checkPage(page, `${look}${route.replaceAll('/', '-')}`).catch((error) =>
        faults.push(error.message),
      );
      if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
        faults.push(`${route} is wider than the screen`);
      if (await page.getByText('This could not be loaded').count())
        faults.push(`${route} did not load`);
    }
    expect(faults).toEqual([]);
  },
  300_000,
);
