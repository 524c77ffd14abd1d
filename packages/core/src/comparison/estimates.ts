import betaincinv from '@stdlib/math-base-special-betaincinv';
import { mean, wilsonInterval } from '../stats';

/** With its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The share of ones, with Wilson's interval. */
export function shareEstimate(values: Float64Array): Estimate {
  const count = values.reduce((sum, value) => sum + value, 0);
  return { value: count / values.length, ...wilsonInterval(count, values.length) };
}

/** The mean, with Student's interval. */
export function meanEstimate(values: Float64Array): Estimate {
  const value = mean(values);
  const freedom = values.length - 1;
  const variance = values.reduce((sum, one) => sum + (one - value) ** 2, 0) / freedom;
  const t = Math.sqrt(freedom * (1 / betaincinv(0.05, freedom / 2, 0.5) - 1));
  const reach = t * Math.sqrt(variance / values.length);
  return { value, low: value - reach, high: value + reach };
}

/** Half the 95th percentile of χ² with one degree of freedom. */
const LIKELIHOOD_DROP = 3.841458820694124 / 2;
const HALVINGS = 32;
/** Keeps a certain case finite. */
const LARGEST_LOG_FACTOR = 300;

/**
 * The share π with an advantage that maximises Σ ln(π·B + 1 − π), with its likelihood-ratio
 * interval. It takes no prior, which would pull small cohorts together.
 */
export function prevalenceEstimate(logFactors: Float64Array): Estimate {
  const excess = logFactors.map((log) => Math.expm1(Math.min(log, LARGEST_LOG_FACTOR)));
  const sum = (term: (one: number) => number): number => {
    let total = 0;
    for (let student = 0; student < excess.length; student++) total += term(excess[student]);
    return total;
  };
  const logLikelihood = (share: number): number => sum((one) => Math.log1p(share * one));
  const value = lastWhere((share) => sum((one) => one / (1 + share * one)) > 0, 0, 1);
  const least = logLikelihood(value) - LIKELIHOOD_DROP;
  const isPlausible = (share: number): boolean => logLikelihood(share) >= least;
  return { value, low: lastWhere(isPlausible, value, 0), high: lastWhere(isPlausible, value, 1) };
}

/** The point furthest from `from` towards `to` at which a condition that fails only once still holds. */
function lastWhere(holds: (point: number) => boolean, from: number, to: number): number {
  if (holds(to)) return to;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (from + to) / 2;
    if (holds(middle)) from = middle;
    else to = middle;
  }
  return from;
}
