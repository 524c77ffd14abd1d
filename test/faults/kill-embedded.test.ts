import { startEarnest } from '../support/earnest';
import { expectWhole, inspect, reachMoment, submit } from '../support/faults';

const KILLS = 21;
let earnest;
beforeAll(async () => (earnest = await startEarnest({ serverUrl: '' })));
afterAll(() => earnest.stop());

test(`${KILLS} kills of the server lose, duplicate and half-show nothing`, async () => {
  const flagCount = await expectWhole(earnest.admin, await submit(earnest.admin, 'undisturbed'));
  let interrupted = 0;
  // Each run is killed three times: while importing, computing and storing.
  for (let round = 0; round < KILLS;) {
    const run = await submit(earnest.admin, `killed ${round}`);
    for (let phase = 0; phase < 3; phase++) {
      await reachMoment(earnest.admin, run, round++);
      await earnest.process.stop('SIGKILL');
      await earnest.start();
      if ((await inspect(earnest.admin, run)).status !== 'SUCCEEDED') interrupted++;
    }
    await expectWhole(earnest.admin, run, flagCount);
  }
  expect(interrupted).toBeGreaterThan(KILLS / 2);
}, 400_000);

test('SIGTERM ends the server cleanly, and its run resumes at the next start', async () => {
  const run = await submit(earnest.admin, 'terminated');
  await reachMoment(earnest.admin, run, 1);
  expect(await earnest.process.stop('SIGTERM')).toBe(0);
  await earnest.start();
  await expectWhole(earnest.admin, run);
});
