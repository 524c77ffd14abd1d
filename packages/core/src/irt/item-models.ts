import { logistic, logit, softplus } from '../stats';
import { categoryCount, type Item } from './item';

/** The free parameters of an item, in the order a, d₁, d₂, …, logit(c). */
export function parametersOf(item: Item): number[] {
  return item.model === '3pl' ? [item.a, item.d[0], logit(item.c)] : [item.a, ...item.d];
}

export function withParameters(item: Item, parameters: ArrayLike<number>): Item {
  return {
    model: item.model,
    a: parameters[0],
    d: item.d.map((_, k) => parameters[k + 1]),
    c: item.model === '3pl' ? logistic(parameters[2]) : 0,
  };
}

/** An item's model evaluated at one ability. Made once and refilled, since hot loops use it. */
export class ItemResponse {
  readonly categories: number;
  readonly parameterCount: number;
  /** P(x | θ) for each score x. */
  readonly probability: Float64Array;
  readonly logProbability: Float64Array;
  /** ∂ ln P(x | θ) / ∂θ. */
  readonly slope: Float64Array;
  /** ∂²P(x | θ)/∂θ², divided by P(x | θ). */
  readonly bend: Float64Array;
  /** ∂ ln P(x | θ) / ∂ parameter, at x · parameterCount + parameter. */
  readonly gradient: Float64Array;

  constructor(public item: Item) {
    this.categories = categoryCount(item);
    this.parameterCount = parametersOf(item).length;
    this.probability = new Float64Array(this.categories);
    this.logProbability = new Float64Array(this.categories);
    this.slope = new Float64Array(this.categories);
    this.bend = new Float64Array(this.categories);
    this.gradient = new Float64Array(this.categories * this.parameterCount);
  }

  at(theta: number): this {
    if (this.item.model === '3pl') this.guessing(theta);
    else if (this.item.model === 'graded') this.graded(theta);
    else this.partialCredit(theta);
    return this;
  }

  /** Fisher's information about θ. */
  get information(): number {
    let sum = 0;
    for (let x = 0; x < this.categories; x++) sum += this.probability[x] * this.slope[x] ** 2;
    return sum;
  }

  /** Warm's (1989) J = Σ P′P″/P, from which the bias of the ML ability follows. */
  get warmTerm(): number {
    let sum = 0;
    for (let x = 0; x < this.categories; x++) {
      sum += this.probability[x] * this.slope[x] * this.bend[x];
    }
    return sum;
  }

  get expectedScore(): number {
    let sum = 0;
    for (let x = 1; x < this.categories; x++) sum += x * this.probability[x];
    return sum;
  }

  /** Muraki (1992): P(x) ∝ exp(a·x·θ + dₓ). With two scores it is the 2PL and Rasch model. */
  private partialCredit(theta: number): void {
    const { categories, parameterCount, probability, logProbability, gradient } = this;
    const { a, d } = this.item;
    let largest = (logProbability[0] = 0);
    for (let x = 1; x < categories; x++) {
      logProbability[x] = a * x * theta + d[x - 1];
      if (logProbability[x] > largest) largest = logProbability[x];
    }
    let total = 0;
    for (let x = 0; x < categories; x++) {
      const shifted = logProbability[x] - largest;
      total += probability[x] = shifted === 0 ? 1 : Math.exp(shifted);
    }
    const logTotal = largest + Math.log(total);
    for (let x = 0; x < categories; x++) {
      probability[x] /= total;
      logProbability[x] -= logTotal;
    }
    const mean = this.expectedScore;
    let variance = 0;
    for (let x = 0; x < categories; x++) variance += probability[x] * (x - mean) * (x - mean);
    for (let x = 0; x < categories; x++) {
      this.slope[x] = a * (x - mean);
      this.bend[x] = a * a * ((x - mean) * (x - mean) - variance);
      gradient[x * parameterCount] = theta * (x - mean);
      for (let k = 1; k < categories; k++) {
        gradient[x * parameterCount + k] = (k === x ? 1 : 0) - probability[k];
      }
    }
  }

  /** Birnbaum (1968): P(1) = c + (1 − c)·logistic(a·θ + d). */
  private guessing(theta: number): void {
    const { probability, gradient } = this;
    const { a, d, c } = this.item;
    const z = a * theta + d[0];
    const knows = logistic(z);
    const doesNotKnow = logistic(-z);
    probability[0] = (1 - c) * doesNotKnow;
    probability[1] = c + (1 - c) * knows;
    this.logProbability[0] = Math.log1p(-c) - softplus(z);
    this.logProbability[1] = Math.log(probability[1]);
    const oddsAgainst = probability[0] / probability[1];
    for (let x = 0; x < 2; x++) {
      const sign = x === 0 ? -1 : oddsAgainst;
      this.slope[x] = a * sign * knows;
      this.bend[x] = this.slope[x] * a * (doesNotKnow - knows);
      gradient[x * 3] = theta * sign * knows;
      gradient[x * 3 + 1] = sign * knows;
      gradient[x * 3 + 2] = sign * c;
    }
  }

  /** Samejima (1969): P(score ≥ x) = logistic(a·θ + dₓ). */
  private graded(theta: number): void {
    const { categories, parameterCount, gradient } = this;
    const { a, d } = this.item;
    for (let x = 0; x < categories; x++) {
      const upper = x === 0 ? Infinity : a * theta + d[x - 1];
      const lower = x === categories - 1 ? -Infinity : a * theta + d[x];
      const fallsShort = logistic(-upper);
      const goesBeyond = logistic(lower);
      // The difference of two logistics as a product, which keeps its digits in the tails.
      const width = -Math.expm1(lower - upper);
      this.logProbability[x] = Math.log(width) - softplus(-upper) - softplus(lower);
      this.probability[x] = Math.exp(this.logProbability[x]);
      const pull = fallsShort - goesBeyond;
      const spread = fallsShort * (1 - fallsShort) + goesBeyond * (1 - goesBeyond);
      this.slope[x] = a * pull;
      this.bend[x] = a * a * (pull * pull - spread);
      const row = x * parameterCount;
      gradient[row] = theta * pull;
      if (x > 0) gradient[row + x] = fallsShort + (1 - width) / width;
      if (x < categories - 1) gradient[row + x + 1] = -goesBeyond - (1 - width) / width;
    }
  }
}
