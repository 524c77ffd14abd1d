import type { Random } from '../../stats';
import {
  BUG,
  EARLIER_HINT,
  HELP,
  LAST_HINT,
  MENU,
  RIGHT,
  UNKNOWN_HINT,
  WRONG,
} from '../log/tutor-log';
import type { TutorSkill } from './tutor-lessons';
import type { TutorStudent } from './tutor-students';

export interface SimulatedAction {
  outcome: number;
  answer: string;
  hint: number;
  seconds: number;
  isGaming: boolean;
}

const MENU_CHOICES = 'ABCDE';
const SLIP = 0.08;

/** The actions of one student on one step, up to the right answer. */
export function solveStep(
  random: Random,
  student: TutorStudent,
  skill: TutorSkill,
  knows: boolean,
): SimulatedAction[] {
  const actions: SimulatedAction[] = [];
  const key = 100 + random.below(900);
  let [hints, isGaming] = [0, false];
  const pause = (): number => {
    // Second tries and hints take less thought than a first look, even in honest work.
    const honest =
      skill.logSeconds + student.pace + (actions.length > 0 ? -0.3 : knows ? -0.15 : 0.25);
    const centre = isGaming ? Math.min(Math.log(student.gamingSeconds), honest) : honest;
    return Math.max(1, Math.round(Math.exp(random.normal(centre, 0.55))));
  };
  const attempt = (offset: number): void => {
    const outcome = offset === 0 ? RIGHT : random.chance(isGaming ? 0.05 : 0.25) ? BUG : WRONG;
    const choice = (key + (offset && 1 + (Math.abs(offset) % 4))) % MENU_CHOICES.length;
    const answer = skill.widget === MENU ? MENU_CHOICES[choice] : String(key + offset);
    actions.push({ outcome, answer, hint: UNKNOWN_HINT, seconds: pause(), isGaming });
  };
  const askForHelp = (): void => {
    const hint = ++hints === skill.hints ? LAST_HINT : EARLIER_HINT;
    actions.push({ outcome: HELP, answer: '', hint, seconds: pause(), isGaming });
  };
  const mistake = (): number => 1 + random.below(random.chance(0.4) ? 9 : 2000);

  const isTheirSort = knows === (student.kind === 'harmless');
  if (random.chance(student.gaming * skill.temptation * (isTheirSort ? 1 : 0.05))) {
    if (!knows && random.chance(0.3)) attempt(mistake());
    isGaming = true;
    const guesses = random.chance(student.hintAbuse)
      ? 0
      : 2 + random.below(skill.widget === MENU ? 3 : 5);
    for (let left = guesses; left > 0; left--) attempt(left);
    if (guesses === 0 || random.chance(0.25)) while (hints < skill.hints) askForHelp();
  } else if (knows) {
    if (random.chance(SLIP)) attempt(mistake());
  } else {
    const luck = skill.widget === MENU ? 0.25 : 0.12;
    while (
      hints < skill.hints &&
      !random.chance(luck + 0.15 * hints + 0.08 * actions.length * student.learning)
    ) {
      if (random.chance(student.helpSeeking + (hints > 0 ? 0.25 : 0))) askForHelp();
      else attempt(mistake());
    }
  }
  attempt(0);
  return actions;
}
