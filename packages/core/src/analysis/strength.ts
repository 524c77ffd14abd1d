/** How sure a flag is, in words that an administrator can act on. */
export const STRENGTHS = ['weak', 'moderate', 'strong', 'very strong'] as const;
export type Strength = (typeof STRENGTHS)[number];

export function strengthOfPosterior(posterior: number): Strength {
  if (posterior >= 0.99) return 'very strong';
  if (posterior >= 0.9) return 'strong';
  return posterior >= 0.5 ? 'moderate' : 'weak';
}
