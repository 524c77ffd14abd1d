import { MISSING } from '../irt';
import type { Random } from '../stats';
import type { ExamSimulationSettings } from './exam-settings';
import type { SimulatedExam } from './simulate-exam';

const SPEED_SD = 0.2;
const VERY_FAST = Math.log(3);
const ITEMS_GUESSED = 10;
const GUESS = { chance: 0.25, logSeconds: Math.log(4), sd: 0.5 };

/** Lognormal times of about 45 seconds, and the guesses of students whose time runs out. */
export function addTiming(
  { exam, hadAdvantage }: SimulatedExam,
  { times, speedUp, fastShare, outOfTimeShare }: ExamSimulationSettings,
  random: Random,
): void {
  const { scores, itemCount } = exam.responses;
  const items = exam.items.map(({ compromised }) => ({
    intensity: random.normal(Math.log(45), 0.3),
    sd: 0.4 + 0.2 * random.uniform(),
    saving: compromised ? Math.log(speedUp) : 0,
  }));
  const seconds = new Float32Array(scores.length).fill(NaN);
  hadAdvantage.forEach((knew, student) => {
    const speed = random.normal(0, SPEED_SD) + (random.chance(fastShare) ? VERY_FAST : 0);
    const firstGuess = random.chance(outOfTimeShare) ? itemCount - ITEMS_GUESSED : itemCount;
    items.forEach(({ intensity, sd, saving }, item) => {
      const at = student * itemCount + item;
      if (scores[at] === MISSING) return;
      if (item >= firstGuess) scores[at] = Number(random.chance(GUESS.chance));
      const logSeconds =
        item >= firstGuess
          ? random.normal(GUESS.logSeconds, GUESS.sd)
          : random.normal(intensity - speed - knew * saving, sd);
      seconds[at] = Math.ceil(Math.exp(logSeconds));
    });
  });
  if (times) exam.seconds = seconds;
}
