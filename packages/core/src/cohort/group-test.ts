import { betaBinomialLogMass } from '../stats';
import { meanTails, momentsOf, type Moments } from './group-means';

const FIRST_KEPT = 0.75;

export interface Group {
  /** For each member; about standard normal if they are honest. */
  evidence: Float64Array;
  flags: number;
}

export interface GroupTest {
  mean: number;
  pValue: number;
  /** Bonferroni's: the p-value times the number of groups. */
  adjustedP: number;
}

type Tally = Moments & { flags: number };

/**
 * Whether each group holds too much evidence for its size: a little from many members, or a lot
 * from several. Each is compared with the ordinary groups other than itself. Those are found by a
 * forward search, so that several affected groups cannot hide each other.
 */
export function testGroups(groups: readonly Group[], centre: number, level: number): GroupTest[] {
  const tallies = groups.map(({ evidence, flags }) => ({ ...momentsOf(evidence, centre), flags }));
  const standing = ({ mean, size }: Moments): number => mean * Math.sqrt(size);
  const ranked = tallies.toSorted((left, right) => standing(left) - standing(right));
  const ordinary = new Set(ranked.slice(0, Math.ceil(FIRST_KEPT * ranked.length)));
  for (;;) {
    const byFlags = flagTails(tallies, ordinary);
    const tests = meanTails(tallies, ordinary).map((byMean, at) => {
      const pValue = Math.min(1, 2 * byMean, 2 * byFlags[at]);
      return { mean: tallies[at].mean, pValue, adjustedP: Math.min(1, pValue * groups.length) };
    });
    const admitted = tallies.filter(
      (group, at) => !ordinary.has(group) && !(tests[at].adjustedP <= level),
    );
    if (admitted.length === 0) return tests;
    admitted.forEach((group) => ordinary.add(group));
  }
}

/** Fisher's exact test of each group's flags against the others', as a beta-binomial tail (Altham, 1969). */
function flagTails(groups: readonly Tally[], ordinary: ReadonlySet<Tally>): number[] {
  const total = (key: 'size' | 'flags'): number =>
    [...ordinary].reduce((sum, group) => sum + group[key], 0);
  const [students, flags] = [total('size'), total('flags')];
  return groups.map((group) => {
    const own = Number(ordinary.has(group));
    const weight = students - own * group.size + 1;
    const rate = (flags - own * group.flags + 1) / weight;
    if (group.flags < 2 || group.flags <= rate * group.size) return 1;
    let tail = 0;
    for (let count = group.flags, mass = 1; count <= group.size && mass > 1e-9 * tail; count++) {
      tail += mass = Math.exp(betaBinomialLogMass(count, group.size, rate, weight));
    }
    return tail;
  });
}
