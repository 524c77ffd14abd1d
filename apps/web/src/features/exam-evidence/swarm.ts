const FEW_ITEMS = 60;

/** Two swarms of dots need more height, and smaller dots, the more items there are. */
export function swarmHeight(count: number): number {
  return Math.min(480, 250 + Math.max(0, count - FEW_ITEMS));
}

export function swarmRadius(count: number, width: number): number {
  return Math.max(1.5, Math.min(5, 1.25 * Math.sqrt(width / count)));
}
