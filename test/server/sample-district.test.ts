import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

let earnest;
beforeAll(async () => (earnest = await startEarnest({ args: ['--demo'] })));
afterAll(() => earnest.stop());

const VIEW =
  '{ viewer { sample sampleAvailable } flags(first: 1000) { nodes { sample } } students { totalCount } runs { nodes { status } } }';
const labels = ({ flags }) => [...new Set(flags.nodes.map((flag) => flag.sample))];

test('the sample district is analysed before the server is ready', async () => {
  const seen = await earnest.admin.query(VIEW);
  expect(seen.viewer.sample).toBe(true);
  expect(labels(seen)).toEqual([true]);
  expect([...new Set(seen.runs.nodes.map((run) => run.status))]).toEqual(['SUCCEEDED']);
});

test('it never mixes with real records, and removing it leaves them whole', async () => {
  await earnest.admin.analyse(examFiles());
  const real = await earnest.admin.query(VIEW);
  expect([real.viewer.sample, labels(real), real.students.totalCount]).toEqual([
    false,
    [false],
    600,
  ]);
  expect(
    labels(await earnest.admin.withHeaders({ 'Earnest-Records': 'sample' }).query(VIEW)),
  ).toEqual([true]);

  await earnest.admin.mutate('mutation { sampleDistrictRemove { userErrors { message } } }');
  await earnest.process.stop();
  await earnest.start();
  const after = await earnest.admin.withHeaders({ 'Earnest-Records': 'sample' }).query(VIEW);
  expect(after).toEqual({ ...real, viewer: { sample: false, sampleAvailable: false } });
});
