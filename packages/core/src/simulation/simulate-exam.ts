import * as z from 'zod';
import { parseSettings } from '../analysis';
import { InputError } from '../common';
import type { Exam } from '../exam';
import {
  interceptsFrom,
  ITEM_MODELS,
  ItemResponse,
  MISSING,
  type Item,
  type ItemModel,
} from '../irt';
import { Random } from '../stats';

export const examSimulationSettings = z.object({
  students: z.int().min(1).max(10_000_000).default(1000).describe('The number of students.'),
  items: z.int().min(2).max(5000).default(75).describe('The number of items.'),
  compromised: z.int().min(0).default(20).describe('How many of the items are compromised.'),
  prevalence: z
    .number()
    .min(0)
    .max(1)
    .default(0.05)
    .describe('The share of students with preknowledge.'),
  advantage: z.number().default(2).describe('What they gain in ability on the compromised items.'),
  correlation: z
    .number()
    .min(0)
    .max(1)
    .default(1)
    .describe('The correlation of honest ability on the compromised items with that on the rest.'),
  missing: z.number().min(0).lt(1).default(0).describe('The share of answers missing at random.'),
  model: z.enum(ITEM_MODELS).default('2pl').describe('The model of the items.'),
  seed: z.int().default(1).describe('The same seed gives the same data.'),
});

export interface SimulatedExam {
  /** Without item parameters, as a testing program would send it. */
  exam: Exam;
  trueItems: Item[];
  abilities: Float64Array;
  hadPreknowledge: Uint8Array;
}

/** Standard normal students on a simulated exam, some of whom knew the compromised items. */
export function simulateExam(given: z.input<typeof examSimulationSettings> = {}): SimulatedExam {
  const settings = parseSettings(examSimulationSettings, given);
  const { students: studentCount, items: itemCount, correlation } = settings;
  if (settings.compromised > itemCount) {
    throw new InputError(
      `${settings.compromised} items cannot be compromised on a test of ${itemCount}.`,
    );
  }
  const random = new Random(settings.seed);
  const trueItems = Array.from({ length: itemCount }, () => randomItem(settings.model, random));
  const compromised = new Set(random.sample(itemCount, settings.compromised));
  const hadPreknowledge = new Uint8Array(studentCount);
  for (const student of random.sample(
    studentCount,
    Math.round(settings.prevalence * studentCount),
  )) {
    hadPreknowledge[student] = 1;
  }
  const models = trueItems.map((item) => new ItemResponse(item));
  const abilities = Float64Array.from(hadPreknowledge, () => random.normal());
  const scores = new Uint8Array(studentCount * itemCount);
  abilities.forEach((ability, student) => {
    const onSuspectItems =
      random.normal(correlation * ability, Math.sqrt(1 - correlation ** 2)) +
      hadPreknowledge[student] * settings.advantage;
    for (let item = 0; item < itemCount; item++) {
      scores[student * itemCount + item] =
        settings.missing > 0 && random.chance(settings.missing)
          ? MISSING
          : drawScore(models[item].at(compromised.has(item) ? onSuspectItems : ability), random);
    }
  });
  const exam: Exam = {
    studentIds: numberedIds('S', studentCount),
    attributes: [],
    items: numberedIds('Q', itemCount).map((id, item) => ({
      id,
      compromised: compromised.has(item),
      attributes: {},
    })),
    responses: { studentCount, itemCount, scores },
  };
  return { exam, trueItems, abilities, hadPreknowledge };
}

/** Slopes are lognormal around 1.1, and difficulties standard normal. */
export function randomItem(model: ItemModel, random: Random): Item {
  const a = model === 'rasch' ? 1 : Math.exp(random.normal(0.1, 0.3));
  const centre = random.normal();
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

function numberedIds(prefix: string, count: number): string[] {
  const width = String(count).length;
  return Array.from({ length: count }, (_, at) => prefix + String(at + 1).padStart(width, '0'));
}
