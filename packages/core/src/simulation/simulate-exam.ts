import type * as z from 'zod';
import { parseSettings } from '../analysis';
import { InputError } from '../common';
import type { Exam } from '../exam';
import { ItemResponse, MISSING, type Item } from '../irt';
import { Random } from '../stats';
import { changeAnswers } from './answer-changes';
import { drawScore, numberedIds, randomItem } from './draws';
import { examSimulationSettings } from './exam-settings';
import { seatStudents } from './seating';
import { addTiming } from './timing';

export interface SimulatedExam {
  /** Without item parameters, as a testing program would send it. */
  exam: Exam;
  trueItems: Item[];
  abilities: Float64Array;
  hadAdvantage: Uint8Array;
}

/** Standard normal students on a simulated exam, some of whom had an unfair advantage. */
export function simulateExam(given: z.input<typeof examSimulationSettings> = {}): SimulatedExam {
  const settings = parseSettings(examSimulationSettings, given);
  const { use, students: studentCount, items: itemCount, correlation, advantage } = settings;
  const leakedCount = use === 'preknowledge' ? settings.compromised : 0;
  if (leakedCount > itemCount) {
    throw new InputError(`${leakedCount} items cannot be compromised on a test of ${itemCount}.`);
  }
  const random = new Random(settings.seed);
  const trueItems = Array.from({ length: itemCount }, () =>
    randomItem(settings.model, random, settings.difficulty),
  );
  const compromised = new Set(random.sample(itemCount, leakedCount));
  const hadAdvantage = new Uint8Array(studentCount);
  for (const student of random.sample(
    studentCount,
    Math.round(settings.prevalence * studentCount),
  )) {
    hadAdvantage[student] = 1;
  }
  const models = trueItems.map((item) => new ItemResponse(item));
  const abilities = Float64Array.from(hadAdvantage, () => random.normal());
  /** `abilitiesOf` gives a student's ability on the secure items and on the compromised ones. */
  const sit = (abilitiesOf: (ability: number, student: number) => number[]): Uint8Array => {
    const scores = new Uint8Array(studentCount * itemCount);
    abilities.forEach((ability, student) => {
      const shown = abilitiesOf(ability, student);
      for (let item = 0; item < itemCount; item++) {
        scores[student * itemCount + item] =
          settings.missing > 0 && random.chance(settings.missing)
            ? MISSING
            : drawScore(models[item].at(shown[Number(compromised.has(item))]), random);
      }
    });
    return scores;
  };
  const scores = sit((ability, student) => [
    ability,
    random.normal(correlation * ability, Math.sqrt(1 - correlation ** 2)) +
      hadAdvantage[student] * advantage,
  ]);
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
  const simulated = { exam, trueItems, abilities, hadAdvantage };
  if (use === 'gain') {
    exam.earlierScores = scores;
    exam.responses.scores = sit((ability, student) => [
      ability +
        random.normal(settings.growth, settings.growthSd) +
        hadAdvantage[student] * advantage,
    ]);
  }
  if (settings.times || settings.outOfTimeShare > 0) addTiming(simulated, settings, random);
  if (use === 'erasure') changeAnswers(simulated, settings, random);
  if (settings.schools > 0) exam.attributes = seatStudents(hadAdvantage, settings, random);
  return simulated;
}
