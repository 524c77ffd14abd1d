/** The sums behind the correlation of rates with standardised targets, kept as rates change. */
export class Moments {
  private sum = 0;
  private squares = 0;
  private product = 0;
  private readonly count: number;

  /** Case k stands for `counts[k]` cases. */
  constructor(rates: Float64Array, targets: Float64Array, counts: Float64Array) {
    this.count = rates.length;
    for (let k = 0; k < rates.length; k++) {
      const counted = counts[k] * rates[k];
      this.add(counted, counted * rates[k], counted * targets[k]);
    }
  }

  /** Gives the correlation after the change. */
  add(sum: number, squares: number, product: number): number {
    this.sum += sum;
    this.squares += squares;
    this.product += product;
    const spread = this.squares - this.sum ** 2 / this.count;
    return spread > 1e-10 ? this.product / Math.sqrt(spread) : -Infinity;
  }
}
