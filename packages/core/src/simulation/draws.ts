import { interceptsFrom, type Item, type ItemModel, type ItemResponse } from '../irt';
import type { Random } from '../stats';

/** Slopes are lognormal around 1.1, and difficulties normal with SD 1. */
export function randomItem(model: ItemModel, random: Random, meanDifficulty = 0): Item {
  const a = model === 'rasch' ? 1 : Math.exp(random.normal(0.1, 0.3));
  const centre = random.normal(meanDifficulty);
  const offsets = model === 'gpcm' || model === 'graded' ? [-0.9, 0, 0.9] : [0];
  const d = interceptsFrom(
    model,
    a,
    offsets.map((offset) => centre + offset),
  );
  return { model, a, d, c: model === '3pl' ? 0.1 + 0.2 * random.uniform() : 0 };
}

export function drawScore({ probability, categories }: ItemResponse, random: Random): number {
  let score = 0;
  for (let rest = random.uniform() - probability[0]; rest > 0 && score < categories - 1;) {
    rest -= probability[++score];
  }
  return score;
}

export function numberedIds(prefix: string, count: number): string[] {
  const width = String(count).length;
  return Array.from({ length: count }, (_, at) => prefix + String(at + 1).padStart(width, '0'));
}
