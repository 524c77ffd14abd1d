import Sequencer from '@jest/test-sequencer';

/** With no timings from an earlier run, Jest starts large files first, and these would end up alone at the end. */
const SHORT_BUT_SLOW = /(access|every-page|kill-.*|many-clients|sample-district|stored-data)\.test/;

export default class SlowFirst extends Sequencer {
  sort(suites) {
    const rank = ({ path }) => Number(!SHORT_BUT_SLOW.test(path));
    return super.sort(suites).sort((left, right) => rank(left) - rank(right));
  }
}
