import { launchBrowser, openPage, signInAs } from '../support/browser';
import { formatSeconds, quantile, report, secondsFor } from './measure';

const REPEATS = Number(process.env.BENCH_REPEATS ?? 40);
const LARGEST_PAINT = `new Promise((resolve) => new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
  .observe({ type: 'largest-contentful-paint', buffered: true }))`;

/** Loads each page in Chromium, then replays the very queries that it sent. */
export async function benchPages(earnest, run) {
  const { flags, last } = await earnest.admin.query(`{
    flags(first: 1) { nodes { id student { id } school { id } test { id } } }
    last: flags(last: 26) { pageInfo { startCursor } } }`);
  const [flag] = flags.nodes;
  const view = (section, { id }) => `/${section}/view?id=${encodeURIComponent(id)}`;
  const paths = {
    Overview: '/',
    'Flag list': '/flags',
    'Flag list, last page': `/flags?after=${last.pageInfo.startCursor}`,
    'Flag list, filtered': `/flags?kind=SCORE_DIFFERENCE&statuses=OPEN&schoolId=${encodeURIComponent(flag.school.id)}`,
    'Flag list, searched': '/flags?search=01234',
    Flag: view('flags', flag),
    'Student list': '/students',
    Student: view('students', flag.student),
    School: view('schools', flag.school),
    Test: view('tests', flag.test),
    Run: view('runs', run),
  };
  await earnest.createFirstAdmin();
  const browser = await launchBrowser();
  const page = await openPage(browser, earnest);
  await signInAs(page);
  let sent = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/graphql') && sent.push(request.postDataJSON()),
  );
  for (const [name, path] of Object.entries(paths)) {
    sent = [];
    await page.goto(path, { waitUntil: 'networkidle', timeout: 120_000 });
    const paint = (await page.evaluate(LARGEST_PAINT)) / 1000;
    let slowest = { p95: 0 };
    for (const { query, variables } of [...sent]) {
      const times = [];
      while (times.length < REPEATS && !(times[2] > 1))
        times.push(await secondsFor(() => earnest.admin.query(query, variables)));
      const p95 = quantile(times, 0.95);
      if (p95 > slowest.p95) slowest = { p95, name: /query (\w+)/.exec(query)[1] };
    }
    report(
      `Page: ${name}`,
      `largest paint ${formatSeconds(paint)}; slowest query (${slowest.name}) p95 ${formatSeconds(slowest.p95)}`,
    );
  }
  await browser.close();
}
