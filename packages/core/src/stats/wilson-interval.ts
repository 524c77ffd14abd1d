const Z_95 = 1.959963984540054;

/** Wilson's (1927) 95% interval for a share, which stays sound at counts near zero. */
export function wilsonInterval(count: number, total: number): { low: number; high: number } {
  const pull = Z_95 ** 2;
  const centre = (count + pull / 2) / (total + pull);
  const reach = (Z_95 * Math.sqrt((count * (total - count)) / total + pull / 4)) / (total + pull);
  return { low: count === 0 ? 0 : centre - reach, high: count === total ? 1 : centre + reach };
}
