import betainc from '@stdlib/math-base-special-betainc';

/** P(F > f) for an F distribution. */
export function fUpperTail(f: number, numeratorDf: number, denominatorDf: number): number {
  const x = denominatorDf / (denominatorDf + numeratorDf * f);
  return betainc(x, denominatorDf / 2, numeratorDf / 2);
}
