// Times one piece of the core in a process of its own, on its first call, as a command would meet it.
import { calibrate } from '@earnest/core/calibration';
import { scoreDifferences, scoredSet, SetPair } from '@earnest/core/differencing';
import { fitTracing, NEXT_STUDENT, simulateTutor } from '@earnest/core/gaming';
import { Random } from '@earnest/core/stats';
import { readExam } from '@earnest/formats/exam';
import { fileAt } from '@earnest/formats/sheet';
import { candidateTerms } from '../../packages/core/src/gaming/training/candidates';
import { PAPER_FEATURE_NAMES } from '../../packages/core/src/gaming/evidence/features';
import { prepareLog } from '../../packages/core/src/gaming/training/prepare';
import { WeightSearch } from '../../packages/core/src/gaming/training/weight-search';
import { gridSearcher } from '../../packages/core/test/support/grid-trainer';
import { secondsFor } from './measure';

const CASES = {
  async calibrate(model, responses) {
    const { exam } = await readExam({ responses: fileAt(responses) });
    return () =>
      calibrate(
        exam.responses,
        exam.items.map(() => model),
      ).logLikelihood;
  },

  async score(responses, itemsFile) {
    const { exam } = await readExam({ responses: fileAt(responses), items: fileAt(itemsFile) });
    const { items } = calibrate(
      exam.responses,
      exam.items.map(() => '2pl'),
    );
    const set = (suspect) =>
      scoredSet(items, exam.responses, (item) => exam.items[item].compromised === suspect);
    return () => void scoreDifferences(new SetPair(set(false), set(true)));
  },

  tracing(seed) {
    const random = new Random(Number(seed));
    const student = (learn) => {
      let known = random.chance(0.35);
      const attempt = () =>
        [Number(random.chance(known ? 0.9 : 0.2)), (known ||= random.chance(learn))][0];
      return [NEXT_STUDENT, ...Array.from({ length: 10 }, attempt)];
    };
    const skills = Array.from({ length: 120 }, () => 0.05 + 0.2 * random.uniform()).map((learn) =>
      Uint8Array.from(Array.from({ length: 334 }, () => student(learn)).flat()),
    );
    return () => void skills.map(fitTracing);
  },

  /** One step of forward selection: the best weight of every candidate term, then the leaders refined. */
  search(searcher, seed) {
    const { set } = prepareLog(simulateTutor({ seed: Number(seed) }), {
      lowPretest: 0.5,
      lowGain: 0.3,
    });
    const candidates = candidateTerms(set, { names: PAPER_FEATURE_NAMES, columns: set.columns });
    const sums = new Float64Array(set.columns[0].length);
    return () => {
      const search = searcher === 'grid' ? gridSearcher(set, sums) : new WeightSearch(set, sums);
      const trials = search.shortlist(candidates).map((candidate) => search.estimate(candidate));
      const leaders = trials
        .filter((trial) => trial?.correlation > 0)
        .sort((left, right) => right.correlation - left.correlation);
      return Math.max(...leaders.slice(0, 3).map((trial) => search.refine(trial).correlation));
    };
  },
};

const [name, ...args] = process.argv.slice(2);
const work = await CASES[name](...args);
let fit;
const seconds = await secondsFor(() => (fit = work()));
console.log(JSON.stringify({ seconds, fit }));
