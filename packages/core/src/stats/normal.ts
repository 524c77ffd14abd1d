import erfc from '@stdlib/math-base-special-erfc';

const LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);

export function normalLogDensity(x: number, mean = 0, sd = 1): number {
  const z = (x - mean) / sd;
  return -0.5 * z * z - Math.log(sd) - LOG_ROOT_TWO_PI;
}

/** P(Z > z). Taken from the upper tail itself, so that tiny p-values keep their digits. */
export function normalUpperTail(z: number): number {
  return 0.5 * erfc(z / Math.SQRT2);
}
