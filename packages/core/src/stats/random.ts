import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const WARM_UP_DRAWS = 16;

/** Seeded draws: the same seed gives the same numbers on every machine. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Neighbouring seeds start from neighbouring states, and need a few steps to part.
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.generator.next();
  }

  /** Uniform on the open interval (0, 1). */
  uniform(): number {
    return ((this.generator.next() >>> 0) + 0.5) / 2 ** 32;
  }

  /** Box and Muller's transform. */
  normal(mean = 0, sd = 1): number {
    const radius = Math.sqrt(-2 * Math.log(this.uniform()));
    return mean + sd * radius * Math.cos(2 * Math.PI * this.uniform());
  }

  /** A whole number from 0 to `bound` − 1. */
  below(bound: number): number {
    return Math.floor(this.uniform() * bound);
  }

  chance(probability: number): boolean {
    return this.uniform() < probability;
  }

  /** `size` different whole numbers below `bound`, in random order. */
  sample(bound: number, size: number): number[] {
    const pool = Array.from({ length: bound }, (_, index) => index);
    for (let at = 0; at < size; at++) {
      const pick = at + this.below(bound - at);
      [pool[at], pool[pick]] = [pool[pick], pool[at]];
    }
    return pool.slice(0, size);
  }
}
