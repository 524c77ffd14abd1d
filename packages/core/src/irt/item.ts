export const ITEM_MODELS = ['rasch', '2pl', '3pl', 'gpcm', 'graded'] as const;
export type ItemModel = (typeof ITEM_MODELS)[number];

/**
 * An item in slope-intercept form on the logistic metric. Intercepts stay finite where the
 * difficulty −d/a does not, so all computation uses them.
 */
export interface Item {
  model: ItemModel;
  a: number;
  /** One intercept for each score above 0. Cumulative for `gpcm`, as in mirt. */
  d: number[];
  /** The lower asymptote; 0 except for `3pl`. */
  c: number;
  /** The score that each category stands for, where some were never earned: [0, 1, 3]. */
  scores?: number[];
}

export function categoryCount(item: Item): number {
  return item.d.length + 1;
}

export function isPolytomousModel(model: ItemModel): boolean {
  return model === 'gpcm' || model === 'graded';
}

/** Whether ln P(x | θ) is a·x·θ + dₓ + ln P(0 | θ), so that Σ a·x is sufficient for θ. */
export function isExponentialFamily({ model }: Pick<Item, 'model'>): boolean {
  return model !== '3pl' && model !== 'graded';
}

/** The difficulty b, or the step or threshold difficulties b₁, b₂, …. */
export function difficulties({ model, a, d }: Item): number[] {
  return d.map((intercept, k) => -(intercept - (model === 'gpcm' && k > 0 ? d[k - 1] : 0)) / a);
}

/** The inverse of `difficulties`. */
export function interceptsFrom(model: ItemModel, a: number, b: readonly number[]): number[] {
  let steps = 0;
  return b.map((difficulty) => -a * (model === 'gpcm' ? (steps += difficulty) : difficulty));
}

/** The same item on the scale θ′ = (θ − mean) / sd. */
export function rescaleItem(item: Item, mean: number, sd: number): Item {
  const d = item.d.map((value, k) => value + item.a * mean * (item.model === 'gpcm' ? k + 1 : 1));
  return { ...item, a: item.a * sd, d };
}
