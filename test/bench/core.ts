import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { adaptiveResponses, FOLDER, SEED, simulated } from './inputs';
import { medianRun, report, timeNode, wanted } from './measure';
import { ratio, runPeer } from './peers';

/** The scores of a real exam, if you have one. */
const { BENCH_EXAM } = process.env;

const responses = (options) => () =>
  join(simulated(`exam --prevalence 0 ${options}`), 'responses.csv');
const CALIBRATIONS = [
  ['2PL calibration, 100,000 × 75', '2pl', responses('--students 100000'), ['TAM', 'mirt']],
  [
    '2PL calibration, 1,636 × 170',
    '2pl',
    BENCH_EXAM ? () => BENCH_EXAM : responses('--students 1636 --items 170'),
    ['TAM', 'mirt'],
  ],
  [
    '3PL calibration, 20,000 × 50',
    '3pl',
    responses('--students 20000 --items 50 --model 3pl'),
    ['mirt'],
  ],
  [
    'GPCM calibration, 20,000 × 30',
    'gpcm',
    responses('--students 20000 --items 30 --model gpcm'),
    ['mirt'],
  ],
  [
    'Graded calibration, 20,000 × 30',
    'graded',
    responses('--students 20000 --items 30 --model graded'),
    ['mirt'],
  ],
  [
    '2PL calibration, 20,000 × 75, 40% missing',
    '2pl',
    responses('--students 20000 --missing 0.4'),
    ['mirt'],
  ],
  [
    '2PL calibration, adaptive, 20,000 × 40 of 1,000',
    '2pl',
    () => adaptiveResponses(20_000),
    ['mirt'],
  ],
];

export function benchCore() {
  // Bundled as the product is, since a TypeScript loader slows hot closures.
  const program = join(FOLDER, 'core-case.mjs');
  const banner = {
    js: "const require = (await import('node:module')).createRequire(import.meta.url);",
  };
  buildSync({
    entryPoints: ['test/bench/core-case.ts'],
    outfile: program,
    bundle: true,
    format: 'esm',
    platform: 'node',
    banner,
  });
  const time = (...args) =>
    medianRun(() => {
      const { stdout, megabytes } = timeNode([program, ...args.map(String)]);
      return { ...JSON.parse(stdout), megabytes };
    });

  for (const [work, model, makeFile, peers] of CALIBRATIONS.filter(([name]) => wanted(name))) {
    const file = makeFile();
    const ours = time('calibrate', model, file);
    report(
      work,
      ours.seconds,
      ours.megabytes,
      peers
        .map((peer) => runPeer(peer, ours, model, file))
        .filter(Boolean)
        .join('; '),
    );
  }
  for (const students of [100_000, 5000]) {
    const work = `Three abilities, SLR and Bayes factor, ${students.toLocaleString('en')} × 75`;
    if (!wanted(work)) continue;
    const files = ['responses.csv', 'items.csv'].map((name) =>
      join(simulated(`exam --students ${students}`), name),
    );
    const ours = time('score', ...files);
    report(
      work,
      ours.seconds,
      ours.megabytes,
      students > 5000 ? '' : runPeer('fscores', ours, '2pl', ...files),
    );
  }
  if (wanted('Knowledge tracing')) {
    const { seconds, megabytes } = time('tracing', SEED);
    report('Knowledge tracing, 400,000 first attempts, 120 skills', seconds, megabytes);
  }
  if (wanted('Gaming training')) {
    const [ours, grid] = ['sweep', 'grid'].map((searcher) => time('search', searcher, SEED));
    const comparison = `grid search ${ratio(grid.seconds, ours)}; r ${ours.fit.toFixed(3)} against its ${grid.fit.toFixed(3)}`;
    report(
      'Gaming training, one selection step, about 116,000 actions',
      ours.seconds,
      ours.megabytes,
      comparison,
    );
  }
}
