/** Item names match whatever their case, and however R rewrote them: `Item 1` as `Item.1`, `7` as `X7`. */
export function itemKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '.')
    .replace(/^x(?=\d)/, '');
}

/** For each wanted name, its position among `names`, or −1. */
export function itemPositions(wanted: readonly string[], names: readonly string[]): number[] {
  const positions = new Map(names.map((name, at) => [itemKey(name), at]));
  return wanted.map((name) => positions.get(itemKey(name)) ?? -1);
}
