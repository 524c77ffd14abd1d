/** Below this slope the closed forms cancel to nothing, and their series are exact enough. */
const FLAT_SLOPE = 0.1;

/**
 * What the trapezoid rule misses in ∫₀^∞ c(t) dt with unit steps, as a multiple of c(0), given
 * c at −2, −1, 1 and 2 relative to c(0).
 *
 * For c = exp(x·t) the Euler–Maclaurin series sums to φ(x) = ½coth(x/2) − 1/x at any slope x, and
 * each further power of t in ln c adds a derivative of φ. The series itself would diverge at the
 * slopes met when a student does far worse on the suspect set.
 */
export function edgeCorrection(back2: number, back1: number, on1: number, on2: number): number {
  const near = Math.log(on1 / back1);
  const far = Math.log(on2 / back2);
  const x = (8 * near - far) / 12;
  const second = (16 * Math.log(on1 * back1) - Math.log(on2 * back2)) / 12;
  const third = (far - 2 * near) / 2;
  if (Math.abs(x) < FLAT_SLOPE) return x / 12 - x ** 3 / 720 - (second * x) / 240 - third / 720;

  const u = 1 + 2 / Math.expm1(x);
  const w = 1 - u * u;
  const r = 1 / x;
  const r3 = r * r * r;
  const phi = u / 2 - r;
  const phi2 = (-u * w) / 4 - 2 * r3;
  const phi3 = (-w * (1 - 3 * u * u)) / 8 + 6 * r3 * r;
  const phi4 = (u * w * (2 - 3 * u * u)) / 4 - 24 * r3 * r * r;
  return phi + (second / 2) * phi2 + (third / 6) * phi3 + ((second * second) / 8) * phi4;
}
